"""The Socket.IO server, which keeps every session from its handshake until it is gone."""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Protocol

import socketio
from engineio.payload import Payload
from starlette.types import Receive, Scope, Send

from app.config import Config
from app.game.refusal import Refused
from app.live.tasks import Tasks
from app.transport import packets, stalls
from app.transport.quotas import address_of
from app.transport.request_guard import RequestGuard
from app.transport.send_queue import SendQueue
from app.transport.session import PING_EVERY_S, PONG_WITHIN_S, EventHandler, Session

log = logging.getLogger(__name__)

ENTER_WITHIN_S = 10
# An address may have this many sessions beyond its limit. When a whole hall's Wi-Fi drops, each
# phone is back before its old session has timed out, and must get as far as showing its token.
SPARE_SESSIONS = 500

# A burst of taps by polling arrives as one request, which the default of 16 would drop whole.
Payload.max_decode_packets = packets.LARGEST_MESSAGE

# nginx takes the first `room` in any case, and some proxies also split a query at semicolons.
_ANY_ROOM_PARAMETER = re.compile(r"(?:^|[&;])room=[^&]*", re.IGNORECASE)


class Application(Protocol):
    async def connect(self, session: Session, auth: object) -> EventHandler:
        """Lets the client into its room and returns the handler for its events, or refuses."""

    def disconnect(self, session: Session) -> None:
        """Is called once for each `connect` that succeeded."""


class Sessions:
    """The ASGI application at /socket.io/.

    Socket.IO handles connects and disconnects, but events go straight to the application. The
    library would leave an unknown event or a wrong number of arguments unanswered, parse before
    any limit, and hold up a client's next event while an acknowledgement waits for a write.
    """

    def __init__(self, config: Config, application: Application, refusals: Counter[str]) -> None:
        self.sio = socketio.AsyncServer(
            async_mode="asgi",
            async_handlers=False,
            serializer=packets.ConnectPacket,
            # With no cookies the origin proves nothing, and checking it breaks behind proxies.
            cors_allowed_origins="*",
            cors_credentials=False,
            ping_interval=PING_EVERY_S,
            ping_timeout=PONG_WITHIN_S,
            monitor_clients=False,  # Each session times its own pings.
            max_http_buffer_size=packets.LARGEST_MESSAGE,
            logger=logging.getLogger("socketio"),
            engineio_logger=logging.getLogger("engineio"),
        )
        self.connections: dict[str, Session] = {}  # The keys are Engine.IO's ids.
        self._entered: dict[str, tuple[str, Session]] = {}  # The keys are Socket.IO's ids.
        self._config = config
        self._application = application
        self._refusals = refusals
        self._per_address: Counter[str] = Counter()
        self._closings = Tasks()
        self._chores = Tasks()
        self._guard = RequestGuard(self.sio.handle_request, self.connections, refusals)
        self._socketio = dict(self.sio.eio.handlers)
        self.sio.eio.create_queue = SendQueue
        self.sio.eio.on("connect", _logged(self._opened))
        self.sio.eio.on("message", _logged(self._received))
        self.sio.eio.on("disconnect", _logged(self._closed))
        self.sio.on("connect", self._connect)
        self.sio.on("disconnect", self._disconnect)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._guard(scope, receive, send)

    def start(self) -> None:
        self._chores.start("watching for stalls", stalls.watch.run())

    async def stop(self) -> None:
        for session in self.connections.values():
            session.drop()
        await self._closings.stop(grace_s=1)
        await self._chores.stop()
        await self.sio.shutdown()

    # Engine.IO calls the next three. Each passes on to Socket.IO what it needs to know.

    async def _opened(self, eio_sid: str, environ: dict[str, Any]) -> str | None:
        address = address_of(environ["asgi.scope"])
        most = self._config.connections_per_address
        if most and self._per_address[address] >= most + SPARE_SESSIONS:
            self._refusals["rate_limited"] += 1
            return "rate_limited"
        socket, room = self.sio.eio.sockets[eio_sid], room_in(environ["QUERY_STRING"])
        session = Session(socket, address, room, self._config.events_per_s, self._closings)
        self.connections[eio_sid] = session
        self._per_address[address] += 1
        self._expect_entry(eio_sid)
        # Socket.IO keeps this for as long as the session lasts, so it gets none of the request.
        await self._socketio["connect"](eio_sid, {"eio_sid": eio_sid, "session": session})
        return None

    async def _received(self, eio_sid: str, text: str) -> None:
        # Socket.IO would keep for good a client that connects after its session has closed.
        session = self.connections.get(eio_sid)
        if session and not session.handle_at_once(packets.MESSAGE + text):
            await self._socketio["message"](eio_sid, text)

    async def _closed(self, eio_sid: str, reason: str) -> None:
        self.sio.eio.sockets.pop(eio_sid, None)
        if session := self.connections.pop(eio_sid, None):
            session.end()
            self._per_address[session.address] -= 1
            if not self._per_address[session.address]:
                del self._per_address[session.address]
        await self._socketio["disconnect"](eio_sid, reason)

    # Socket.IO calls the next two.

    async def _connect(self, sid: str, environ: dict[str, Any], auth: object) -> None:
        session: Session = environ["session"]
        # Socket.IO gives each client a room of its own, which we never send to. It would search
        # every one of them whenever a client left.
        self.sio.manager.basic_leave_room(sid, "/", sid)
        session.hold()  # The client must hear that it is connected before it hears from its room.
        try:
            session.on_event = await self._application.connect(session, auth)
        except Refused as refused:
            self._refusals[refused.code] += 1
            raise socketio.exceptions.ConnectionRefusedError(refused.code) from None
        except Exception:
            log.exception("A connection failed")
            raise socketio.exceptions.ConnectionRefusedError("unavailable") from None
        self._entered[sid] = environ["eio_sid"], session
        asyncio.get_running_loop().call_soon(session.release)

    def _disconnect(self, sid: str, _reason: str) -> None:
        if sid in self._entered:
            eio_sid, session = self._entered.pop(sid)
            session.on_event = None
            self._application.disconnect(session)
            self._expect_entry(eio_sid)

    def _expect_entry(self, eio_sid: str) -> None:
        """A session that is in no room does not stay for long."""
        if eio_sid in self.connections:
            stalls.Deadline(ENTER_WITHIN_S, partial(self._drop_if_in_no_room, eio_sid))

    def _drop_if_in_no_room(self, eio_sid: str) -> None:
        session = self.connections.get(eio_sid)
        if session and not session.on_event:
            session.drop()


def room_in(query: str) -> str:
    """Returns the `room` parameter as a cluster's proxy reads it, which is without decoding.

    The proxy picks a process by those very bytes. If `KZXX%48` were accepted for `KZXXH`, a second
    process could load that room and take it away from its table.
    """
    first = _ANY_ROOM_PARAMETER.search(query.partition("#")[0])
    name, _, value = (first[0] if first else "").partition("=")
    return value if name in ("room", "&room") else ""


def _logged(handler: Callable[..., Awaitable[object]]) -> Callable[..., Awaitable[object]]:
    """Engine.IO catches whatever a handler raises, and its own log is too chatty to keep."""

    async def guarded(*args: Any) -> object:
        try:
            return await handler(*args)
        except Exception:
            log.exception("A connection failed")
            return False

    return guarded
