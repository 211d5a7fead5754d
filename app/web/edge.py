"""Every request passes here, to settle its proxy headers, its prefix and its safety headers."""

import re
from base64 import b64encode
from hashlib import sha256
from typing import Any
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.config import Config
from app.web.assets import INLINE

# The prefix's length is limited, because it goes into a QR code.
_PREFIX = re.compile(r"(/[\w~-][\w.~-]{0,63}){1,8}", re.ASCII)
_HASHES = {kind: b64encode(sha256(it.encode()).digest()).decode() for kind, it in INLINE.items()}
_POLICY = (
    "default-src 'self'; connect-src 'self'{sockets}; img-src 'self' data:; media-src data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
) + "; ".join(f"{kind}-src 'self' 'sha256-{it}'" for kind, it in _HASHES.items())
_FOR_DOCUMENTS = {
    "referrer-policy": "no-referrer",  # Anyone who learns a room's address can enter it.
    "x-frame-options": "DENY",
    "cross-origin-opener-policy": "same-origin",
    # The microphone is not named, because WebKit ties the audio session to it.
    "permissions-policy": "camera=(), geolocation=()",
}


class Edge:
    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._base = urlsplit(config.public_url or "").path
        self._proxied: Any = ProxyHeadersMiddleware(app, config.trusted_proxies)  # type: ignore[arg-type]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                _make_safe(MutableHeaders(scope=message), scope)
            await send(message)

        if scope["type"] != "lifespan":
            self._prepare(scope)
        await self._proxied(scope, receive, send_safely if scope["type"] == "http" else send)

    def _prepare(self, scope: Scope) -> None:
        peer, port = scope.get("client") or ("", 0)
        if peer.startswith("::ffff:") and "." in peer:  # An IPv6 socket shows an IPv4 peer so.
            scope["client"] = (peer := peer.removeprefix("::ffff:"), port)
        if peer not in self._proxied.trusted_hosts:
            scope["headers"] = [h for h in scope["headers"] if not h[0].startswith(b"x-forwarded-")]
        headers = MutableHeaders(scope=scope)
        if "," in (schemes := headers.get("x-forwarded-proto", "")):
            # Each proxy adds its scheme, and the first is the one that the browser used.
            headers["x-forwarded-proto"] = schemes.partition(",")[0]
        prefix = headers.get("x-forwarded-prefix", "").rstrip("/")
        base = self._base or (prefix if _PREFIX.fullmatch(prefix) else "")
        scope["path"] = scope["path"].replace("\n", " ")  # A pasted line break matches no route.
        scope.setdefault("state", {})["base"] = base
        # Some proxies strip the prefix and some do not.
        if base and f"{scope['path']}/".startswith(f"{base}/"):
            scope["path"] = scope["path"].removeprefix(base) or "/"


def _make_safe(headers: MutableHeaders, scope: Scope) -> None:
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
