"""Finished games in the database."""

from dataclasses import replace
from functools import partial

from sqlalchemy import func, select

from app.cli import backup
from app.game.outcome import GAMES_KEPT
from app.room.saving.archive import Amend, Keep
from app.storage.database import Database
from app.storage.finished import read_game, read_winners
from app.storage.inventory import delete_room
from app.storage.store import SqlStore
from app.storage.tables import PLACES
from tests.browser.rooms import PlayedRoom
from tests.storage.records import FULL, OUTCOME, get, put
from tests.storage.snapshots import FOLDER
from tests.support.postgres import run_script


async def play_on(store, games):
    epoch = await put(store, FULL)
    orders = tuple(Keep(replace(OUTCOME, game=game)) for game in range(3, games + 2))
    later = replace(FULL, game=games + 2, phase="lobby", results=(), outcome=None, orders=orders)
    await store.save(later, FULL, epoch)
    return later, epoch


async def test_a_room_keeps_its_last_hundred_games_and_loads_none_of_them(store, database):
    later, _ = await play_on(store, GAMES_KEPT + 5)
    kept = await database.read(partial(read_winners, FULL.code))
    assert [game.outcome.game for game in kept] == list(range(106, 6, -1))
    assert await get(store, FULL.code) == replace(later, orders=())
    await delete_room(database, FULL.code)
    assert await database.read(lambda db: db.scalar(select(func.count()).select_from(PLACES))) == 0


async def test_a_write_that_is_repeated_keeps_a_game_once_with_its_changes(store, database):
    epoch = await put(store, FULL)
    orders = Keep(replace(OUTCOME, game=3)), Amend("p1", {"name": "Ann"})
    for _ in range(2):
        await store.save(replace(FULL, orders=orders), FULL, epoch)
    for game in (2, 3):
        stored = await database.read(partial(read_game, FULL.code, game))
        assert [row.name for row in stored.outcome.places] == ["Ann", "O'Neil", "שרה"]


async def test_a_backup_of_the_second_release_in_a_final_plays_on_to_its_results(
    database_url, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)  # A restore keeps its copy of PostgreSQL here.
    kind = database_url.partition(":")[0]
    await run_script(database_url, (FOLDER / f"0004-in-a-final.{kind}.sql").read_text())
    async with Database(database_url) as database:
        await backup.back_up(database, str(tmp_path / "backup.db"))
        await backup.restore(database, str(tmp_path / "backup.db"))
        store = SqlStore(database)
        stored, epoch = await store.load("BKRTM")
        room = PlayedRoom(0)
        room.stored = stored
        room.restart()
        room.people = [room.guest(token=f"token {number}") for number in range(1, 15)]
        await store.save(room.to_over().stored, stored, epoch)
        places = (await database.read(partial(read_game, "BKRTM", 1))).outcome.places
    assert len(places) == 14
    assert [(row.id, row.points) for row in places if row.place in (1, 6)] == [
        ("p1", 12),
        ("p2", 12),
        ("p6", 4),
    ]
