"""The `spoons` command."""

import argparse
import asyncio
import logging
import os
import sys
from difflib import get_close_matches
from importlib.metadata import version

import uvicorn
from pydantic import ValidationError

from app import backup, logs
from app.complaints import Complaint
from app.config import Config
from app.storage.database import Database

log = logging.getLogger(__name__)


def main() -> None:
    args = _parser().parse_args()
    try:
        config = _config()
        logs.set_up(config)
        _point_out_typos()
        if not args.command:
            _refuse_workers(args.workers)
        with asyncio.Runner(
            loop_factory=uvicorn.Config("", workers=1, log_config=None).get_loop_factory()
        ) as runner:
            runner.run(_run(config, args))
    except Complaint as complaint:
        sys.exit(f"spoons: {complaint}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spoons",
        description="Serves Spoons, Pig and Tongue to the phones around you.",
        epilog="Other settings are SPOONS_* variables in the environment: see docs/hosting.md.",
    )
    parser.add_argument("--host", default="0.0.0.0", help="address to listen on (%(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="port to listen on (%(default)s)")
    parser.add_argument("--workers", type=int, default=1, help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"spoons {version('spoons')}")
    commands = parser.add_subparsers(dest="command", title="instead of serving")
    for name, purpose, file in (
        ("backup", "copy every room to a file", "a new file, or - for standard output"),
        ("restore", "replace every room with a backup's", "the backup, or - for standard input"),
    ):
        description = f"While the server runs or not: {purpose}."
        command = commands.add_parser(name, help=purpose, description=description)
        command.add_argument("file", help=file)
    return parser


async def _run(config: Config, args: argparse.Namespace) -> None:
    async with Database(config.database_url) as database:
        if args.command == "backup":
            await backup.back_up(database, args.file)
        elif args.command == "restore":
            await backup.restore(database, args.file)
        else:
            from app.serve import serve  # The web framework is half of the time it takes to start.

            await serve(config, database, args.host, args.port)


def _config() -> Config:
    try:
        return Config()
    except ValidationError as invalid:
        error = invalid.errors()[0]
        reason = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise Complaint(f"SPOONS_{str(error['loc'][0]).upper()} is wrong: {reason}.") from None


def _point_out_typos() -> None:
    """Only near misses: Compose and Kubernetes add SPOONS_* variables of their own."""
    known = [name.upper() for name in Config.model_fields]
    for variable in os.environ:
        prefix, _, name = variable.upper().partition("_")
        if prefix == "SPOONS" and name not in known:
            for meant in get_close_matches(name, known, n=1, cutoff=0.8):
                log.warning("%s is not a setting. Did you mean SPOONS_%s?", variable, meant)


def _refuse_workers(asked: int) -> None:
    for option, several in (
        ("--workers", asked != 1),
        ("WEB_CONCURRENCY", os.environ.get("WEB_CONCURRENCY", "") not in ("", "1")),
    ):
        if several:
            raise Complaint(
                "workers that share a port would split a table's phones between them. "
                f"Set {option} to 1, and see docs/hosting.md for how to run several processes."
            )
