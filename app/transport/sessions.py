"""The ASGI application at /socket.io/: our limits, in front of a library that has few."""

import logging
import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import parse_qs

import socketio
from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import Receive, Scope, Send

from app.config import Config
from app.game.refusal import Refused
from app.live.tasks import Tasks
from app.transport import beyond_asgi, polling
from app.transport.quotas import address_of
from app.transport.session import Session
from app.transport.websocket import WebSocket

log = logging.getLogger(__name__)

# An address may have twice its limit of sessions, and this many spare at least. When a hall's Wi-Fi
# drops, each phone is back before its old session has timed out, and must get to show its token.
SPARE_SESSIONS = 500
# This allows for a poll, a post, an upgrade, and one request that a proxy has abandoned.
MOST_AT_ONCE = 4

_PROXY_ADVICE = (
    "A proxy is not passing WebSocket upgrades, so phones fall back to slower polling. "
    "Have it forward the Upgrade and Connection headers over HTTP/1.1 for /socket.io/."
)
_STATUS = {"bad_request": 400, "too_large": 413, "rate_limited": 429}
# nginx takes the first `room` in any case, and some proxies also split a query at semicolons.
_ANY_ROOM_PARAMETER = re.compile(r"(?:^|[&;])room=[^&]*", re.IGNORECASE)


class Sessions:
    def __init__(self, sio: socketio.AsyncServer, config: Config, refusals: Counter[str]) -> None:
        self.sio = sio
        self._config = config
        self._refusals = refusals
        self._by_id: dict[str, Session] = {}
        self._per_address: Counter[str] = Counter()
        self._closings = Tasks()
        self._warned_of_proxy = False
        beyond_asgi.when_a_session_ends(sio.eio, self._close)
        # With no cookies the origin proves nothing, and checking it breaks behind proxies.
        self._http = CORSMiddleware(
            GZipMiddleware(self._serve, minimum_size=1024, compresslevel=1),
            allow_origin_regex=".*",
            allow_methods=["GET", "POST"],
            allow_headers=["*"],
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._http if scope["type"] == "http" else self._serve)(scope, receive, send)

    def knows(self, scope: Scope) -> bool:
        """Whether this request is for a session that is open, and so has limits of its own."""
        return is_for_sockets(scope) and _query(scope["query_string"]).get("sid") in self._by_id

    async def stop(self) -> None:
        for session in list(self._by_id.values()):
            session.close()
        await self._closings.stop(grace_s=beyond_asgi.GOODBYE_WITHIN_S)
        await self.sio.shutdown()

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            response = await self._answer(scope, receive, send)
        except Refused as refused:
            self._refusals[refused.code] += 1
            answer = {"error": refused.code, "detail": refused.detail}
            response = JSONResponse(answer, _STATUS[refused.code])
        if response:
            await response(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> Response | None:
        """Returns None once a WebSocket has been served to its end."""
        query = _query(scope["query_string"])
        self._check_transport(scope, query)
        if "sid" in query:
            if not (session := self._by_id.get(query["sid"])):
                return JSONResponse("Invalid session", 400)
        elif not (session := self._new_session(scope)):
            self._refusals["rate_limited"] += 1
            return JSONResponse("rate_limited", 401)  # This is how Engine.IO turns a client away.
        session.requests += 1
        try:
            if session.requests > MOST_AT_ONCE:
                raise Refused("rate_limited", "Too many requests at once.")
            if scope["type"] == "http":
                request = Request(scope, receive)
                return await polling.answer(self.sio.handle_request, session, request)
            await WebSocket(session, receive, send).serve(self.sio.handle_request, scope)
            return None
        except Refused:
            session.close()  # Packets have been lost, and only a new session puts that right.
            raise
        finally:
            session.requests -= 1
            if not session.id:
                session.close()

    def _new_session(self, scope: Scope) -> Session | None:
        address, most = address_of(scope), self._config.connections_per_address
        if most and self._per_address[address] >= most + max(most, SPARE_SESSIONS):
            return None
        room = room_in(scope["query_string"].decode("latin-1"))
        session = Session(address, room, self._config.events_per_s, self._by_id, self._forget)
        self._per_address[address] += 1
        scope["state"]["session"] = session  # Socket.IO's connect handler finds it here.
        return session

    def _close(self, session_id: str) -> None:
        if session := self._by_id.get(session_id):
            session.close()

    def _forget(self, session: Session) -> None:
        """Every session ends here, whoever ended it, and this closes its socket."""
        self._per_address[session.address] -= 1
        if not self._per_address[session.address]:
            del self._per_address[session.address]
        goodbye = beyond_asgi.hang_up(self.sio.eio, session.id)
        self._closings.start("closing a connection", goodbye)

    def _check_transport(self, scope: Scope, query: Mapping[str, str]) -> None:
        named = query.get("transport") == "websocket"
        if "j" in query or (scope["type"] == "websocket" and not named):
            raise Refused("bad_request", "The transports are websocket and polling, without JSONP.")
        offered = "websocket" in "".join(Headers(scope=scope).getlist("upgrade")).lower()
        if scope["type"] == "http" and (named or offered):
            if not self._warned_of_proxy:
                self._warned_of_proxy = True
                log.warning(_PROXY_ADVICE)
            raise Refused("bad_request", "This request was not upgraded to a WebSocket.")


def is_for_sockets(scope: Scope) -> bool:
    return f"{scope['path']}/".startswith("/socket.io/")


@lru_cache(maxsize=16)  # Each poll's is asked for twice running.
def _query(text: bytes) -> Mapping[str, str]:
    return {name: values[0] for name, values in parse_qs(text.decode("latin-1")).items()}


def room_in(query: str) -> str:
    """Returns the `room` parameter as a cluster's proxy reads it, which is without decoding.

    The proxy picks a process by those very bytes. If `KZXX%48` were accepted for `KZXXH`, a second
    process could load that room and take it away from its table.
    """
    first = _ANY_ROOM_PARAMETER.search(query.partition("#")[0])
    name, _, value = (first[0] if first else "").partition("=")
    return value if name in ("room", "&room") else ""
