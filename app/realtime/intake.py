"""What is let through to Engine.IO, which trusts its clients to be well behaved."""

import asyncio
import logging
import re
from collections.abc import Mapping
from urllib.parse import parse_qs

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.body import read_body
from app.game.refusal import Refused
from app.live.ports import World
from app.realtime.allowance import PACKET_COST
from app.realtime.connection import LONGEST_QUEUE, Connection, Outlet
from app.realtime.wire import LARGEST_MESSAGE

log = logging.getLogger(__name__)

MOST_AT_ONCE = 4  # A poll, a post and an upgrade, and one that a proxy has abandoned.
UPGRADE_WITHIN_S = 10

# A goodbye, a pong or a Socket.IO packet. The rest means nothing here, and Engine.IO would raise
# on it, parse it to any depth, or lose the packets beside it.
_USEFUL = re.compile(r"[13]\Z|4[0-6]")
_PROBE, _UPGRADE = "2probe", "5"
_STATUS = {"bad_request": 400, "too_large": 413, "rate_limited": 429}


class Intake:
    def __init__(
        self, engine: ASGIApp, connections: Mapping[str, Connection], world: World, outlet: Outlet
    ) -> None:
        self._engine = engine
        self._connections = connections
        self._world = world
        self._outlet = outlet
        self._warned_of_proxy = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        query = {k: v[0] for k, v in parse_qs(scope["query_string"].decode("latin-1")).items()}
        connection = None
        try:
            self._check_transport(scope, query)
            if connection := self._connections.get(query.get("sid", "")):
                connection.requests += 1
                if connection.requests > MOST_AT_ONCE:
                    raise Refused("rate_limited", "Too many requests at once.")
            if scope["type"] == "http":
                await self._engine(scope, await self._posted(scope, receive, connection), send)
            elif connection:
                await self._upgrade(scope, _sifted(receive), send, connection)
            else:
                await self._engine(scope, _sifted(receive), send)
        except Refused as refused:
            self._world.tally.refusals[refused.code] += 1
            if connection:  # Packets have been lost, and only a new session puts that right.
                self._outlet.drop(connection)
            answer = {"error": refused.code, "detail": refused.detail}
            await JSONResponse(answer, _STATUS[refused.code])(scope, receive, send)
        finally:
            if connection:
                connection.requests -= 1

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

    async def _posted(self, scope: Scope, receive: Receive, sender: Connection | None) -> Receive:
        body = await read_body(Request(scope, receive), LARGEST_MESSAGE)
        try:
            packets = body.decode().split("\x1e")
        except UnicodeDecodeError:
            raise Refused("bad_request", "Packets are UTF-8.") from None
        # A poll is free: it is the room that decides how often one is answered.
        if sender and scope["method"] != "GET":
            within = sender.volume.take(self._world.now(), len(body) + PACKET_COST * len(packets))
            if not within or sender.socket.queue.qsize() > LONGEST_QUEUE:
                raise Refused("rate_limited", "Too much, too fast.")
        body = "\x1e".join(filter(_USEFUL.match, packets)).encode()
        # Engine.IO reads no further than this says, and a proxy that sends chunks leaves it out.
        MutableHeaders(scope=scope)["content-length"] = str(len(body))

        async def replay() -> Message:
            return {"type": "http.request", "body": body}

        return replay

    async def _upgrade(self, scope: Scope, receive: Receive, send: Send, of: Connection) -> None:
        """Left alone, Engine.IO stops a session's polling for good if its probe never comes."""
        last = None

        async def in_time() -> Message:
            nonlocal last
            if last == _UPGRADE:
                return await receive()
            of.socket.upgrading = last == _PROBE
            try:
                event = await asyncio.wait_for(receive(), UPGRADE_WITHIN_S)
            except TimeoutError:
                return {"type": "websocket.disconnect"}
            last = event.get("text")
            of.socket.upgrading = last == _PROBE
            return event

        try:
            await self._engine(scope, in_time, send)
        finally:
            of.socket.upgrading = False


def _sifted(receive: Receive) -> Receive:
    async def useful() -> Message:
        while True:
            event = await receive()
            text = event.get("text") or ""
            wanted = _USEFUL.match(text) or text in (_PROBE, _UPGRADE)
            if wanted or event["type"] != "websocket.receive":
                return event

    return useful
