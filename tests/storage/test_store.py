"""The queries, on each kind of database."""

import asyncio
from dataclasses import fields, replace
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import func, select
from sqlalchemy.exc import IntegrityError

from app.game.settings import Settings
from app.live.ports import Superseded
from app.room.record import Record
from app.storage.models import Base
from app.storage.store import SqlStore
from tests.storage.records import FULL, get, put

CODE = FULL.code
MONTH, DAY = timedelta(days=30), timedelta(days=1)


async def row_counts(database):
    async with database.transaction() as db:
        return {
            name: await db.scalar(select(func.count()).select_from(table))
            for name, table in Base.metadata.tables.items()
        }


def test_the_sample_room_leaves_nothing_at_its_default():
    for sample, blank in ((FULL, Record("")), (FULL.settings, Settings())):
        names = [field.name for field in fields(sample)]
        assert [name for name in names if getattr(sample, name) == getattr(blank, name)] == []


async def test_a_room_comes_back_whole_and_in_order(store):
    await put(store, FULL)
    assert await get(store, CODE) == FULL


async def test_a_new_room_comes_back_as_it_was_made(store):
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
    emptier = replace(FULL, players=FULL.players[:0:-1], guests=())
    await store.save(emptier, FULL, epoch)
    assert await get(store, CODE) == emptier


async def test_a_corrected_result_replaces_the_first(store):
    epoch = await put(store, FULL)
    corrected = replace(FULL, results=(*FULL.results[:2], replace(FULL.results[2], loser="p1")))
    await store.save(corrected, FULL, epoch)
    assert await get(store, CODE) == corrected


async def test_an_earlier_games_results_are_kept_but_not_loaded(store, database):
    epoch = await put(store, FULL)
    again = replace(FULL, game=3, results=(replace(FULL.results[0], deal="b" * 12, game=3),))
    await store.save(again, FULL, epoch)
    assert await get(store, CODE) == again
    assert (await row_counts(database))["rounds"] == 4


async def test_one_rooms_write_leaves_another_alone(store):
    twin = replace(FULL, code="ZZZZZ")  # The same ids and deals.
    await put(store, twin)
    epoch = await put(store, FULL)
    await store.save(replace(FULL, players=(), guests=()), FULL, epoch)
    assert await get(store, twin.code) == twin


async def test_a_write_that_fails_halfway_leaves_nothing(store):
    epoch = await put(store, FULL)
    nameless = (FULL.players[0]._replace(name=None),)
    with pytest.raises(IntegrityError):
        await store.save(replace(FULL, locked=False, players=nameless), FULL, epoch)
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
        await store.forget(["PLYNG"], MONTH, DAY)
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
    assert await store.forget([], -DAY, -DAY) == 1
    assert not any((await row_counts(database)).values())


async def test_as_many_rooms_as_a_process_may_hold_fit_in_one_query(store):
    epoch = await put(store, FULL)
    codes = [CODE, *map(str, range(29_999))]
    assert await store.epochs(codes) == {CODE: epoch}
    assert await store.forget(codes, MONTH, DAY) == 0
