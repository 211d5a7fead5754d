"""Works out the address that goes into a shared link, and who can reach it."""

import re
from ipaddress import ip_address
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from fastapi import Request

from app.web.addresses import Address, addresses, in_container

Reach = Literal["public", "lan", "unknown"]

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

    def site(self, request: Request) -> Site:
        headers = request.headers
        host = headers.get("x-forwarded-host", headers.get("host", "")).split(",")[0].strip()
        if not _HOST.fullmatch(host) or not _hostname(host):
            host = "localhost"
        if self._public_url or any(name.startswith("x-forwarded-") for name in headers):
            scheme, base = request.scope["scheme"], request.state.base
            url = self._public_url or f"{scheme}://{host}{base}"
            return Site(url, _reach(urlsplit(url).hostname or ""))
        return self.direct(host)

    def direct(self, host: str) -> Site:
        """Gives the site for a browser that reached this server as `host`, with no proxy."""
        if self._public_url:
            return Site(self._public_url, _reach(urlsplit(self._public_url).hostname or ""))
        name = _hostname(host)
        if _reach(name) == "unknown" and (address := self._address_for_phones()):
            port = host.rpartition("]")[2].partition(":")[2]
            name, host = address, f"[{address}]" if ":" in address else address
            host += f":{port}" if port else ""
        return Site(f"http://{host}", _reach(name))

    def other_addresses(self) -> list[Address]:
        """Lists the machine's addresses that the links do not use, in case the guess was wrong."""
        chosen = self._address_for_phones()
        return [each for each in self._candidates() if str(each.interface.ip) != chosen]

    def _address_for_phones(self) -> str | None:
        if self._listening_on not in _EVERY_ADDRESS and not in_container():
            return None if _reach(self._listening_on) == "unknown" else self._listening_on
        return next((str(a.interface.ip) for a in self._candidates() if not a.is_virtual), None)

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


def _reach(name: str) -> Reach:
    try:
        address = ip_address(name)
    except ValueError:
        if name == "localhost" or name.endswith(".localhost"):
            return "unknown"
        at_home = "." not in name or name.endswith((".local", ".lan", ".home.arpa", ".internal"))
        return "lan" if at_home else "public"
    if address.is_loopback or address.is_unspecified:
        return "unknown"
    return "public" if address.is_global else "lan"
