"""The queries, on each kind of database."""

import asyncio
import time
from dataclasses import fields, replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from unittest.mock import patch

import pytest
from sqlalchemy import Engine, event, func, select
from sqlalchemy.exc import IntegrityError

from app.game.settings import Settings
from app.live.ports import Superseded
from app.room.saving.record import Bookmark, Record, TableProgress
from app.storage import expiry
from app.storage.expiry import delete_room
from app.storage.store import SqlStore
from app.storage.tables import ENTRIES, HEAT_TABLES, PEOPLE, ROOMS, ROUNDS
from tests.storage.records import FIRST_RELEASE, FULL, get, put
from tests.storage.rooms import StoredRoom

CODE = FULL.code
MONTH, DAY = timedelta(days=30), timedelta(days=1)


async def row_counts(database):
    async with database.snapshot() as db:
        return {
            table.name: await db.scalar(select(func.count()).select_from(table))
            for table in (ROOMS, PEOPLE, HEAT_TABLES, ROUNDS, ENTRIES)
        }


def test_the_sample_room_leaves_nothing_at_its_default():
    def defaults(sample, blank):
        names = [field.name for field in fields(sample)]
        return {name for name in names if getattr(sample, name) == getattr(blank, name)}

    # These are acted on, or are worked out from the time.
    assert defaults(FULL, Record("")) == {"orders", "deleted", "asleep", "unattended_ms"}
    # Some settings rule each other out, so it takes both rooms to change them all.
    assert not defaults(FULL.settings, Settings()) & defaults(FIRST_RELEASE.settings, Settings())


async def test_a_room_comes_back_whole_and_in_order(store):
    await put(store, FULL)
    assert await get(store, CODE) == FULL


async def test_rooms_that_are_asked_for_at_once_share_a_transaction_and_stay_apart(store, database):
    later_game = replace(FULL, code="LATER", game=FULL.game + 1)
    rooms = [FULL, replace(FIRST_RELEASE, code="FIRST"), Record("EMPTY"), later_game]
    for room in rooms:
        await put(store, room)
    codes = [room.code for room in rooms] + [str(number) for number in range(146)]
    with patch.object(database, "write", wraps=database.write) as write:
        found = await asyncio.gather(*(get(store, code) for code in codes))
    assert found == [*rooms[:3], replace(later_game, results=(), outcome=None), *[None] * 146]
    assert write.call_count == 2


async def test_a_new_room_comes_back_as_it_was_made(database):
    store = SqlStore(database, clock=lambda: datetime(2030, 1, 1, tzinfo=UTC))
    await store.create(Record(CODE))
    assert repr(await get(store, CODE)) == repr(Record(CODE))  # 6 has not become 6.0.


async def test_a_code_is_given_out_once(store):
    made = await asyncio.gather(*(store.create(Record(CODE)) for _ in range(4)))
    assert sorted(made) == [False, False, False, True]
    assert await store.count() == 1


async def test_looking_at_a_room_does_not_take_it_over(store):
    epoch = await put(store, FULL)
    assert await store.exists(CODE)
    assert not await store.exists("ZZZZZ")
    assert await store.load("ZZZZZ") is None
    assert await store.epochs([CODE, "ZZZZZ"]) == {CODE: epoch}


async def test_a_repeated_write_doubles_nothing(store, database):
    epoch = await put(store, FULL)
    once = await row_counts(database)
    await store.save(FULL, Record(CODE), epoch)
    assert await row_counts(database) == once
    assert await get(store, CODE) == FULL


async def test_whoever_has_left_the_record_has_left_the_database(store):
    epoch = await put(store, FULL)
    emptier = replace(FULL, people=FULL.people[1::2])
    await store.save(emptier, FULL, epoch)
    assert await get(store, CODE) == emptier


async def test_a_heat_with_fewer_tables_leaves_none_of_the_last_behind(store):
    epoch = await put(store, FULL)
    tables = (TableProgress(("p0", "p1", "p7"), 0),)
    smaller = replace(FULL, bookmark=FULL.bookmark._replace(heat=2, tables=tables))
    await store.save(smaller, FULL, epoch)
    assert await get(store, CODE) == smaller


async def test_a_corrected_result_replaces_the_first(store):
    epoch = await put(store, FULL)
    corrected = replace(FULL, results=(*FULL.results[:2], replace(FULL.results[2], loser="p1")))
    await store.save(corrected, FULL, epoch)
    assert await get(store, CODE) == corrected


async def test_an_earlier_games_results_are_kept_but_not_loaded(store, database):
    epoch = await put(store, FULL)
    results = (replace(FULL.results[0], deal="b" * 12, game=3),)
    again = replace(FULL, game=3, results=results, outcome=None)
    await store.save(again, FULL, epoch)
    assert await get(store, CODE) == again
    assert (await row_counts(database))["rounds"] == 4


async def test_one_rooms_write_leaves_another_alone(store):
    twin = replace(FULL, code="ZZZZZ")  # The same ids and deals.
    await put(store, twin)
    epoch = await put(store, FULL)
    await store.save(replace(FULL, people=(), bookmark=Bookmark()), FULL, epoch)
    assert await get(store, twin.code) == twin


async def test_a_write_that_fails_halfway_leaves_nothing(store):
    epoch = await put(store, FULL)
    broken = (FULL.people[0]._replace(name=None),)
    with pytest.raises(IntegrityError):
        await store.save(replace(FULL, locked=False, people=broken), FULL, epoch)
    assert await get(store, CODE) == FULL


async def test_a_former_owner_can_write_nothing(store):
    former = await put(store, FULL)
    await store.load(CODE)
    with pytest.raises(Superseded):
        await store.save(Record(CODE), FULL, former)
    assert await get(store, CODE) == FULL


async def test_of_those_who_load_a_room_at_once_only_one_owns_it(store):
    await put(store, FULL)
    epochs = [epoch for _, epoch in await asyncio.gather(*(store.load(CODE) for _ in range(5)))]
    assert len(set(epochs)) == 5
    assert await store.epochs([CODE]) == {CODE: max(epochs)}


async def test_a_room_is_forgotten_only_once_it_has_lain_unused_long_enough(database):
    start = now = datetime(2030, 1, 1, tzinfo=UTC)
    store = SqlStore(database, clock=lambda: now)
    await store.create(Record("NBDYY"))
    await put(store, replace(FULL, code="PLYNG"))
    epoch = await put(store, FULL)

    async def left_after(age):
        nonlocal now
        now = start + age
        await store.note_use({"PLYNG": 0})
        await store.forget(MONTH, DAY)
        return set(await store.epochs(["NBDYY", "PLYNG", CODE]))

    minute = timedelta(minutes=1)
    assert await left_after(DAY - minute) == {"NBDYY", "PLYNG", CODE}
    assert await left_after(DAY + minute) == {"PLYNG", CODE}
    assert await left_after(MONTH - minute) == {"PLYNG", CODE}
    assert await left_after(MONTH + minute) == {"PLYNG"}
    with pytest.raises(Superseded):
        await store.save(FULL, FULL, epoch)


async def test_a_forgotten_room_leaves_no_row_behind(store, database):
    await put(store, FULL)
    assert all((await row_counts(database)).values())
    assert await store.forget(-DAY, -DAY) == 1
    assert not any((await row_counts(database)).values())


async def test_as_many_rooms_as_a_process_may_hold_fit_in_one_query(store):
    epoch = await put(store, FULL)
    codes = [CODE, *map(str, range(29_999))]
    assert await store.epochs(codes) == {CODE: epoch}


def with_rounds(record, count):
    first = record.results[0]
    results = (replace(first, deal=f"{number:012}", round=number) for number in range(count))
    return replace(record, results=tuple(results))


@pytest.fixture
def rows_sent():
    """Lists the table and the number of rows of each INSERT."""
    sent = []

    def note(_db, _cursor, sql, values, _context, many):
        if sql.startswith("INSERT"):
            sent.append((sql.split()[2], len(values) if many else 1))

    event.listen(Engine, "before_cursor_execute", note)
    yield sent
    event.remove(Engine, "before_cursor_execute", note)


async def test_a_save_in_a_long_game_sends_only_what_changed(store, rows_sent):
    longer = with_rounds(FULL, 301)
    long = replace(longer, results=longer.results[:-1])
    epoch = await put(store, long)
    longer = replace(longer, people=(FULL.people[0]._replace(wins=9), *FULL.people[1:]))
    rows_sent.clear()
    await store.save(longer, long, epoch)
    assert rows_sent == [("people", 1), ("rounds", 1), ("entries", 3)]

    results = list(longer.results)
    results[280] = replace(results[280], loser="p1")
    corrected = replace(longer, results=tuple(results))
    rows_sent.clear()
    await store.save(corrected, longer, epoch)
    assert rows_sent == [("rounds", 1), ("entries", 3)]
    assert await get(store, CODE) == corrected


async def test_a_verdict_in_a_party_stores_only_its_own_table(store, database, rows_sent):
    room = StoredRoom(store, 100, format="party", heats=1).to_round()
    await room.save()
    rows_sent.clear()
    loser = room.people[50]
    await room.to_result(loser).save()
    assert rows_sent == [("heat_tables", 1), ("rounds", 1), ("entries", len(loser.state["dealt"]))]
    bookmark = await database.read(lambda db: db.scalar(select(ROOMS.c.bookmark)))
    assert bookmark == {"phase": "countdown", "standings": {}, "heat": 1, "twists": []}

    before = room.stored.bookmark
    assert len(before.tables) > 10
    assert (await room.reload()).loaded[0].bookmark == before
    await room.to_over().save()
    assert (await row_counts(database))["heat_tables"] == 0


async def test_expired_rooms_go_a_few_rows_at_a_time_with_other_writes_in_between(
    store, database, monkeypatch
):
    monkeypatch.setattr(expiry, "ROOMS_AT_ONCE", 4)
    monkeypatch.setattr(expiry, "ROUNDS_AT_ONCE", 10)
    for number in range(9):
        await put(store, with_rounds(replace(FULL, code=f"R{number}"), 35 if number == 5 else 2))
    write, left = database.write, [await row_counts(database)]

    async def write_and_count(work):
        result = await write(work)
        left.append(await row_counts(database))
        return result

    monkeypatch.setattr(database, "write", write_and_count)
    assert await store.forget(-DAY, -DAY) == 9
    assert not any(left[-1].values())
    for table, most in (("rooms", 4), ("rounds", 10)):
        assert max(before[table] - after[table] for before, after in pairwise(left)) == most


async def test_a_room_that_someone_returns_to_during_the_clean_up_stays_whole(
    database, monkeypatch
):
    now = datetime(2030, 1, 1, tzinfo=UTC)
    store = SqlStore(database, clock=lambda: now)
    await put(store, FULL)
    await put(store, replace(FULL, code="ZZZZZ"))
    now += 2 * MONTH
    read = database.read

    async def read_and_then_return(work):
        expired = await read(work)
        await store.note_use({CODE: 0})
        return expired

    monkeypatch.setattr(database, "read", read_and_then_return)
    assert await store.forget(MONTH, DAY) == 1
    assert await get(store, CODE) == FULL


async def test_waiting_behind_other_writes_does_not_count_towards_the_time_limit(store, database):
    await put(store, FULL)
    database.backend.answer_within_s = 1.5

    def slow(db):
        if database.is_sqlite:
            time.sleep(0.02)
        else:
            db.exec_driver_sql("SELECT pg_sleep(0.1)")

    *_, last = await asyncio.gather(*(database.write(slow) for _ in range(100)), get(store, CODE))
    assert last == FULL


async def test_a_check_leaves_no_room_behind(store):
    await store.check()
    assert await store.count() == 0


async def test_closing_a_room_deletes_its_rounds_a_few_at_a_time(store, database, monkeypatch):
    await put(store, FULL)
    monkeypatch.setattr("app.storage.expiry.ROUNDS_AT_ONCE", 1)
    writes, write = [], database.write
    monkeypatch.setattr(database, "write", lambda work: writes.append(work) or write(work))
    await delete_room(database, FULL.code)
    assert len(writes) > len(FULL.results)
    assert await get(store, FULL.code) is None
