"""The address that goes into a shared link, and who can reach it."""

import os
import re
from ipaddress import IPv4Address, ip_address
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import ifaddr
from fastapi import Request

Reach = Literal["public", "lan", "unknown"]

_HOST = re.compile(r"(\[[0-9a-fA-F:.]{2,45}\]|[\w.-]{1,253})(:\d{1,5})?", re.ASCII)
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vbox|cni|podman|u?tun|tap|wg|zt|tailscale|.*virtual", re.I
)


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
        """For a browser that came straight to this server, as `host`."""
        if self._public_url:
            return Site(self._public_url, _reach(urlsplit(self._public_url).hostname or ""))
        name = _hostname(host)
        if _reach(name) == "unknown" and (address := self._address_for_phones()):
            port = host.rpartition("]")[2].partition(":")[2]
            name, host = address, f"[{address}]" if ":" in address else address
            host += f":{port}" if port else ""
        return Site(f"http://{host}", _reach(name))

    def _address_for_phones(self) -> str | None:
        if in_container():
            return None  # Its own addresses mean nothing outside it.
        if self._listening_on in ("0.0.0.0", "::", ""):
            return lan_address()
        return None if _reach(self._listening_on) == "unknown" else self._listening_on


def in_container() -> bool:
    marks = (Path("/.dockerenv"), Path("/run/.containerenv"))
    variables = ("container", "KUBERNETES_SERVICE_HOST")
    return any(mark.exists() for mark in marks) or any(name in os.environ for name in variables)


def lan_address() -> str | None:
    """This machine's likeliest address on the Wi-Fi."""
    found = [
        (not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        if not _VIRTUAL.match(adapter.nice_name)
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return min(found)[1] if found else None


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
