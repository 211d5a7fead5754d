"""Finished games in the database."""

from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import func, select

from app.game.outcome import GAMES_KEPT
from app.room.saving.archive import Amend, Keep
from app.room.saving.record import Bookmark
from app.storage.expiry import delete_room
from app.storage.finished import read_game, read_winners
from app.storage.tables import ENTRIES, PLACES, ROUNDS
from tests.storage.records import FULL, OUTCOME, get, put
from tests.storage.rooms import StoredRoom


async def play_on(store, games):
    epoch = await put(store, FULL)
    orders = tuple(Keep(replace(OUTCOME, game=game)) for game in range(3, games + 2))
    later = replace(FULL, game=games + 2, bookmark=Bookmark(), results=(), outcome=None)
    later = replace(later, orders=orders)
    await store.save(later, FULL, epoch)
    return later, epoch


async def games_with_rounds(database):
    return await database.read(lambda db: set(db.scalars(select(ROUNDS.c.game))))


async def test_a_room_keeps_its_last_hundred_games_and_loads_none_of_them(store, database):
    later, _ = await play_on(store, GAMES_KEPT + 5)
    kept = await database.read(partial(read_winners, FULL.code))
    assert [game.outcome.game for game in kept] == list(range(106, 6, -1))
    winners = dict.fromkeys(range(7, 107), ("p1",))
    assert await get(store, FULL.code) == replace(later, orders=(), winners=winners)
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


async def test_games_that_one_person_played_alone_go_first_with_their_rounds(store, database):
    later, epoch = await play_on(store, GAMES_KEPT - 1)
    alone = replace(OUTCOME, game=later.game, places=OUTCOME.places[:2])  # The second is a bot.
    rounds = tuple(replace(it, game=alone.game, deal=f"alone {it.round}") for it in FULL.results)
    full = replace(later, results=rounds, orders=(Keep(alone),))
    await store.save(full, later, epoch)
    assert await games_with_rounds(database) == {2, 101}
    await store.save(replace(full, orders=(Keep(replace(OUTCOME, game=102)),)), full, epoch)
    kept = await database.read(partial(read_winners, FULL.code))
    assert [game.outcome.game for game in kept] == [102, *range(100, 1, -1)]
    assert await games_with_rounds(database) == {2}


@pytest.mark.parametrize("reloaded", [False, True])
async def test_deleting_a_game_deletes_its_rounds_and_its_wins(store, database, reloaded):
    room = StoredRoom(store, 3, word="").to_over()
    room.to_over(winners=room.people[1:]).to_over()
    assert room.wins == {"p1": 2, "p2": 3, "p3": 1}
    # The last game is the one on the podium.
    for game, left, wins in ((2, [3, 1], {"p1": 2, "p2": 2}), (3, [1], {"p1": 1, "p2": 1})):
        if reloaded:
            await room.reload()
        for _ in range(2):  # A second tap takes nothing more.
            room.host.do("delete_game", game=game)
        assert (await room.games(), room.wins) == (left, wins)
        assert await games_with_rounds(database) == set(left)
    await room.to_over().reload()
    assert (await games_with_rounds(database), room.wins) == ({1, 4}, {"p1": 2, "p2": 2})
    assert await database.read(lambda db: db.scalar(select(func.count(ENTRIES.c.deal)))) == 6


async def test_a_hidden_name_stays_hidden_in_later_games_and_after_a_rename(store):
    room = StoredRoom(store, 3, names=["Ana", "Rude", "Cy"], word="").to_over()
    room.host.do("blank_name", person="p2")
    (await room.reload()).to_over()
    room.host.do("rename", player="p2", name="Bo")
    (await room.reload()).to_over()
    games = [await room.kept(game) for game in (1, 2, 3)]
    assert [it.name for game in games for it in game.places if it.id == "p2"] == ["", "", "Bo"]
