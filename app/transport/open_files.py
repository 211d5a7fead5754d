"""Each connection is an open file, and the system allows a process only so many of those."""

import asyncio
import logging
import sys
from collections.abc import Collection
from contextlib import suppress
from operator import attrgetter

from app.live.tasks import Tasks
from app.transport import stalls
from app.transport.http import GuardedHttp

log = logging.getLogger(__name__)

# The database, the pages' files and the metrics need files too, so connections leave them these.
RESERVED = 64
# A connection that has been quiet for less than this is probably about to send a request.
IDLE_AFTER_S = 1
LOOK_AGAIN_S = 0.05


def raise_limit() -> int:
    """Raises the soft limit on open files as far as the system allows, and returns it."""
    try:
        import resource
    except ImportError:
        return sys.maxsize  # Windows does not count sockets as files.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return sys.maxsize
    # macOS reports no hard limit, yet refuses anything above a ceiling that varies by machine.
    wanted = 2**20 if hard == resource.RLIM_INFINITY else hard
    while wanted > soft:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return wanted
        wanted //= 2
    return soft


class FileBudget:
    """Keeps connections within the limit, at the cost of those that are doing nothing.

    A browser keeps up to six connections open after it has loaded a page, and opens another if
    it needs one. WebSockets, polls and requests in progress are never closed to make room.
    """

    def __init__(self, limit: int, connections: Collection[object], tasks: Tasks) -> None:
        self._limit = limit
        self._most = max(limit - RESERVED, limit // 2)
        self._connections = connections
        self._tasks = tasks
        self._short = False

    async def wait_for_room(self) -> int:
        """Returns how many more connections may be accepted, once that is at least one."""
        while (room := self._most - len(self._connections)) <= 0:
            await self.free_some()
        return room

    async def free_some(self) -> None:
        if not self._short:
            self._short = True
            log.warning(
                "Open files have run out, at a limit of %d. Idle connections are being closed to "
                "make room, and new ones may have to wait. Raise the hard limit: see `ulimit -Hn`, "
                "or LimitNOFILE under systemd.",
                self._limit,
            )
            self._tasks.start("waiting for open files", self._report_end(len(self._connections)))
        long_ago = stalls.watch.running_time() - IDLE_AFTER_S
        plain = (each for each in self._connections if isinstance(each, GuardedHttp))
        idle = [each for each in plain if each.idle_since < long_ago]
        for connection in sorted(idle, key=attrgetter("idle_since"))[: self._most // 8 + 1]:
            connection.transport.close()
        await asyncio.sleep(LOOK_AGAIN_S)

    async def _report_end(self, peak: int) -> None:
        """Waits for a clear fall, so that a server at the edge does not log at each connection."""
        await asyncio.sleep(IDLE_AFTER_S)
        while len(self._connections) > peak * 3 // 4:
            await asyncio.sleep(IDLE_AFTER_S)
        self._short = False
        log.warning("There are enough open files again.")
