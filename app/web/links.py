"""Works out the address that goes into a shared link, and who can reach it."""

import re
from ipaddress import ip_address
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from starlette.requests import Request

from app.web.addresses import Address, addresses, in_container, published

# All but the first two say why only this machine can open a link. Each has a cure of its own.
Reach = Literal[
    "public",
    "lan",
    "no_address",  # Phones can reach the machine, but a container or a proxy hides its address.
    "no_network",
    "host_flag",  # In the last three, the option or setting of that name points at loopback.
    "publish",
    "public_url",
]

_HOST = re.compile(r"(\[[0-9a-fA-F:.]{2,45}\]|[\w.-]{1,253})(:\d{1,5})?", re.ASCII)
_EVERY_ADDRESS = ("0.0.0.0", "::", "")


class Site(NamedTuple):
    url: str
    reach: Reach

    def room(self, code: str) -> str:
        return f"{self.url}/r/{code}"


class Links:
    def __init__(self, public_url: str | None, listening_on: str) -> None:
        self._public_url = public_url
        self._listening_on = listening_on
        self._published_on, self._published_port = published()

    def site(self, request: Request) -> Site:
        headers = request.headers
        host = headers.get("x-forwarded-host", headers.get("host", "")).split(",")[0].strip()
        if not _HOST.fullmatch(host) or not _hostname(host):
            host = "localhost"
        if not self._public_url and any(name.startswith("x-forwarded-") for name in headers):
            url = f"{request.scope['scheme']}://{host}{request.state.base}"
            return Site(url, _reach(_hostname(host)) or "no_address")
        return self.direct(host)

    def direct(self, host: str) -> Site:
        """Gives the site for a browser that reached this server as `host`, with no proxy."""
        if url := self._public_url:
            return Site(url, _reach(urlsplit(url).hostname or "") or "public_url")
        name = _hostname(host)
        if not _reach(name) and (address := self._address_for_phones()):
            port = host.rpartition("]")[2].partition(":")[2]
            name, host = address, f"[{address}]" if ":" in address else address
            host += f":{port}" if port else ""
        return Site(f"http://{host}", _reach(name) or self._obstacle())

    def at_start(self, port: int) -> Site | None:
        """Gives the site before any browser has come, unless a container hides its port."""
        if self._public_url or not in_container() or self._on_loopback():
            return self.direct(f"localhost:{port}")
        outside = self._published_port
        return self.direct(f"localhost:{outside}") if outside else None

    def other_addresses(self) -> list[Address]:
        """Lists the machine's addresses that the links do not use, in case the guess was wrong."""
        chosen = self._address_for_phones()
        return [each for each in self._candidates() if str(each.interface.ip) != chosen]

    def _address_for_phones(self) -> str | None:
        if self._on_loopback():
            return None
        chosen = self._published_on if in_container() else self._listening_on
        if chosen not in _EVERY_ADDRESS:
            return chosen if _reach(chosen) else None
        return next((str(a.interface.ip) for a in self._candidates() if not a.is_virtual), None)

    def _obstacle(self) -> Reach:
        """Says why there is no address for phones."""
        if self._on_loopback():
            return "host_flag"
        if in_container():
            return "no_address" if self._published_on in _EVERY_ADDRESS else "publish"
        return "no_network"

    def _on_loopback(self) -> bool:
        return self._listening_on not in _EVERY_ADDRESS and not _reach(self._listening_on)

    def _candidates(self) -> list[Address]:
        # A container's own addresses mean nothing outside it.
        if self._public_url or in_container() or self._listening_on not in _EVERY_ADDRESS:
            return []
        return addresses()


def _hostname(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _reach(name: str) -> Reach | None:
    """Gives None for a name that leads every device to itself."""
    try:
        address = ip_address(name)
    except ValueError:
        if name == "localhost" or name.endswith(".localhost"):
            return None
        at_home = "." not in name or name.endswith((".local", ".lan", ".home.arpa", ".internal"))
        return "lan" if at_home else "public"
    if address.is_loopback or address.is_unspecified:
        return None
    return "public" if address.is_global else "lan"
