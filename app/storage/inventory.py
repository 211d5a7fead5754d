"""The queries behind `spoons rooms`, `spoons close` and `spoons link`."""

import asyncio
from datetime import datetime
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from app.storage.database import Database
from app.storage.expiry import delete_some_results
from app.storage.models import PersonRow, RoomRow
from app.storage.rows import in_utc

# A server that waits for SQLite's lock tries again only now and then, and must find it free.
PAUSE_S = 0.03


class StoredRoom(NamedTuple):
    code: str
    people: int
    used_at: datetime
    title: str


async def stored_rooms(database: Database) -> list[StoredRoom]:
    """Lists every room, the last used first. `people` counts those with a seat, and no bots."""
    is_person = PersonRow.level.is_(None) & (PersonRow.status == "seated")
    people = select(func.count()).where(PersonRow.room == RoomRow.code, is_person).scalar_subquery()
    query = select(RoomRow.code, people, RoomRow.used_at, RoomRow.settings)
    rows = await database.read(lambda db: db.execute(query.order_by(RoomRow.used_at.desc())).all())
    return [StoredRoom(code, n, in_utc(at), its.get("title", "")) for code, n, at, its in rows]


async def delete_room(database: Database, code: str) -> bool:
    """Returns whether there was such a room. A server that holds it notices, and lets it go."""
    while await database.write(partial(delete_some_results, [code])):
        await asyncio.sleep(PAUSE_S)
    statement = delete(RoomRow).filter_by(code=code)
    return bool(await database.write(lambda db: db.execute(statement).rowcount))


def set_owners_link(code: str, link: str, db: Connection) -> str | None:
    """Returns the owner's status, if the room has one. A server that holds it loads it afresh."""
    take = update(RoomRow).where(RoomRow.code == code, RoomRow.owner.is_not(None))
    owner = db.scalar(take.values(epoch=RoomRow.epoch + 1).returning(RoomRow.owner))
    theirs = update(PersonRow).filter_by(room=code, id=owner)
    return db.scalar(theirs.values(link=link).returning(PersonRow.status)) if owner else None
