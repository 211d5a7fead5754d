"""Rooms that earlier releases really played, opened from their databases and from backups."""

from collections import Counter

import pytest

from app.cli import backup
from app.cli.errors import CommandError, explain_database_errors
from app.room import tokens
from app.storage.database import Database
from app.storage.migrate import migrate
from app.storage.store import SqlStore
from tests.storage.records import FULL, WRITTEN_BY, get
from tests.storage.rooms import StoredRoom
from tests.storage.snapshots import FOLDER
from tests.storage.test_migrations import VERSIONS
from tests.support.postgres import query, run_script

PLACES = "SELECT * FROM places WHERE room <> 'FNLXX' ORDER BY room, game, position"
GAMES = """
    SELECT room, game, finished_at, format, finished_after, CAST(awards AS TEXT) FROM games
    WHERE room <> 'FNLXX' ORDER BY room, game
"""


@pytest.fixture
async def old(database_url):
    """Fills the database from a snapshot, and leaves it at that version."""
    async with Database(database_url) as database:

        async def fill(name):
            kind = database_url.partition(":")[0]
            await run_script(database_url, (FOLDER / f"{name}.{kind}.sql").read_text())
            return database

        yield fill


@pytest.fixture(params=["in place", "from a backup"])
def upgrade(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A restore keeps its copy of PostgreSQL here.

    async def run(database):
        if request.param == "in place":
            await migrate(database)
        else:
            await backup.back_up(database, file := str(tmp_path / "backup.db"))
            await backup.restore(database, file)
        return SqlStore(database)

    return run


@pytest.mark.parametrize("version", VERSIONS)
async def test_each_version_opens_with_its_room_whole(version, old, upgrade):
    written = WRITTEN_BY.get(version, FULL)
    assert await get(await upgrade(await old(version)), written.code) == written


async def test_a_final_of_the_second_release_ends_on_its_points(old, upgrade):
    room = await StoredRoom(await upgrade(await old("0004-in-a-final"))).load("BKRTM")
    places = (await room.kept(1)).places
    assert len(places) == 14
    assert [(it.id, it.points) for it in places if it.won] == [("p1", 12), ("p2", 12)]
    await room.reload()
    assert (room.phase, room.state["winners"]) == ("over", ["p1", "p2"])
    assert room.wins == {"p1": 1, "p2": 1}

    room.host.do("delete_game", game=1)
    assert (await room.games(), room.wins) == ([], {})


async def test_a_final_with_teams_ends_on_the_leaderboard_that_was_shown(old, upgrade):
    room = await StoredRoom(await upgrade(await old("0010-in-play"))).load("FNLXX")
    await room.reload()
    # The first of them had been knocked out of the final.
    assert (room.phase, room.state["winners"]) == ("over", ["p5", "p6"])
    assert room.wins == {"p5": 1, "p6": 1}
    kept = await room.kept(1)
    places = {it.id: it for it in kept.places}
    assert [(it.id, it.points) for it in kept.places if it.won] == [("p5", 12), ("p6", 12)]
    assert [(it.name, it.points) for it in kept.teams] == [("Blues", 4.6), ("Reds", 4.5)]
    # Before a final, the leaderboard did not break ties on speed.
    assert [places[it].place for it in ("p1", "p8", "p12")] == [3, 3, 3]
    assert places["p15"].place  # They had left.
    assert (places["p14"].place, places["p14"].shown_name) == (None, "")  # They were removed.

    room.to_over()
    assert await room.games() == [2, 1]


async def test_podiums_from_before_results_were_kept_stay_as_announced(old, upgrade):
    store = await upgrade(await old("0004-on-podiums"))
    for code, winners in {"PDMXX": ["p1", "p2"], "SMLLX": ["p1"], "CLSSC": ["p2", "p3"]}.items():
        room = await StoredRoom(store).load(code)
        assert (room.phase, room.state["winners"]) == ("over", winners)
        assert (await room.kept(1)).winners == winners
        assert room.wins == dict.fromkeys(winners, 1)
    assert [(it["award"], it["player"], it["value"]) for it in room.state["awards"]] == [
        ("fastest_hand", "p2", 300),
        ("sneakiest_four", "p1", 300),
        ("narrowest_escape", "p3", 100),
        ("most_fooled", "p3", 1),
        ("best_bluff", "p2", 1),
    ]


async def test_kept_results_stay_exactly_as_they_are(old, upgrade, database_url):
    database = await old("0010-in-play")
    before = [await query(database_url, sql) for sql in (GAMES, PLACES)]
    store = await upgrade(database)
    # A final decided the first of these, against the points. A winner of the second has gone.
    for code, winners in {"PDMXX": ["p13", "p14"], "WDHST": ["p1", "p2"]}.items():
        room = await (await StoredRoom(store).load(code)).reload()
        assert (room.phase, room.state["winners"]) == ("over", winners)
        assert room.wins == dict.fromkeys(winners, 1)
    assert [await query(database_url, sql) for sql in (GAMES, PLACES)] == before


async def test_games_in_play_go_on_to_their_ends(old, upgrade):
    store = await upgrade(await old("0010-in-play"))

    classic = await StoredRoom(store).load("CLSSC")
    statuses = {it["id"]: it["status"] for it in classic.state["players"]}
    assert [it for it in statuses if statuses[it] == "playing"] == ["p1", "p6", "p2"]
    assert (classic.state["round"], classic.state["locked"]) == (3, True)
    classic.to_over(winners=[it for it in classic.people if it.id in ("p1", "p2")])
    kept = await classic.kept(2)
    assert (kept.winners, classic.wins) == (["p1", "p2"], {"p1": 2, "p2": 2})
    places = {it.id: it for it in kept.places}
    assert (places["p3"].letters, places["p5"].place) == ("NO", None)  # The host put p5 out.

    party = await StoredRoom(store).load("HTSXX")
    (first,) = party.stored.results
    results = party.to_over().stored.results
    assert (results[0], [it.round for it in results]) == (first, [1, 2, 3, 4, 5, 6])
    points = Counter()
    for result in results:
        points.update({entry.player: entry.points for entry in result.entries})
    assert {it.id: it.points for it in (await party.kept(1)).places} == dict(points)


async def test_rooms_keep_their_owners_people_and_links(old, upgrade):
    store = await upgrade(await old("0010-in-play"))
    organised = await StoredRoom(store).load("FNLXX")
    assert (organised.stored.owner, organised.organiser.state["is_owner"]) == ("p0", True)

    # One came back under a later id and made a link, one left and came back, and one was removed.
    classic = await StoredRoom(store).load("CLSSC")
    people = {it.id: it for it in classic.stored.people}
    assert (classic.stored.owner, people["p2"].link) == ("p1", tokens.hashed("s" * 32))
    assert [(people[it].token, people[it].status) for it in ("p2", "p3", "p4")] == [
        ("token 2", "seated"),
        ("token 3", "removed"),
        ("token 4", "seated"),
    ]
    assert {entry.player for it in classic.stored.results for entry in it.entries} <= set(people)
    assert classic.guest(token="token 3").state["outside"] == "removed"
    assert not classic.guest(token="the watcher").state["outside"]
    classic.host.do("readmit", player="p3")
    assert [it["id"] for it in classic.state["players"]] == ["p1", "p3", "p5", "p6", "p2", "p4"]

    # A stand-in removed the host, and gave away a seat whose first holder joined again.
    room = await StoredRoom(store).load("WDHST")
    assert {it.token: it.id for it in room.stored.people}.items() >= {
        ("token 6", "p5"),
        ("token 5", "p5-"),
    }
    assert not any(it.state["is_owner"] for it in room.people)
    owner = room.guest(token="token 1")
    owner.do("join", name="Guest 1")
    assert (owner.id, owner.state["is_owner"], owner.state["host"]) == ("p1", True, "p1")
    owner.do("rename", player="p5-", name="Renamed")


@pytest.mark.parametrize("code", ["STAYS", "LEAVE", "AGAIN"])
async def test_two_people_who_had_become_one_are_two_in_a_game_that_goes_on(old, upgrade, code):
    """Both once held p4. In mid-game they stay, or both leave, or both leave and join again."""
    room = await StoredRoom(await upgrade(await old("0010-merged"))).load(code)
    two = {it.id for it in room.stored.people if it.token in ("token 4", "token 5")}
    (first,) = room.stored.results
    played = {entry.player for entry in first.entries}
    assert (len(two), len(played)) == (2, 6)
    assert two < played
    room.to_over()
    assert len({it.person for it in (await room.kept(1)).places}) == 6


async def test_a_podium_that_names_someone_by_a_later_id_is_kept_and_put_away(old, upgrade):
    room = await StoredRoom(await upgrade(await old("0010-merged"))).load("ENDED")
    assert (room.phase, (await room.kept(1)).winners) == ("lobby", ["p1", "p2"])
    assert (room.wins, len(room.people)) == ({"p1": 1, "p2": 1}, 6)
    room.to_over()
    assert await room.games() == [2, 1]


async def test_twins_from_before_there_were_coats_are_told_apart(old, upgrade, database_url):
    database = await old("0004-in-a-final")
    await query(database_url, "UPDATE players SET pig = 0 WHERE id IN ('p2', 'p9')")
    room = await StoredRoom(await upgrade(database)).load("BKRTM")
    for people in (room.stored.people, (await room.kept(1)).places):
        assert {it.id: it.coat for it in people if it.pig == 0} == {"p1": 0, "p2": 1, "p9": 2}


async def test_an_upgrade_keeps_the_views_that_an_operator_has_added(old, database_url):
    database = await old("0010")
    await query(database_url, "CREATE VIEW codes AS SELECT code FROM rooms")
    await migrate(database)
    assert await query(database_url, "SELECT * FROM codes") == [(FULL.code,)]


async def test_a_view_of_a_table_that_has_gone_stops_the_upgrade_until_it_is_dropped(
    old, database_url
):
    database = await old("0010")
    await query(database_url, "CREATE VIEW names AS SELECT name FROM players")
    with pytest.raises(CommandError, match="Drop the view"), explain_database_errors(database):
        await migrate(database)
    await query(database_url, "DROP VIEW names")
    await migrate(database)
    assert await get(SqlStore(database), FULL.code) == WRITTEN_BY["0010"]
