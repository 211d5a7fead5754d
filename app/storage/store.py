"""The few queries."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import RowMapping, Select, delete, func, insert, or_, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from app.live.ports import Superseded
from app.room.record import Record
from app.storage import rows
from app.storage.database import Database
from app.storage.models import EntryRow, GuestRow, PlayerRow, RoomRow, RoundRow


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
        """Rows are replaced, so a write whose answer was lost can be made again."""
        code = record.code
        owned = update(RoomRow).filter_by(code=code, epoch=epoch)
        results = [result for result in record.results if result not in before.results]
        async with self._database.transaction(writes=True) as db:
            found = await db.execute(owned, rows.room_row(record) | {"used_at": self._clock()})
            if not found.rowcount:
                raise Superseded
            for table, people, earlier in (
                (PlayerRow, record.players, before.players),
                (GuestRow, record.guests, before.guests),
            ):
                if people != earlier:
                    await db.execute(delete(table).filter_by(room=code))
                    if people:
                        await db.execute(insert(table), rows.people_rows(code, people))
            if results:
                deals = RoundRow.deal.in_([result.deal for result in results])
                await db.execute(delete(RoundRow).where(RoundRow.room == code, deals))
                await db.execute(insert(RoundRow), rows.round_rows(code, results))
                await db.execute(insert(EntryRow), rows.entry_rows(code, results))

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
