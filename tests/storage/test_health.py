"""Each outage is logged once, and so is its end."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from app.cli.logs import Repeats
from app.live.ports import StoreUnavailable
from app.live.tasks import Tasks
from app.storage import sqlite
from app.storage.database import Database
from app.storage.health import CALM_S, Health
from app.storage.migrate import migrate
from app.storage.store import SqlStore
from tests.storage.records import FULL, get, put
from tests.support.postgres import query
from tests.support.waiting import until


async def test_a_fault_that_spares_some_writes_is_still_one_outage(database, store, caplog):
    now = 0
    database.health = Health(clock=lambda: now)
    await put(store, FULL)
    url = database.url.render_as_string(hide_password=False)
    await query(url, "ALTER TABLE people RENAME TO mislaid")
    while now < 60:
        now += CALM_S - 1
        await store.check()
        with pytest.raises(StoreUnavailable):
            await store.load(FULL.code)
    assert "people" in database.health.problem

    await query(url, "ALTER TABLE mislaid RENAME TO people")
    now += CALM_S
    await store.count()
    assert database.health.problem, "Reading proves nothing about writing."
    await store.check()
    assert database.health.problem is None
    began, ended = caplog.messages
    assert began.startswith("A write failed: cannot use the database at ")
    assert ended == "The database works again. It failed for about 54 s."


async def test_a_queue_of_writes_fails_together_and_in_one_line(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(sqlite, "WAIT_FOR_LOCK_S", 0.1)
    async with Database(f"sqlite:///{tmp_path}/game.db") as database:
        await migrate(database)
        store = SqlStore(database)
        with closing(sqlite3.connect(database.place)) as other:
            other.execute("BEGIN IMMEDIATE")
            writes = (store.check() for _ in range(200))
            failures = await asyncio.gather(*writes, return_exceptions=True)
            assert await store.count() == 0
        assert {type(each) for each in failures} == {StoreUnavailable}
        assert sum(each.__cause__ is not None for each in failures) < 10, "Each waited in turn."
        (line,) = caplog.messages
        assert "is locked. Close the program" in line
        await store.check()


@pytest.mark.parametrize("first", ["read", "write"])
async def test_a_postgresql_that_restarted_while_idle_just_works(postgres, first, caplog):
    async with Database(await postgres.new_database()) as database:
        await migrate(database)
        store = SqlStore(database)
        await put(store, FULL)
        await asyncio.gather(*(store.count() for _ in range(5)))  # This opens every connection.
        await asyncio.to_thread(postgres.stop)
        await postgres.start()
        if first == "read":
            assert await asyncio.gather(*(store.count() for _ in range(5))) == [1] * 5
        assert await get(store, FULL.code) == FULL
        assert database.health.problem is None


async def test_a_chore_that_keeps_failing_goes_on_and_is_logged_once(caplog, monkeypatch):
    monkeypatch.setattr(caplog.handler, "filters", [Repeats()])
    outcomes = [KeyError(), KeyError(), StoreUnavailable(), KeyError(), None, None, KeyError()]

    async def chore():
        if not outcomes:
            await asyncio.Event().wait()
        if error := outcomes.pop(0):
            raise error

    tasks = Tasks()
    tasks.every(0, "sweeping", chore)
    await until(lambda: not outcomes)
    await tasks.stop()
    assert caplog.messages == ["sweeping failed, and will be tried again"]
