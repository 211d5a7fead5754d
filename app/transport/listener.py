"""Accepts connections, in place of the event loop's own server.

When files run out, uvloop's hangs up on every newcomer in silence. On Windows, asyncio's closes
the listening socket for good if one client resets its connection while it is being accepted.
"""

import asyncio
import errno
import logging
import re
import select
import socket
from collections.abc import Callable
from contextlib import suppress

from app.transport.open_files import FileBudget

log = logging.getLogger(__name__)

BACKLOG = 2048
# A crowd that arrives at once is let in by batches, so that tables play on in between.
MOST_AT_ONCE = 64
RETRY_S = 0.01

_HANDSHAKE = re.compile(rb"GET \S*/socket\.io/")
_OUT_OF_FILES = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)


class Listener:
    def __init__(
        self, listening: socket.socket, protocol: Callable[[], asyncio.Protocol], files: FileBudget
    ) -> None:
        self._listening = listening
        self._protocol = protocol
        self._files = files
        listening.setblocking(False)
        listening.listen(BACKLOG)

    async def run(self) -> None:
        while True:
            try:
                accepted = await self._accept(min(MOST_AT_ONCE, await self._files.wait_for_room()))
            except OSError as error:
                if error.errno in _OUT_OF_FILES:
                    await self._files.free_some()
                else:
                    log.debug("A connection was lost while it was being accepted: %s", error)
                    await asyncio.sleep(RETRY_S)
            else:
                await asyncio.gather(*map(self._serve, accepted))

    async def _accept(self, most: int) -> list[socket.socket]:
        """Waits for one connection, and takes with it any others that are already waiting."""
        first, _ = await asyncio.get_running_loop().sock_accept(self._listening)
        accepted = [first]
        with suppress(OSError):  # An error that lasts is raised by the next wait.
            for _ in range(BACKLOG):
                if len(accepted) == most:
                    break
                client, _ = self._listening.accept()
                if _has_given_up(client):
                    client.close()
                else:
                    accepted.append(client)
        return accepted

    async def _serve(self, client: socket.socket) -> None:
        try:
            # Otherwise a signal could wait 40 ms or more for the packet before it to be confirmed.
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await asyncio.get_running_loop().connect_accepted_socket(self._protocol, client)
        except Exception as error:
            client.close()
            if not isinstance(error, OSError):  # That only means that the client has gone.
                log.exception("A connection failed")


def _has_given_up(client: socket.socket) -> bool:
    """Whether this is a handshake whose phone hung up while it waited. Only Linux can tell.

    If these were answered, a crowd that waits for longer than its patience would never get in.
    Other requests are left alone, because a program may stop sending and still want its answer.
    """
    if not hasattr(select, "POLLRDHUP"):
        return False
    hang_up = select.poll()
    hang_up.register(client, select.POLLRDHUP)
    try:
        return bool(hang_up.poll(0) and _HANDSHAKE.match(client.recv(256, socket.MSG_PEEK)))
    except OSError:
        return True
