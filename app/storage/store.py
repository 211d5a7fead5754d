"""The few queries."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from sqlalchemy import (
    Executable,
    RowMapping,
    Select,
    bindparam,
    delete,
    func,
    insert,
    or_,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from app.live.ports import Superseded
from app.room.record import Record
from app.storage import rows
from app.storage.database import Database
from app.storage.models import Base, EntryRow, GuestRow, PlayerRow, RoomRow, RoundRow

_IF_STILL_OURS = update(RoomRow).filter_by(code=bindparam("its"), epoch=bindparam("at"))


class SqlStore:
    def __init__(
        self, database: Database, clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self._database = database
        self._clock = clock

    async def create(self, record: Record) -> bool:
        """False if the code is taken."""
        row = rows.room_row(record) | {"code": record.code, "epoch": 0, "used_at": self._clock()}
        try:
            async with self._database.transaction(writes=True) as db:
                await db.execute(insert(RoomRow), row)
        except IntegrityError:
            return False
        return True

    async def count(self) -> int:
        async with self._database.transaction() as db:
            return await db.scalar(select(func.count()).select_from(RoomRow)) or 0

    async def exists(self, code: str) -> bool:
        return bool(await self.epochs([code]))

    async def epochs(self, codes: Collection[str]) -> Mapping[str, int]:
        query = select(RoomRow.code, RoomRow.epoch).where(RoomRow.code.in_(list(codes)))
        async with self._database.transaction() as db:
            return {row.code: row.epoch for row in await db.execute(query)}

    async def load(self, code: str) -> tuple[Record, int] | None:
        take_over = (
            update(RoomRow)
            .where(RoomRow.code == code)
            .values(epoch=RoomRow.epoch + 1, used_at=self._clock())
            .returning(RoomRow)
        )
        async with self._database.transaction(writes=True) as db:
            room = (await db.execute(take_over)).mappings().first()
            if not room:
                return None
            this_game = (RoundRow.room == code) & (RoundRow.game == room["game"])
            players, guests, rounds, entries = [
                await _all(db, query)
                for query in (
                    select(PlayerRow).filter_by(room=code).order_by(PlayerRow.position),
                    select(GuestRow).filter_by(room=code).order_by(GuestRow.position),
                    select(RoundRow).where(this_game).order_by(RoundRow.round),
                    select(EntryRow).join(RoundRow).where(this_game).order_by(EntryRow.position),
                )
            ]
        return rows.record(room, players, guests, rounds, entries), room["epoch"]

    async def save(self, record: Record, before: Record, epoch: int) -> None:
        """Writes the rows that differ. Each replaces its like, so the write can be made again."""
        code = record.code
        room = rows.room_row(record) | {"used_at": self._clock(), "its": code, "at": epoch}
        results = [result for result in record.results if result not in before.results]
        async with self._database.transaction(writes=True) as db:
            if not (await db.execute(_IF_STILL_OURS, room)).rowcount:
                raise Superseded
            for table, key, people, earlier in (
                (PlayerRow, PlayerRow.id, record.players, before.players),
                (GuestRow, GuestRow.token_hash, record.guests, before.guests),
            ):
                if gone := {person[0] for person in earlier} - {person[0] for person in people}:
                    await db.execute(delete(table).filter_by(room=code).where(key.in_(gone)))
                await _put(db, table, rows.changed_people(code, people, earlier))
            await _put(db, RoundRow, rows.round_rows(code, results))
            await _put(db, EntryRow, rows.entry_rows(code, results))

    async def forget(self, in_use: Collection[str], used: timedelta, unjoined: timedelta) -> int:
        """Deletes rooms that have lain unused so long, and says how many."""
        now = self._clock()
        stale = or_(
            RoomRow.used_at < now - used,
            (RoomRow.ever_seated == 0) & (RoomRow.used_at < now - unjoined),
        )
        async with self._database.transaction(writes=True) as db:
            touch = update(RoomRow).where(RoomRow.code.in_(list(in_use))).values(used_at=now)
            await db.execute(touch)
            return (await db.execute(delete(RoomRow).where(stale))).rowcount


async def _all(db: AsyncConnection, query: Select[Any]) -> Sequence[RowMapping]:
    return (await db.execute(query)).mappings().all()


async def _put(db: AsyncConnection, table: type[Base], changed: list[rows.Row]) -> None:
    if changed:
        await db.execute(_upsert(db.dialect.name, table), changed)


@cache
def _upsert(dialect: str, table: type[Base]) -> Executable:
    statement = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    key = [column.name for column in table.__table__.primary_key]
    rest = {column.name: column for column in statement.excluded if column.name not in key}
    return statement.on_conflict_do_update(index_elements=key, set_=rest)
