"""Deletes rooms in transactions so short that no table's write has to wait for long."""

import asyncio
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, delete, select, tuple_, update

from app.storage.database import Database
from app.storage.tables import PLACES, ROOMS, ROUNDS, among

Item = TypeVar("Item")

ROOMS_AT_ONCE = 100
# One room can hold thousands of rounds, each with a row per player, so these have their own bound.
ROUNDS_AT_ONCE = 300
PLACES_AT_ONCE = 2000
# A server that waits for SQLite's lock tries again only now and then, and must find it free.
PAUSE_S = 0.03
_JOINED = ROOMS.c.owner.is_not(None) | (ROOMS.c.ever_seated > 0)


async def renew_after_long_stop(database: Database, kept_for: timedelta) -> int:
    """Gives the rooms their time afresh if it has run out for all of them, and returns how many.

    A running server would have deleted them, so none was running, and nobody could use them.
    """
    recent = select(ROOMS.c.code).where(ROOMS.c.used_at >= datetime.now(UTC) - kept_for)
    renew = update(ROOMS).where(_JOINED, ~recent.correlate(None).exists())
    # Unlike a write of the running server, this has no time limit.
    async with database.exclusive(patient=True) as db:
        return (await db.execute(renew.values(used_at=datetime.now(UTC)))).rowcount


async def delete_expired(database: Database, used: datetime, unjoined: datetime) -> int:
    """Deletes the rooms that have lain unused since these times, and returns how many."""
    expired = (ROOMS.c.used_at < used) | (~_JOINED & (ROOMS.c.used_at < unjoined))
    codes = await database.read(lambda db: list(db.scalars(select(ROOMS.c.code).where(expired))))
    count = 0
    for batch in batches(sorted(codes)):  # Rows are indexed by code, so neighbours share pages.
        deleted = None
        while deleted is None:
            deleted = await database.write(partial(_delete_some, batch, expired))
        count += deleted
    return count


async def delete_room(database: Database, code: str) -> None:
    """A server that holds the room notices, and lets it go."""
    while await database.write(partial(_delete_some_results, [code])):
        await asyncio.sleep(PAUSE_S)
    await database.write(lambda db: db.execute(delete(ROOMS).filter_by(code=code)))


def _delete_some(batch: list[str], expired: ColumnElement[bool], db: Connection) -> int | None:
    """Returns how many rooms went, or None if the batch has more results to delete first."""
    in_batch = among(ROOMS.c.code, db.dialect.name)
    # Someone may have returned to a room since it was listed, or another process may be at it too.
    still_expired = select(ROOMS.c.code).where(in_batch, expired).with_for_update(skip_locked=True)
    rooms = {"codes": list(db.scalars(still_expired, {"codes": batch}))}
    if _delete_some_results(rooms["codes"], db):
        return None
    return db.execute(delete(ROOMS).where(in_batch), rooms).rowcount


def _delete_some_results(codes: list[str], db: Connection) -> bool:
    """Returns whether these rooms may have more."""
    for table, most in ((ROUNDS, ROUNDS_AT_ONCE), (PLACES, PLACES_AT_ONCE)):
        key = tuple(table.primary_key)
        some = select(*key).where(among(table.c.room, db.dialect.name)).limit(most)
        deleted = db.execute(delete(table).where(tuple_(*key).in_(some)), {"codes": codes})
        if deleted.rowcount == most:
            return True
    return False


def batches(rooms: list[Item]) -> Iterator[list[Item]]:
    return (rooms[start : start + ROOMS_AT_ONCE] for start in range(0, len(rooms), ROOMS_AT_ONCE))
