"""The queries that make, find, load and save rooms."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from operator import itemgetter

from sqlalchemy import (
    Connection,
    Executable,
    Table,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError

from app.game.result import Result
from app.live.ports import StoreUnavailable, Superseded
from app.room.people.person import Person
from app.room.saving.record import Record
from app.storage import expiry, finished, inventory, rows
from app.storage.batches import Batches
from app.storage.database import Database
from app.storage.loading import take_over
from app.storage.tables import ENTRIES, HEAT_TABLES, PEOPLE, ROOMS, ROUNDS, among

# Building a statement costs more than running it, so the frequent ones are built once.
_THIS_ROOM = bindparam("this_room", type_=ROOMS.c.code.type)
_UPDATE_ROOM = update(ROOMS).where(ROOMS.c.code == _THIS_ROOM)
_UPDATE_IF_OURS = _UPDATE_ROOM.where(ROOMS.c.epoch == bindparam("our_epoch"))
_COUNT = select(func.count()).select_from(ROOMS)


class SqlStore:
    def __init__(
        self, database: Database, clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self.database = database
        self._clock = clock
        # After a restart a thousand rooms may be asked for at once.
        self._loads = Batches(lambda codes: database.write(partial(take_over, codes)))

    async def create(self, record: Record) -> bool:
        """Returns False if the code is taken."""
        row, people = self._new_row(record), rows.people_rows(record.code, record.people)

        def write(db: Connection) -> None:
            db.execute(insert(ROOMS), row)
            if people:
                db.execute(insert(PEOPLE), people)

        try:
            await self.database.write(write)
        except IntegrityError:
            if await self.exists(record.code):
                return False
            raise
        return True

    async def count(self) -> int:
        return await self.database.read(lambda db: db.scalar(_COUNT) or 0)

    async def exists(self, code: str) -> bool:
        return bool(await self.epochs([code]))

    async def epochs(self, codes: Collection[str]) -> Mapping[str, int]:
        wanted = {"codes": list(codes)}

        def read(db: Connection) -> dict[str, int]:
            return dict(db.execute(_epochs(db.dialect.name), wanted).all())

        return await self.database.read(read)

    async def load(self, code: str) -> tuple[Record, int] | None:
        """Raises the room's epoch, so that whoever loaded it before can write nothing more."""
        found = await self._loads.get(code)
        return (rows.record(self._clock(), *found), found[0]["epoch"]) if found else None

    async def save(self, record: Record, before: Record, epoch: int) -> None:
        """Writes only the rows that differ. Each replaces its old self, so repeating is safe."""
        code, now = record.code, self._clock()
        room = rows.room_row(record, now) | {"this_room": code, "our_epoch": epoch}
        results = _changed_results(record.results, before.results)
        orders = [order for order in record.orders if order not in before.orders]
        people, forgotten = _changed_people(record.people, before.people)
        tables, stored = record.bookmark.tables, before.bookmark.tables
        moved_on = {n: it for n, it in enumerate(tables, 1) if it not in stored[n - 1 : n]}
        changed = {
            HEAT_TABLES: rows.table_rows(code, moved_on),
            PEOPLE: rows.people_rows(code, people),
            ROUNDS: rows.round_rows(code, results),
            ENTRIES: rows.entry_rows(code, results),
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
            await inventory.delete_room(self.database, code)

    async def note_use(self, unattended_ms: Mapping[str, float]) -> None:
        """A room that people are in may go for days without a write of its own."""
        now = self._clock()
        times = [{"this_room": code} | rows.times(ms, now) for code, ms in unattended_ms.items()]

        def write(batch: list[rows.Row], db: Connection) -> None:
            db.execute(_UPDATE_ROOM, batch)

        times.sort(key=itemgetter("this_room"))  # Two processes then lock rooms in the same order.
        for batch in expiry.batches(times):
            await self.database.write(partial(write, batch))

    async def forget(self, used: timedelta, unjoined: timedelta) -> int:
        """Deletes the rooms that have lain unused for so long, and returns how many there were."""
        now = self._clock()
        return await expiry.delete_expired(self.database, now - used, now - unjoined)

    async def check(self) -> None:
        """Raises StoreUnavailable unless a room could be made now. It leaves none behind."""
        row = self._new_row(Record(f"check {secrets.token_hex(4)}"))

        def make_and_delete(db: Connection) -> None:
            self.database.backend.check_space()
            db.execute(insert(ROOMS), row)
            db.execute(delete(ROOMS).filter_by(code=row["code"]))

        await self.database.write(make_and_delete)

    async def problem(self) -> str | None:
        """Checks the database, and returns the cause and the cure if it is unwell."""
        try:
            await self.check()
        except StoreUnavailable as error:
            return str(error)
        return None

    async def check_cheaply(self) -> None:
        """Anyone can ask for this, so it writes only while writes are known to be failing."""
        await (self.check() if self.database.health.problem else self.exists(""))

    def _new_row(self, record: Record) -> rows.Row:
        return rows.room_row(record, self._clock()) | {"code": record.code, "epoch": 0}


def _changed_people(
    people: Sequence[Person], stored: Sequence[Person]
) -> tuple[Collection[Person], set[str]]:
    """Also gives the ids of any who are forgotten. The same objects compare at once."""
    if people[: len(stored)] == stored:
        return people[len(stored) :], set()
    by_id = {person.id: person for person in stored}
    changed = [person for person in people if by_id.pop(person.id, None) != person]
    return changed, set(by_id)


def _changed_results(results: Sequence[Result], stored: Sequence[Result]) -> Sequence[Result]:
    # Nearly always some were added at the end. The rest are the same objects, and compare at once.
    if results[: len(stored)] == stored:
        return results[len(stored) :]
    by_deal = {result.deal: result for result in stored}
    return [result for result in results if by_deal.get(result.deal) != result]


@cache
def _epochs(dialect: str) -> Executable:
    return select(ROOMS.c.code, ROOMS.c.epoch).where(among(ROOMS.c.code, dialect))


@cache
def _upsert(dialect: str, table: Table) -> Executable:
    statement = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    key = [column.name for column in table.primary_key]
    rest = {column.name: column for column in statement.excluded if column.name not in key}
    return statement.on_conflict_do_update(index_elements=key, set_=rest)
