"""Reads the command line and the settings, and runs what was asked for."""

import argparse
import asyncio
import os
import signal
import sys
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path

from uvicorn.loops.auto import auto_loop_factory

from app.cli import backup, logs, settings, status
from app.cli.errors import CommandError, refuse_to_lose_rooms
from app.config import Config
from app.storage.database import Database


def main() -> None:
    args = _parser().parse_args()
    os.umask(0o077)  # The database has people's names in it, so it is for its owner alone.
    if isinstance(sys.stdout, TextIOWrapper):
        # Its encoding may lack the letters of a room's title, or of a network adapter's name.
        sys.stdout.reconfigure(errors="replace")
    try:
        config = settings.load_config(args.env_file)
        logs.set_up(config, serving=not args.command)
        database = Database(config.database_url)
        refuse_to_lose_rooms(database)
        if args.command:
            # Being terminated is taken as Ctrl-C, so that a backup's working copy is removed.
            # A script's background job starts with Ctrl-C ignored, which would swallow both.
            signal.signal(signal.SIGINT, signal.default_int_handler)
            signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
        else:
            settings.refuse_several_workers(args.workers)
        with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:  # uvloop, if installed.
            runner.run(_run(config, database, args))
    except CommandError as error:
        sys.exit(f"spoons: {error}")
    except KeyboardInterrupt:
        sys.exit("spoons: interrupted.")
    except BrokenPipeError:
        # `spoons rooms | head` has read enough. Python would try to flush the rest as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spoons",
        description="Serves Spoons, Pig and Tongue to the phones around you.",
        epilog="Other settings are SPOONS_* variables, set or in .env: see docs/settings.md.",
    )
    parser.add_argument(
        "--host",
        default="0.0.0.0",
        type=lambda host: host.strip("[]"),  # People know IPv6 addresses in a link's brackets.
        help="address to listen on (%(default)s); give :: for IPv6 as well, or alone",
    )
    parser.add_argument("--port", type=int, default=8000, help="port to listen on (%(default)s)")
    _add_env_file(parser, default=None)
    parser.add_argument("--workers", type=int, default=1, help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"spoons {version('spoons')}")
    commands = parser.add_subparsers(dest="command", title="instead of serving")

    def add_command(name: str, purpose: str) -> argparse.ArgumentParser:
        description = f"While the server runs or not: {purpose}."
        command = commands.add_parser(name, help=purpose, description=description)
        # With a default of its own, this would undo an --env-file given before the command.
        _add_env_file(command, default=argparse.SUPPRESS)
        return command

    add_command("status", "count rooms, people and games, and check the database")
    add_command("rooms", "list the rooms, and who is connected to each")
    close = add_command("close", "end a room's game and delete the room")
    close.add_argument("code", help="the room's five letters")
    link = add_command(
        "link", "print a new private link for a room's owner, and cancel the old one"
    )
    link.add_argument("code", help="the room's five letters")
    back_up = add_command("backup", "copy every room to a file")
    back_up.add_argument("file", help="a new file, or - for standard output")
    restore = add_command("restore", "replace every room with a backup's")
    restore.add_argument("file", help="the backup, or - for standard input")
    return parser


def _add_env_file(parser: argparse.ArgumentParser, default: str | None) -> None:
    purpose = "read SPOONS_* settings from this file instead of .env"
    parser.add_argument("--env-file", type=Path, default=default, metavar="FILE", help=purpose)


async def _run(config: Config, database: Database, args: argparse.Namespace) -> None:
    async with database:
        match args.command:
            case "status":
                await status.show_status(database)
            case "rooms":
                await status.list_rooms(database)
            case "close":
                await status.close_room(database, args.code)
            case "link":
                await status.print_link(config, database, args.code, args.host, args.port)
            case "backup":
                await backup.back_up(database, args.file)
            case "restore":
                await backup.restore(database, args.file)
            case _:
                # Importing the web framework is half of the time that it takes to start.
                from app.cli.serve import serve

                await serve(config, database, args.host, args.port)
