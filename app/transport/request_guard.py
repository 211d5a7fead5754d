"""Checks each request before it reaches Engine.IO, which trusts its clients to behave."""

import asyncio
import logging
from collections import Counter
from collections.abc import Mapping
from urllib.parse import parse_qs

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.game.refusal import Refused
from app.transport import stalls
from app.transport.body import read_body
from app.transport.packets import LARGEST_MESSAGE, is_useful
from app.transport.rate_limit import PACKET_COST
from app.transport.session import Session

log = logging.getLogger(__name__)

# This allows for a poll, a post, an upgrade, and one request that a proxy has abandoned.
MOST_AT_ONCE = 4
HANG_UP_SEEN_WITHIN_S = 0.05

_SEPARATOR = "\x1e"
_STATUS = {"bad_request": 400, "too_large": 413, "rate_limited": 429}


class RequestGuard:
    def __init__(
        self, engine: ASGIApp, sessions: Mapping[str, Session], refusals: Counter[str]
    ) -> None:
        self._engine = engine
        self._sessions = sessions
        self._refusals = refusals
        self._warned_of_proxy = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        query = {k: v[0] for k, v in parse_qs(scope["query_string"].decode("latin-1")).items()}
        session = None
        try:
            self._check_transport(scope, query)
            if session := self._sessions.get(query.get("sid", "")):
                session.requests += 1
                if session.requests > MOST_AT_ONCE:
                    raise Refused("rate_limited", "Too many requests at once.")
            if scope["type"] == "http":
                checked = await _checked_body(scope, receive, session)
                if session or not await _was_abandoned_in_a_stall(Request(scope, receive)):
                    await self._engine(scope, checked, send)
            else:
                await self._engine(scope, receive, send)
        except Refused as refused:
            self._refusals[refused.code] += 1
            if session:  # Packets have been lost, and only a new session puts that right.
                session.drop()
            answer = {"error": refused.code, "detail": refused.detail}
            await JSONResponse(answer, _STATUS[refused.code])(scope, receive, send)
        finally:
            if session:
                session.requests -= 1

    def _check_transport(self, scope: Scope, query: Mapping[str, str]) -> None:
        named = query.get("transport") == "websocket"
        if "j" in query or (scope["type"] == "websocket" and not named):
            raise Refused("bad_request", "The transports are websocket and polling, without JSONP.")
        offered = "websocket" in "".join(Headers(scope=scope).getlist("upgrade")).lower()
        if scope["type"] == "http" and (named or offered):
            self._warn_of_proxy()
            raise Refused("bad_request", "This request was not upgraded to a WebSocket.")

    def _warn_of_proxy(self) -> None:
        if not self._warned_of_proxy:
            self._warned_of_proxy = True
            log.warning(
                "A proxy is not passing WebSocket upgrades, so phones fall back to slower polling. "
                "Have it forward the Upgrade and Connection headers over HTTP/1.1 for /socket.io/."
            )


async def _was_abandoned_in_a_stall(handshake: Request) -> bool:
    """Phones dial again and again during a stall, and hang up each time.

    If each of those attempts opened a session on waking, they would use up their address's limit.
    """
    if not stalls.watch.latest().is_recent:
        return False
    await asyncio.sleep(HANG_UP_SEEN_WITHIN_S)
    return await handshake.is_disconnected()


async def _checked_body(scope: Scope, receive: Receive, sender: Session | None) -> Receive:
    """Reads the body within the limits, and returns a `receive` that gives its useful packets."""
    body = await read_body(Request(scope, receive), LARGEST_MESSAGE)
    try:
        packets = body.decode().split(_SEPARATOR)
    except UnicodeDecodeError:
        raise Refused("bad_request", "Packets are UTF-8.") from None
    # A poll is free, because it is the room that decides how often one is answered.
    if sender and scope["method"] != "GET":
        within_limit = sender.posted.take(len(body) + PACKET_COST * len(packets))
        if not within_limit or sender.has_stopped_reading:
            raise Refused("rate_limited", "Too much, too fast.")
    body = _SEPARATOR.join(filter(is_useful, packets)).encode()
    # Engine.IO reads no further than this says, and a proxy that sends chunks leaves it out.
    MutableHeaders(scope=scope)["content-length"] = str(len(body))

    async def replay() -> Message:
        return {"type": "http.request", "body": body}

    return replay
