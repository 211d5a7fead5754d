"""The queries that make, find, load and save rooms."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from operator import attrgetter, itemgetter, methodcaller
from typing import TypeVar

from sqlalchemy import Connection, Executable, Table, bindparam, delete, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError

from app.live.ports import Superseded
from app.room.saving.record import Record
from app.storage import expiry, finished, rows
from app.storage.copying import count_rooms
from app.storage.database import Database
from app.storage.loading import Loader
from app.storage.tables import ENTRIES, HEAT_TABLES, PEOPLE, ROOMS, ROUNDS, among

T = TypeVar("T")

# Building a statement costs more than running it, so the frequent ones are built once.
_THIS_ROOM = bindparam("this_room", type_=ROOMS.c.code.type)
_UPDATE_ROOM = update(ROOMS).where(ROOMS.c.code == _THIS_ROOM)
_UPDATE_IF_OURS = _UPDATE_ROOM.where(ROOMS.c.epoch == bindparam("our_epoch"))


class SqlStore:
    def __init__(
        self, database: Database, clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self.database = database
        self._clock = clock
        self._loader = Loader(database)

    async def create(self, record: Record) -> bool:
        """Returns False if the code is taken."""
        row = self._new_row(record)

        def write(db: Connection) -> None:
            db.execute(ROOMS.insert(), row)
            for person in record.people:
                db.execute(PEOPLE.insert(), {"room": record.code} | person._asdict())

        try:
            await self.database.write(write)
        except IntegrityError:
            if await self.exists(record.code):
                return False
            raise
        return True

    async def count(self) -> int:
        return await self.database.read(count_rooms)

    async def exists(self, code: str) -> bool:
        return bool(await self.epochs([code]))

    async def epochs(self, codes: Collection[str]) -> Mapping[str, int]:
        wanted = among(ROOMS.c.code, self.database.engine.dialect.name)
        query, given = select(ROOMS.c.code, ROOMS.c.epoch).where(wanted), {"codes": list(codes)}
        return dict(await self.database.read(lambda db: db.execute(query, given).all()))

    async def load(self, code: str) -> tuple[Record, int] | None:
        """Raises the room's epoch, so that whoever loaded it before can write nothing more."""
        found = await self._loader.load(code)
        return (rows.record(self._clock(), found), found["room"][0]["epoch"]) if found else None

    async def save(self, record: Record, before: Record, epoch: int) -> None:
        """Writes only the rows that differ. Each replaces its old self, so repeating is safe."""
        code, now = record.code, self._clock()
        room = rows.room_row(record, now) | {"this_room": code, "our_epoch": epoch}
        results, _ = _changes(record.results, before.results, attrgetter("deal"))
        orders = [order for order in record.orders if order not in before.orders]
        people, forgotten = _changes(record.people, before.people, attrgetter("id"))
        tables, stored = record.bookmark.tables, before.bookmark.tables
        changed = {
            HEAT_TABLES: [
                {"room": code, "number": number} | table._asdict()
                for number, table in enumerate(tables, 1)
                if table not in stored[number - 1 : number]
            ],
            PEOPLE: [{"room": code} | person._asdict() for person in people],
            ROUNDS: [{"room": code} | rows.row_of(it, without="entries") for it in results],
            ENTRIES: [
                {"room": code, "deal": result.deal, "position": position} | rows.row_of(entry)
                for result in results
                for position, entry in enumerate(result.entries)
            ],
        }

        def write(db: Connection) -> None:
            if not db.execute(_UPDATE_IF_OURS, room).rowcount:
                raise Superseded
            if forgotten:
                db.execute(delete(PEOPLE).filter_by(room=code).where(PEOPLE.c.id.in_(forgotten)))
            if len(tables) < len(stored):
                spare = HEAT_TABLES.c.number > len(tables)
                db.execute(delete(HEAT_TABLES).filter_by(room=code).where(spare))
            for table, its_rows in changed.items():
                if its_rows:
                    db.execute(_upsert(db.dialect.name, table), its_rows)
            finished.carry_out(orders, code, now, db)

        await self.database.write(write)
        if record.deleted:
            await expiry.delete_room(self.database, code)

    async def note_use(self, unattended_ms: Mapping[str, float]) -> None:
        """A room that people are in may go for days without a write of its own."""
        now = self._clock()
        times = [{"this_room": code} | rows.times(ms, now) for code, ms in unattended_ms.items()]
        times.sort(key=itemgetter("this_room"))  # Two processes then lock rooms in the same order.
        for batch in expiry.batches(times):
            await self.database.write(methodcaller("execute", _UPDATE_ROOM, batch))

    async def forget(self, used: timedelta, unjoined: timedelta) -> int:
        """Deletes the rooms that have lain unused for so long, and returns how many there were."""
        now = self._clock()
        return await expiry.delete_expired(self.database, now - used, now - unjoined)

    async def check(self) -> None:
        """Raises StoreUnavailable unless a room could be made now. It leaves none behind."""
        row = self._new_row(Record(f"check {secrets.token_hex(4)}"))

        def make_and_delete(db: Connection) -> None:
            self.database.check_space()
            db.execute(ROOMS.insert(), row)
            db.execute(delete(ROOMS).filter_by(code=row["code"]))

        await self.database.write(make_and_delete)

    async def check_cheaply(self) -> None:
        """Anyone can ask for this, so it writes only while writes are known to be failing."""
        await (self.check() if self.database.health.problem else self.exists(""))

    def _new_row(self, record: Record) -> rows.Row:
        return rows.room_row(record, self._clock()) | {"code": record.code, "epoch": 0}


def _changes(
    items: Sequence[T], stored: Sequence[T], key: Callable[[T], str]
) -> tuple[Sequence[T], set[str]]:
    """Gives those that are new or changed, and the keys of any that have gone."""
    # Nearly always some were added at the end. The rest are the same objects, and compare at once.
    if items[: len(stored)] == stored:
        return items[len(stored) :], set()
    by_key = dict(zip(map(key, stored), stored, strict=True))
    changed = [it for it in items if (old := by_key.pop(key(it), None)) is not it and old != it]
    return changed, set(by_key)


@cache
def _upsert(dialect: str, table: Table) -> Executable:
    statement = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    key = [column.name for column in table.primary_key]
    rest = {column.name: column for column in statement.excluded if column.name not in key}
    return statement.on_conflict_do_update(index_elements=key, set_=rest)
