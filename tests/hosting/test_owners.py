"""A room's life on a running server: its sleep, its keeping, its deletion and its owner's link."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from app.storage.tables import METADATA
from tests.hosting.games import spoons
from tests.support.phone import Turned, refused
from tests.support.postgres import query
from tests.support.waiting import until

TEACHER = "the token of an organiser"
QUICK = {"app.live.rooms.CHECK_EVERY_S": 0.1}


@pytest.fixture
def played(phone):
    """Gives whoever owns a room that has had a game, and then its other players."""

    async def play(server, organiser=None, *, to_its_end=False):
        code = await server.new_room(organiser, word="", title="Class 7B")
        people = [await phone(server, code, name) for name in ("Ana", "Bo", "Cy")]
        everyone = [await phone(server, code, token=organiser), *people] if organiser else people
        await everyone[0].do("start")
        if not to_its_end:
            await everyone[0].do("end_game")
            return everyone
        for number, each in enumerate(people):
            each.play(reaction_ms=200 + 100 * number, think_s=0.02)
        await everyone[0].sees("over")
        for each in people:
            await each.stop_playing()
        return everyone

    return play


async def games(server, code, token=None):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    async with server.http() as http:
        return (await http.get(f"/api/rooms/{code}/games", headers=headers)).json()


async def is_shut(server, code):
    return (await games(server, code)).get("error") == "room_locked"


async def time_of(url, code, column):
    ((time,),) = await query(url, f"SELECT {column} FROM rooms WHERE code = :code", code=code)
    time = datetime.fromisoformat(str(time))
    return time.replace(tzinfo=time.tzinfo or UTC)


async def let_days_pass(server, days):
    """The server is killed meanwhile."""
    server.kill()
    then = f"{datetime.now(UTC) - timedelta(days):%Y-%m-%d %H:%M:%S.%f}"
    age = "UPDATE rooms SET used_at = :then, attended_at = :then"
    await query(f"sqlite:///{server.database}", age, then=then)
    await server.start()


async def test_a_room_sleeps_without_its_organiser_and_all_get_in_when_she_returns(
    serve, database_url, played, phone
):
    server = await serve(database_url=database_url, sleep_after_s=1)
    teacher, ana, *_ = await played(server, TEACHER, to_its_end=True)
    code, ended = teacher.code, datetime.now(UTC)

    async def she_has_sat_idle():
        return await time_of(database_url, code, "attended_at") > ended + timedelta(seconds=1.2)

    await until(she_has_sat_idle)
    assert (await is_shut(server, code), ana.state["outside"]) == (False, None)

    await teacher.disconnect()
    await until(lambda: ana.state["outside"] == "asleep")
    stranger = await phone(server, code)
    assert stranger.state["outside"] == "asleep"
    assert await stranger.call("join", name="Eve") == refused("room_locked")
    assert await is_shut(server, code)
    assert "Ana" not in str(stranger.heard) and "Class 7B" not in str(stranger.heard)
    async with server.http() as http:
        assert "Class 7B" not in (await http.get(f"/r/{code}")).text
    for token, may_edit in ((TEACHER, True), (ana.token, False)):
        listing = await games(server, code, token)
        assert (len(listing["games"]), listing["may_edit"]) == (1, may_edit)
    assert (await games(server, code, stranger.token))["error"] == "room_locked"

    await teacher.connect()
    await until(lambda: not (ana.state["outside"] or stranger.state["outside"]))
    await stranger.join("Eve")


async def test_a_room_that_was_unloaded_is_asleep_until_a_player_connects(serve, played, phone):
    server = await serve(constants=QUICK, sleep_after_s=1, empty_room_s=0.1)
    ana, bo, cy = await played(server)
    await asyncio.gather(ana.disconnect(), bo.disconnect(), cy.disconnect())
    await until(lambda: is_shut(server, ana.code))
    stranger = await phone(server, ana.code)
    await until(lambda: stranger.state["outside"] == "asleep")
    await cy.connect()
    await until(lambda: not stranger.state["outside"])
    assert not cy.state["is_owner"]


async def test_a_strangers_knock_neither_wakes_a_room_nor_keeps_it_longer(serve, played, phone):
    server = await serve(sleep_after_s=2)
    ana, *_ = await played(server)
    await let_days_pass(server, 100)
    url, code = f"sqlite:///{server.database}", ana.code

    async def days_left():
        kept_until = (await games(server, code, ana.token))["kept_until"]
        return round((datetime.fromisoformat(kept_until) - datetime.now(UTC)) / timedelta(1))

    assert await days_left() == 80
    stranger = await phone(server, code)
    assert await stranger.call("claim_seat", name="Ana") == refused("room_locked")
    other = await phone(server, await server.new_room(), "Elsewhere")
    joined = await time_of(url, other.code, "used_at")

    async def use_has_been_noted():
        return await time_of(url, other.code, "used_at") > joined

    await until(use_has_been_noted)
    assert (await days_left(), stranger.state["outside"]) == (80, "asleep")
    await ana.connect()
    assert (await days_left(), await is_shut(server, code)) == (180, False)


async def test_a_visit_that_changes_nothing_still_puts_sleep_off(serve, played):
    server = await serve(sleep_after_s=10)
    teacher, *_ = await played(server, TEACHER)
    await teacher.disconnect()
    await teacher.connect()
    visited = datetime.now(UTC)
    await teacher.disconnect()

    async def is_noted():
        url = f"sqlite:///{server.database}"
        return await time_of(url, teacher.code, "attended_at") > visited

    await until(is_noted)


async def test_rooms_stay_awake_if_the_operator_says_so(serve, played, phone):
    server = await serve(sleep_after_s=0)
    ana, *_ = await played(server)
    await let_days_pass(server, 100)
    assert not await is_shut(server, ana.code)
    await phone(server, ana.code, "Eve")


async def test_an_organisers_room_waits_for_its_day_though_nobody_has_joined(serve, phone):
    server = await serve()
    hers, nobodys = await server.new_room(TEACHER), await server.new_room()
    await let_days_pass(server, 179)
    await until(lambda: "Forgot 1 " in server.log)
    assert (await games(server, nobodys))["error"] == "room_not_found"
    await phone(server, hers, "Ana")  # It has had no game, so it is not asleep.
    assert (await phone(server, hers, token=TEACHER)).state["is_owner"]


async def test_the_owner_deletes_a_room_with_every_row(serve, database_url, played, phone):
    server = await serve(database_url=database_url, constants=QUICK)
    ana, bo, _ = everyone = await played(server, to_its_end=True)

    async def tables_with_rows():
        tables = set(METADATA.tables) - {"processes"}
        return {it for it in tables if await query(database_url, f"SELECT 1 FROM {it}")}

    assert not (await bo.call("delete_room"))["ok"]
    assert await tables_with_rows() == {"rooms", "people", "rounds", "entries", "games", "places"}
    await ana.do("delete_room")
    assert await tables_with_rows() == set()
    await until(lambda: not any(each.connected for each in everyone))
    with pytest.raises(Turned, match="room_not_found"):
        await phone(server, ana.code)
    assert "WARNING" not in server.log


@pytest.mark.parametrize(("organiser", "page"), [(TEACHER, "/run"), (None, "")])
async def test_the_operator_prints_the_owner_a_link_that_cancels_the_last(
    serve, database_url, phone, organiser, page
):
    server = await serve(database_url=database_url, public_url="https://games.example")
    code = await server.new_room(organiser)
    owner = await phone(server, code, None if organiser else "Ana", token=organiser or "new")
    await phone(server, code, "Bo")
    await owner.do("make_link", secret=(first := "the secret of a link"))

    async def new_link():
        ended = await spoons("link", code.lower(), folder=server.folder, **server.settings)
        address, _, secret = ended.stdout.decode().strip().partition("#link=")
        assert (ended.returncode, address) == (0, f"https://games.example/r/{code}{page}")
        return secret

    async def opens(*links):
        return [(await phone(server, code, links=[it])).state["is_owner"] for it in links]

    assert await opens(first) == [True]
    second = await new_link()
    assert await opens(first, second) == [False, True]
    await server.stop()
    third = await new_link()
    await server.start()
    assert await opens(second, third) == [False, True]
    assert (await games(server, code, third))["may_edit"]
    assert (await owner.connect()).state["is_owner"]


async def test_there_is_no_link_without_a_room_and_an_owner(serve):
    server = await serve()
    for code, cause in {await server.new_room(): "no owner yet", "7B": "no room has"}.items():
        ended = await spoons("link", code, folder=server.folder)
        assert (ended.returncode, ended.stdout) == (1, b"")
        assert cause in ended.stderr.decode()
