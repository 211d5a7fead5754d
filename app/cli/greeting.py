"""Tells whoever started the server where phones can find it."""

import logging
import os
import sys

import segno

from app.config import Config
from app.web.links import Links, Reach

log = logging.getLogger(__name__)

_BEHIND_A_PROXY = "If a proxy or a tunnel leads here, open its address instead."
_CURES: dict[Reach, str] = {
    "no_address": "Find this computer's IP address in its Wi-Fi settings, and open that in place "
    "of localhost. A game that you start there has a QR code.",
    "no_network": "Connect this computer to their Wi-Fi, or to a phone's hotspot. "
    "A game that you start then has a QR code.",
    "host_flag": f"Start Spoons again without --host. {_BEHIND_A_PROXY}",
    "publish": f"Start Spoons again with only a port in SPOONS_PUBLISH. {_BEHIND_A_PROXY}",
    "public_url": "Start Spoons again with SPOONS_PUBLIC_URL set to an address that they can open.",
}
_IN_A_CONTAINER = (
    "Open it by your domain, or by this computer's IP address and the port that you published. "
    "A game that you start there has a QR code for phones."
)


def greet(links: Links, port: int, config: Config) -> None:
    site = links.at_start(port)
    if site is None:
        lines = ["Spoons is ready in its container.", _IN_A_CONTAINER]
        if "PUBLISHED_AT" not in os.environ:  # Somebody may be working in the container itself.
            lines.append(f"Inside the container, it is at http://localhost:{port}")
    else:
        lines = [f"Spoons is ready at {site.url}"]
        if cure := _CURES.get(site.reach):
            lines.append(f"Phones cannot open that address. {cure}")
    if config.log_format == "json":
        for line in lines:
            log.info("%s", line)
        return
    print(*lines, sep="\n")
    if site and site.reach not in _CURES:
        if site.reach == "lan":
            print("Phones on the same Wi-Fi can open that, or scan this:")
        unicode = sys.stdout.encoding.lower().startswith("utf")
        segno.make_qr(site.url).terminal(sys.stdout, border=2, compact=unicode)
    if others := links.other_addresses():
        print("If phones cannot join, try starting the game from one of these addresses:")
    for address in others:
        print(f"  http://{address.interface.ip}:{port} ({address.adapter})")
    sys.stdout.flush()
