"""`spoons status`, `rooms`, `close` and `link`, which reach the servers by their database."""

import asyncio
import secrets
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from app.cli.errors import CommandError, explain_database_errors, require_game
from app.config import Config
from app.live.rooms import CHECK_EVERY_S
from app.room import codes, tokens
from app.storage import door
from app.storage.database import Database
from app.storage.expiry import delete_room
from app.storage.migrate import latest_version
from app.storage.processes import RollCall, call_roll
from app.storage.store import SqlStore
from app.web.links import Links

_COLUMNS = "{:<7}{:<9}{:>6}{:>11}{:>10}  {:<16}  {}"


async def show_status(database: Database) -> None:
    """Ends in an error unless the database is well and a server answers."""
    store = SqlStore(database)
    async with _existing_game(database):
        await store.check()
        roll = await call_roll(database)
        stored = await store.count()
    in_use = roll.rooms.values()
    print(f"Database: well ({database.place})")
    names = f" ({', '.join(roll.answered)})" if roll.answered else ""
    print(f"Servers:  {len(roll.answered)} running{names}")
    print(f"Rooms:    {len(in_use)} in use, {stored} stored")
    print(f"Players:  {sum(room.players for room in in_use)} connected")
    print(f"Watchers: {sum(room.watchers for room in in_use)} connected")
    print(f"Games:    {sum(room.playing for room in in_use)} in progress")
    _point_out_silence(roll)
    if not roll.answered:
        raise CommandError("no server is answering on this database.")


async def list_rooms(database: Database) -> None:
    async with _existing_game(database):
        roll = await call_roll(database)
        rooms = await database.read(door.list_rooms)
    print(_COLUMNS.format("CODE", "STATE", "SEATED", "CONNECTED", "WATCHING", "LAST USED", "TITLE"))
    for code, people, used_at, title in sorted(rooms, key=lambda room: room[0] not in roll.rooms):
        state, players, watchers = "empty", 0, 0
        if live := roll.rooms.get(code):
            state = "playing" if live.playing else "waiting"
            players, watchers = live.players, live.watchers
        used = f"{used_at.astimezone():%Y-%m-%d %H:%M}"
        print(_COLUMNS.format(code, state, people, players, watchers, used, title).rstrip())
    _point_out_silence(roll)


async def close_room(database: Database, typed: str) -> None:
    async with _existing_game(database):
        await delete_room(database, code := await _stored_code(database, typed))
    print(f"Closed room {code}.")


async def print_link(config: Config, database: Database, typed: str, host: str, port: int) -> None:
    secret = secrets.token_urlsafe(24)
    async with _existing_game(database):
        roll = await call_roll(database)
        code = await _stored_code(database, typed)
        owner = await database.write(partial(door.set_owners_link, code, tokens.hashed(secret)))
    if not owner:
        raise CommandError(f"room {code} has no owner yet. Whoever joins it first will own it.")
    if roll.answered:
        port = int(roll.answered[0].rpartition(":")[2])
        await asyncio.sleep(2 * CHECK_EVERY_S)  # The link works once the server has noticed it.
    links = Links(config.public_url, host)
    room = (links.at_start(port) or links.direct(f"localhost:{port}")).room(code)
    print(f"{room}{'/run' if owner == 'organiser' else ''}#link={secret}")


@asynccontextmanager
async def _existing_game(database: Database) -> AsyncIterator[None]:
    """These commands never make or migrate a database, since an older server may be using it."""
    if await require_game(database) != latest_version():
        raise CommandError(
            f"the database at {database.place} is from an earlier version. "
            "Start this version's server on it first."
        )
    with explain_database_errors(database):
        yield


async def _stored_code(database: Database, typed: str) -> str:
    if not await SqlStore(database).exists(code := codes.read(typed) or ""):
        raise CommandError(f"no room has the code {typed}. `spoons rooms` lists them.")
    return code


def _point_out_silence(roll: RollCall) -> None:
    for name in roll.silent:
        print(f"{name} did not answer, so nobody on it is counted.", file=sys.stderr)
