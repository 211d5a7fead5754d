"""Adds the headers that keep a browser safe to every response."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.web import inline

_POLICY = (
    "default-src 'self'; connect-src 'self'{sockets}; img-src 'self' data:; media-src data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
) + inline.POLICY
_FOR_DOCUMENTS = {
    "referrer-policy": "no-referrer",  # Anyone who learns a room's address can enter it.
    "x-frame-options": "DENY",
    "cross-origin-opener-policy": "same-origin",
    # The microphone is not named, because WebKit ties the audio session to it.
    "permissions-policy": "camera=(), geolocation=()",
}


class SafetyHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def add_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                _add(MutableHeaders(scope=message), scope)
            await send(message)

        await self._app(scope, receive, add_headers if scope["type"] == "http" else send)


def _add(headers: MutableHeaders, scope: Scope) -> None:
    headers["x-content-type-options"] = "nosniff"
    headers.setdefault("cache-control", "no-store")
    if scope["path"].lower().startswith(("/r/", "/api/")):
        headers["x-robots-tag"] = "noindex, nofollow"
    # Only documents obey the rest.
    if not headers.get("content-type", "").startswith(("text/html", "image/svg")):
        return
    # Older Safari does not count a WebSocket to the same host as 'self'.
    host = Headers(scope=scope).get("host", "")
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[a-z0-9.-]+(:\d+)?", host) else ""
    headers["content-security-policy"] = _POLICY.format(sockets=sockets)
    headers.update(_FOR_DOCUMENTS)
    # Over plain http, browsers ignore this one with an error in the console.
    if scope["scheme"] != "https":
        del headers["cross-origin-opener-policy"]
