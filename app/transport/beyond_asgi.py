"""The limits that ASGI cannot express, and so the only code that knows the libraries' insides.

Each part has a test on a real server, which fails if uvicorn or Engine.IO changes.
"""

import asyncio
import select
from collections.abc import Awaitable, Callable, Collection, Coroutine, Set
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, ClassVar

import engineio
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from app.transport import open_files, stalls, turns
from app.transport.quotas import address_of
from app.transport.rate_limit import RateLimit

HEAD_WITHIN_S = 30
MOST_PIECES = 1000  # Each line of a request is a piece, and so is each read or slice.
MOST_READ_AHEAD = 64 * 1024
MOST_HTTP_CONNECTIONS = 11_000
UNSEEN_FRAMES_PER_S, UNSEEN_FRAMES_IN_A_BURST = 100, 1000
GOODBYE_WITHIN_S = 0.5
MOST_QUEUED = 1000  # The application is this far behind only after a stall, or in a flood.


class HttpProtocol(turns.Reader, H11Protocol):
    # Each address's connections are in the order in which they were opened or last answered.
    _by_address: ClassVar[dict[str, dict["HttpProtocol", None]]] = {}
    _all: ClassVar[set["HttpProtocol"]] = set()
    _pieces = 0

    @property
    def is_between_requests(self) -> bool:
        return not self.cycle or self.cycle.response_complete

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._address = address_of({"client": self.client})
        self._by_address.setdefault(self._address, {})[self] = None
        self._all.add(self)
        if len(self._all) > MOST_HTTP_CONNECTIONS or not open_files.allow(len(self.connections)):
            self._make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._unset_keepalive_if_required()  # After a reset, this timer would hold the memory.
        self._forget()

    def parse(self, data: bytes) -> None:
        """uvicorn would read any number of headers and chunks, even of a request it has answered.

        It also reads further ahead for each pipelined request that it serves.
        """
        self._pieces += 1 + data.count(b"\n")
        if self._pieces > MOST_PIECES or len(self.conn.trailing_data[0]) > MOST_READ_AHEAD:
            self.transport.abort()
        else:
            H11Protocol.data_received(self, data)

    def on_response_complete(self) -> None:
        self._pieces = 0
        if self in self._all:
            siblings = self._by_address[self._address]
            siblings[self] = siblings.pop(self)
        super().on_response_complete()

    def send_400_response(self, msg: str) -> None:
        """uvicorn would raise an error if the junk is in the body of a request that it answers."""
        if self.cycle and self.cycle.more_body:
            self.transport.abort()
        else:
            super().send_400_response(msg)

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._forget()
        if self._has_given_up():
            self.transport.abort()
        else:
            super().handle_websocket_upgrade(event)

    def _has_given_up(self) -> bool:
        """A server that is 5 s behind would otherwise greet only phones that have gone."""
        if not hasattr(select, "POLLRDHUP"):  # Only Linux has it.
            return False
        hang_ups = select.poll()
        hang_ups.register(self.transport.get_extra_info("socket"), select.POLLRDHUP)
        return bool(hang_ups.poll(0))

    def _make_room(self) -> None:
        """Refusing the newcomer would let one client keep everybody out.

        A limit for each address would not do either, as a school or a proxy is one address.
        """
        most = max(self._by_address.values(), key=len)
        others = (it for it in islice(most, 100) if it is not self)
        idle = (it for it in others if it.is_between_requests or it.cycle.more_body)
        stalest = next(idle, None) or next(iter(most))  # A poll may be old, and still in use.
        stalest._forget()
        stalest.transport.abort()

    def _forget(self) -> None:
        turns.line.remove(self)
        if self in self._all:
            self._all.remove(self)
            del self._by_address[self._address][self]
            if not self._by_address[self._address]:
                del self._by_address[self._address]


class WebSocketProtocol(turns.Reader, WebSocketsSansIOProtocol):
    _unseen_frames: RateLimit | None = None

    def parse(self, data: bytes) -> None:
        WebSocketsSansIOProtocol.data_received(self, data)

    def pause_writing(self) -> None:
        """The client has stopped reading, and closing would wait for ever for it to read on."""
        self.loop.call_soon(self.transport.abort)

    # The application's limits cannot count the frames that it never hears of, or not yet.

    def handle_ping(self) -> None:
        if self._affords_a_frame():
            super().handle_ping()

    def handle_pong(self, event: Any) -> None:
        self._affords_a_frame()

    def handle_cont(self, event: Any) -> None:
        if self._affords_a_frame():
            super().handle_cont(event)

    def send_receive_event_to_app(self) -> None:
        is_seen = not self.close_sent and self.queue.qsize() < MOST_QUEUED
        if is_seen or self._affords_a_frame():
            super().send_receive_event_to_app()

    def _affords_a_frame(self) -> bool:
        if not self._unseen_frames:
            self._unseen_frames = RateLimit(UNSEEN_FRAMES_PER_S, UNSEEN_FRAMES_IN_A_BURST)
        if not self._unseen_frames.take():
            self.transport.abort()
        return not self.transport.is_closing()


def cut_stuck(connections: Collection[Any], before: Set[object] = frozenset()) -> None:
    """uvicorn waits for ever for a request's head, and for its own last bytes to be read."""
    stuck = {
        (each, getattr(each, "cycle", None), unsent)
        for each in connections
        if (unsent := each.transport.get_write_buffer_size()) or _awaits_a_head(each)
    }
    for connection, *_ in stuck & before:
        connection.transport.abort()
    stalls.Deadline(HEAD_WITHIN_S, partial(cut_stuck, connections, stuck - before))


def _awaits_a_head(connection: Any) -> bool:
    is_idle = isinstance(connection, HttpProtocol) and connection.is_between_requests
    return is_idle and not connection.timeout_keep_alive_task


def when_a_session_ends(engine: engineio.AsyncServer, notice: Callable[[str], None]) -> None:
    """Engine.IO has one handler for this, and Socket.IO passes it on only for those in a room."""
    tell_socket_io: Callable[[str, str], Awaitable[None]] = engine.handlers["disconnect"]

    async def tell_both(session_id: str, reason: str) -> None:
        notice(session_id)
        await tell_socket_io(session_id, reason)

    engine.on("disconnect", tell_both)


def hang_up(engine: engineio.AsyncServer, session_id: str) -> Coroutine[None, None, None]:
    """Ends the session's WebSocket or poll with a goodbye, and waits until that has been taken.

    Engine.IO's own `disconnect` sends nothing once a pong is overdue, and leaves the socket open.
    """
    socket = engine.sockets.get(session_id)  # Engine.IO may have forgotten it a moment later.

    async def say_goodbye() -> None:
        if socket:
            await socket.close(wait=False, abort=True)
            engine.sockets.pop(session_id, None)
            socket.queue.put_nowait(engineio.packet.Packet(engineio.packet.CLOSE))
            with suppress(TimeoutError):  # A client that no longer reads would never take it.
                await asyncio.wait_for(socket.queue.join(), GOODBYE_WITHIN_S)

    return say_goodbye()
