"""The `spoons` command."""

import argparse
import asyncio
import errno
import logging
import signal
import socket
import sys
from importlib.metadata import version

import segno
import uvicorn
from asyncpg import PostgresError
from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError

from app.config import Config
from app.main import Spoons
from app.server import Server
from app.storage.database import Database
from app.storage.migrate import NewerDatabase, migrate
from app.web.links import Site


class CannotStart(Exception):
    """Its text is one line that names the cause and the cure."""


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="spoons",
        description="Serves Spoons, Pig and Tongue to the phones around you.",
        epilog="Other settings are SPOONS_* variables in the environment: see docs/hosting.md.",
    )
    parser.add_argument("--host", default="0.0.0.0", help="address to listen on (%(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="port to listen on (%(default)s)")
    parser.add_argument("--version", action="version", version=f"spoons {version('spoons')}")
    args = parser.parse_args()
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("app").setLevel(logging.INFO)
    for chatty in ("engineio", "socketio"):
        logging.getLogger(chatty).setLevel(logging.CRITICAL)
    # uvicorn raises the signal again once it has stopped, and the database has yet to be closed.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    try:
        config = _config()
        with (
            _listen(args.host, args.port) as listener,
            asyncio.Runner(loop_factory=uvicorn.Config("").get_loop_factory()) as runner,
        ):
            runner.run(_serve(config, args.host, listener))
    except CannotStart as error:
        sys.exit(f"spoons: {error}")


def _config() -> Config:
    try:
        return Config()
    except ValidationError as invalid:
        error = invalid.errors()[0]
        reason = error["msg"].removeprefix("Value error, ")
        raise CannotStart(f"SPOONS_{str(error['loc'][0]).upper()} is wrong: {reason}.") from None


def _listen(host: str, port: int) -> socket.socket:
    """Before the database is opened, so that a port that is taken leaves nothing behind."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, OverflowError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CannotStart(f"port {port} is in use. Choose another with --port.") from None
        raise CannotStart(
            f"cannot listen on {host} port {port}: {error}. Check --host and --port."
        ) from None


async def _serve(config: Config, host: str, listener: socket.socket) -> None:
    database = Database(config.database_url)
    try:
        await _open(database)
        spoons = Spoons(config, database, host)
        site = spoons.links.direct(f"localhost:{listener.getsockname()[1]}")
        await Server(spoons, on_ready=lambda: _greet(site)).serve([listener])
    finally:
        await database.close()


async def _open(database: Database) -> None:
    where = database.url.database if database.is_sqlite else database.url.host
    try:
        await migrate(database)
    except NewerDatabase:
        raise CannotStart(
            f"the database at {where} is from a newer version. Upgrade Spoons, or restore a backup."
        ) from None
    except (DBAPIError, PostgresError, OSError) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        cure = "Make its folder writable" if database.is_sqlite else "Start it"
        raise CannotStart(
            f"cannot use the database at {where}: {cause or 'no answer'}. "
            f"{cure}, or change SPOONS_DATABASE_URL."
        ) from None


def _greet(site: Site) -> None:
    print(f"Spoons is ready at {site.url}")
    if site.reach == "unknown":
        print("For phones, open it by this machine's network address, or set SPOONS_PUBLIC_URL.")
    elif site.reach == "lan":
        print("Phones on the same Wi-Fi can open that, or scan this:")
    unicode = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(site.url).terminal(sys.stdout, border=2, compact=unicode)
    sys.stdout.flush()
