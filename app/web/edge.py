"""Every request comes here first, to settle its proxy headers and its path's prefix."""

import re
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import cast
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.config import Config
from app.web.headers import SafetyHeaders

# The prefix's length is limited, because it goes into a QR code.
_PREFIX = re.compile(r"(/[\w~-][\w.~-]{0,63}){1,8}", re.ASCII)
_parsed = lru_cache(maxsize=1024)(ip_address)


class Edge:
    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._trusted = [ip_network(network) for network in config.trusted_proxies]
        self._base = urlsplit(config.public_url or "").path
        app = SafetyHeaders(app)
        self._app = cast(ASGIApp, ProxyHeadersMiddleware(app, config.trusted_proxies))  # type: ignore[arg-type]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            self._prepare(scope)
        await self._app(scope, receive, send)

    def _prepare(self, scope: Scope) -> None:
        if not self._trusts_peer(scope):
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

    def _trusts_peer(self, scope: Scope) -> bool:
        try:
            host, port = scope["client"]
            peer = _parsed(host)
        except (TypeError, ValueError):
            return False
        if isinstance(peer, IPv6Address) and peer.ipv4_mapped:
            peer = peer.ipv4_mapped
            scope["client"] = (str(peer), port)
        return any(peer in network for network in self._trusted)
