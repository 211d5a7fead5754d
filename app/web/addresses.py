"""This machine's network addresses, and which of them the phones in the room can reach."""

import os
import re
from ipaddress import IPv4Interface, IPv4Network
from pathlib import Path
from typing import NamedTuple

import ifaddr

# Linux and macOS name an adapter (wlp3s0, utun4). Windows describes it (NordLynx Tunnel).
_FOR_CONTAINERS = re.compile(r"docker|br-|veth(?!ernet)|cni|podman", re.I)
_VIRTUAL = re.compile(
    r"^(bridge|virbr|lx[cd]br|vmnet|vbox|vethernet|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vpn|tunnel|wireguard|tailscale|zerotier",
    re.I,
)
_WIFI = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.I)
_WIRED = re.compile(r"^(en|eth)|ethernet|gbe", re.I)
_AT_HOME = IPv4Network("192.168.0.0/16")
_USED_BY_VPNS = IPv4Network("100.64.0.0/10")


class Address(NamedTuple):
    adapter: str
    interface: IPv4Interface

    @property
    def is_virtual(self) -> bool:
        """Whether it belongs to a VPN or a virtual machine, where a guest's phone is not."""
        if _VIRTUAL.search(self.adapter):
            return True
        # A VPN's adapter can have any name, so one that is not known is judged by its address.
        is_known = _WIFI.search(self.adapter) or _WIRED.search(self.adapter)
        has_no_neighbours = self.interface.network.prefixlen >= 31
        return not is_known and (has_no_neighbours or self.interface.ip in _USED_BY_VPNS)

    @property
    def likelihood(self) -> tuple[bool, ...]:
        is_wifi, is_wired = bool(_WIFI.search(self.adapter)), bool(_WIRED.search(self.adapter))
        return not self.is_virtual, is_wifi, is_wired, self.interface.ip in _AT_HOME


def addresses() -> list[Address]:
    """Lists those that another device might reach, with the likeliest for a phone first."""
    found = [
        Address(adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix)))
        for adapter in ifaddr.get_adapters()
        if not _FOR_CONTAINERS.match(adapter.nice_name)
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [a for a in found if not (a.interface.ip.is_loopback or a.interface.ip.is_link_local)]
    return sorted(usable, key=lambda address: address.likelihood, reverse=True)


def published() -> tuple[str, int | None]:
    """Gives the container's address and port from outside, which only the compose files say."""
    address, _, port = os.environ.get("PUBLISHED_AT", "").rpartition(":")
    # Given a range of ports, none or 0, Docker chooses one.
    is_fixed = port.isdecimal() and int(port) > 0
    return address.strip("[]"), int(port) if is_fixed else None


def in_container() -> bool:
    marks = (Path("/.dockerenv"), Path("/run/.containerenv"))
    variables = ("container", "KUBERNETES_SERVICE_HOST")
    return any(mark.exists() for mark in marks) or any(name in os.environ for name in variables)
