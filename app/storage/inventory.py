"""The queries behind `spoons rooms` and `spoons close`."""

import asyncio
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from sqlalchemy import delete, func, select

from app.storage.database import Database
from app.storage.expiry import delete_some_rounds
from app.storage.models import PlayerRow, RoomRow

# A server that waits for SQLite's lock tries again only now and then, and must find it free.
PAUSE_S = 0.03


class StoredRoom(NamedTuple):
    code: str
    people: int
    used_at: datetime


async def stored_rooms(database: Database) -> list[StoredRoom]:
    """Lists every room, the last used first. `people` counts those with a seat, and no bots."""
    is_person = PlayerRow.level.is_(None) & ~PlayerRow.gone
    people = select(func.count()).where(PlayerRow.room == RoomRow.code, is_person).scalar_subquery()
    query = select(RoomRow.code, people, RoomRow.used_at).order_by(RoomRow.used_at.desc())
    rows = await database.read(lambda db: db.execute(query).all())
    # SQLite keeps no time zone, and its times are in UTC.
    return [StoredRoom(code, n, at.replace(tzinfo=at.tzinfo or UTC)) for code, n, at in rows]


async def delete_room(database: Database, code: str) -> bool:
    """Returns whether there was such a room. A server that holds it notices, and lets it go."""
    while await database.write(partial(delete_some_rounds, [code])):
        await asyncio.sleep(PAUSE_S)
    statement = delete(RoomRow).filter_by(code=code)
    return bool(await database.write(lambda db: db.execute(statement).rowcount))
