"""Starts the server, and says where it is."""

import logging
import os
import signal
import socket
import sys

import segno

from app.complaints import about_database, about_port
from app.config import Config
from app.main import Spoons
from app.server import Server
from app.storage.database import Database
from app.storage.migrate import migrate
from app.web.links import Site
from app.web.metrics import Metrics

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


async def serve(config: Config, database: Database, host: str, port: int) -> None:
    for number in STOP_SIGNALS:  # There is nothing to save yet, and a migration rolls back.
        signal.signal(number, lambda *_: os._exit(0))
    # The ports come first, so that one that is taken leaves no database behind.
    with about_port(host, port, "--port"):
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    with listener:
        with about_port(host, config.metrics_port, "SPOONS_METRICS_PORT"):
            metrics = Metrics(host, config.metrics_port) if config.metrics_port else None
        with about_database(database):
            await migrate(database)
        spoons = Spoons(config, database, host)
        if metrics:
            metrics.watch(spoons.rooms, spoons.world.tally)
        site = spoons.links.direct(f"localhost:{listener.getsockname()[1]}")
        server = Server(spoons, on_ready=lambda: _greet(site, config))
        # uvicorn raises the signal again once it has stopped, with the database yet to be closed.
        for number in STOP_SIGNALS:
            signal.signal(number, server.handle_exit)
        await server.serve([listener])


def _greet(site: Site, config: Config) -> None:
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
    sys.stdout.flush()
