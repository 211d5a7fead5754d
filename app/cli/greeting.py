"""Tells whoever started the server where phones can find it."""

import logging
import sys

import segno

from app.config import Config
from app.web.links import Links

log = logging.getLogger(__name__)


def greet(links: Links, port: int, config: Config) -> None:
    site = links.direct(f"localhost:{port}")
    if config.log_format == "json":
        log.info("Spoons is ready at %s", site.url)
        return
    print(f"Spoons is ready at {site.url}")
    if site.reach == "unknown":
        print("For phones, open it by this machine's network address, or set SPOONS_PUBLIC_URL.")
    elif site.reach == "lan":
        print("Phones on the same Wi-Fi can open that, or scan this:")
    unicode = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(site.url).terminal(sys.stdout, border=2, compact=unicode)
    if others := links.other_addresses():
        print("If phones cannot open it, start the game from one of these addresses instead:")
    for address in others:
        # Windows names an adapter in the user's language, which a redirected output may not hold.
        adapter = (
            address.adapter if unicode else address.adapter.encode("ascii", "replace").decode()
        )
        print(f"  http://{address.interface.ip}:{port} ({adapter})")
    sys.stdout.flush()
