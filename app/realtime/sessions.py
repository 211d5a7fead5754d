"""Engine.IO sessions, from before they have said who they are until they are gone."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import parse_qs

import socketio
from engineio.payload import Payload
from starlette.types import Receive, Scope, Send

from app.config import Config
from app.live.ports import World
from app.quotas import address_of
from app.realtime import wire
from app.realtime.connection import Connection, Outlet
from app.realtime.intake import Intake
from app.realtime.mailbox import Mailbox

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[object]]

PING_S = 5  # With the same again for the answer, a dead phone is away in about 10 s.
INTRODUCE_WITHIN_S = 10
# Beyond an address's limit, so that a seated player can still get as far as showing a token.
SPARE_SESSIONS = 200

# A burst of taps by polling arrives as one request, which the default of 16 would drop whole.
Payload.max_decode_packets = wire.LARGEST_MESSAGE


class Sessions:
    """The ASGI application at /socket.io/."""

    def __init__(self, config: Config, world: World, outlet: Outlet) -> None:
        self.sio = socketio.AsyncServer(
            async_mode="asgi",
            async_handlers=False,
            serializer=wire.Packet,
            # With no cookies the origin proves nothing, and checking it breaks behind proxies.
            cors_allowed_origins="*",
            cors_credentials=False,
            ping_interval=PING_S,
            ping_timeout=PING_S,
            max_http_buffer_size=wire.LARGEST_MESSAGE,
            logger=logging.getLogger("socketio"),
            engineio_logger=logging.getLogger("engineio"),
        )
        self.sio.eio.create_queue = Mailbox
        self.connections: dict[str, Connection] = {}  # By Engine.IO's id.
        self._config = config
        self._world = world
        self._outlet = outlet
        self._per_address: Counter[str] = Counter()
        self._intake = Intake(self.sio.handle_request, self.connections, world, outlet)
        self._socketio = dict(self.sio.eio.handlers)
        self.sio.eio.on("connect", _logged(self._opened))
        self.sio.eio.on("message", _logged(self._received))
        self.sio.eio.on("disconnect", _logged(self._closed))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._intake(scope, receive, send)

    def expect_introduction(self, connection: Connection) -> None:
        """A session that is in no room does not stay for long."""
        if not connection.closed:
            loop = asyncio.get_running_loop()
            loop.call_later(INTRODUCE_WITHIN_S, self._drop_if_unknown, connection.socket.sid)

    async def stop(self) -> None:
        for connection in self.connections.values():
            self._outlet.drop(connection)
        await self._outlet.closings.stop(grace_s=1)
        await self.sio.shutdown()

    async def _opened(self, eio_sid: str, environ: dict[str, Any]) -> str | None:
        address = address_of(environ["asgi.scope"])
        most = self._config.connections_per_address
        if most and self._per_address[address] >= most + SPARE_SESSIONS:
            self._world.tally.refusals["rate_limited"] += 1
            return "rate_limited"
        self._per_address[address] += 1
        code = parse_qs(environ["QUERY_STRING"]).get("room", [""])[0]
        socket = self.sio.eio.sockets[eio_sid]
        connection = Connection(socket, address, code, self._config.events_per_s)
        self.connections[eio_sid] = connection
        self.expect_introduction(connection)
        # The library keeps this for as long as the session lasts, and the handler needs no more.
        await self._socketio["connect"](eio_sid, {"connection": connection})
        return None

    def _drop_if_unknown(self, eio_sid: str) -> None:
        connection = self.connections.get(eio_sid)
        if connection and not connection.runner:
            self._outlet.drop(connection)

    async def _received(self, eio_sid: str, text: str) -> None:
        # Socket.IO would keep for good a client that connects after its session has closed.
        if eio_sid in self.connections:
            await self._socketio["message"](eio_sid, text)

    async def _closed(self, eio_sid: str, reason: str) -> None:
        if connection := self.connections.pop(eio_sid, None):
            connection.closed = True
            self._per_address[connection.address] -= 1
            if not self._per_address[connection.address]:
                del self._per_address[connection.address]
            # Ends each poll or writer that waits on the queue, after any goodbye.
            for _ in range(connection.requests + 1):
                asyncio.get_running_loop().call_soon(connection.socket.queue.put_nowait, None)
        await self._socketio["disconnect"](eio_sid, reason)


def _logged(handler: Handler) -> Handler:
    """Engine.IO catches whatever a handler raises, and its own log is too chatty to keep."""

    async def guarded(*args: Any) -> object:
        try:
            return await handler(*args)
        except Exception:
            log.exception("A connection failed")
            return False

    return guarded
