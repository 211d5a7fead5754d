"""A stranger learns no name and no title from a locked or sleeping room, by any event or route."""

import asyncio
import io
import json
import re
from random import Random
from zipfile import ZipFile

import pytest

from app.config import Config
from app.game.refusal import Refused
from app.main import Spoons
from app.room.actions import moderation
from app.room.people.admission import MOST_CLAIMS
from app.room.protocol.permissions import BY_EVENT
from app.room.timing import Timing
from app.room.views import public
from app.storage.database import Database
from app.storage.door import Door
from app.web import directory
from app.web.results import XLSX
from tests.support.random_commands import any_command
from tests.support.table import Guest, Table
from tests.support.waiting import until

NAMES, TITLE, TEAMS = ["Ottoline", "Barnaby", "Perpetua"], "Heron Class", ["Otters", "Badgers"]
SECRETS = [*NAMES, TITLE, *TEAMS]
OTHER_SECRETS = ["Al", "Bo", "Cy", "Another title", "Reds", "Blues"]
SEEDS = range(4)
SLEEP_MS = 60_000


def secrets_in(text):
    return {secret for secret in SECRETS if secret.lower() in text.lower()}


# Events. A stranger does just the same at two rooms that differ only in their names and titles.
# If they are told the same by both, they have learnt none, not even by guessing.


def shut_room(secrets, why, seed):
    """It has had a game, and one of its players is away, so that their seat can be asked for."""
    settings = {"title": secrets[3], "teams": secrets[4:], "word": ""}
    organised = seed % 2 == 1
    table = Table(0, 0, seed, Timing(sleep_after_ms=SLEEP_MS), organised, **settings)
    table.people = [table.guest(name) for name in secrets[:3]]
    table.lose(table.people[2]).wait_for("over")
    table.people[2].drop()
    if why == "locked":
        table.host.do("lock", locked=True)
        if seed % 4 > 1:
            table.host.do("start")
    else:
        for guest in [table.organiser] if organised else table.people[:2]:
            guest.drop()
        table.wait(SLEEP_MS)
    return table


def try_everything(table, seed):
    """Returns all that the strangers were told."""
    rng, answers = Random(seed), []
    strangers = [Guest(table, token).connect() for token in ("one", "two", "three", None)]
    known = {"players": [{"id": f"p{number}", "away": True} for number in (1, 2, 3)], "game": 1}
    for _ in range(300):
        stranger, roll = rng.choice(strangers), rng.random()
        if not stranger.is_connected:
            stranger.connect()
        elif roll < 0.05:
            stranger.drop()
        elif roll < 0.1:
            table.wait(rng.choice([300, 25_000]))
        else:
            event, fields = any_command(rng, stranger.state | known, None)
            if roll < 0.3:
                event = rng.choice(["join", "line_up", "claim_seat", "claim_seat", "delete_room"])
            if "name" in BY_EVENT[event].model_fields:
                fields["name"] = rng.choice(NAMES)
            answers.append((event, stranger.send(json.dumps([event, fields]))))
    return answers, [stranger.heard for stranger in strangers]


def check_events(why):
    sent = set()
    for seed in SEEDS:
        told = try_everything(shut_room(SECRETS, why, seed), seed)
        assert not secrets_in(str(told)), "They were told a secret."
        elsewhere = try_everything(shut_room(OTHER_SECRETS, why, seed), seed)
        are_the_same = told == elsewhere  # Pytest would take minutes to show the difference.
        assert are_the_same, f"They can tell a right guess from a wrong one, with seed {seed}."
        sent |= {event for event, _ in told[0]}
    assert sent == set(BY_EVENT)


@pytest.mark.parametrize("why", ["locked", "asleep"])
def test_no_event_tells_a_stranger_anything(why):
    check_events(why)


def test_a_flood_of_claims_does_not_show_which_guess_was_right():
    def guess(secrets):
        table = shut_room(secrets, "locked", seed=0)
        (guesser := table.guest()).do("claim_seat", name=NAMES[2])
        answers = []
        for _ in range(MOST_CLAIMS + 10):
            answers.append((other := table.guest()).ask("claim_seat", name="Nobody"))
            other.drop()
        assert len(table.room.admission.claims) <= MOST_CLAIMS
        return len(table.host.state["claims"]), (guesser.state["claim"], answers)

    (right, told), (wrong, told_elsewhere) = guess(SECRETS), guess(OTHER_SECRETS)
    assert (right, wrong) == (1, 0)
    assert told == told_elsewhere


@pytest.mark.parametrize("why", ["locked", "asleep"])
def test_settings_that_are_shown_outside_are_caught(monkeypatch, why):
    real = public.from_outside
    monkeypatch.setattr(public, "from_outside", lambda it: real(it) | {"settings": it["settings"]})
    with pytest.raises(AssertionError, match="told a secret"):
        check_events(why)


def test_an_honest_answer_to_a_wrong_guess_is_caught(monkeypatch):
    def claim(room, claimant, name, real=moderation.claim):
        if not room.roster.named(name):
            raise Refused("no_such_player")
        real(room, claimant, name)

    monkeypatch.setattr(moderation, "claim", claim)
    with pytest.raises(AssertionError, match="right guess"):
        check_events("locked")


# Routes


@pytest.fixture
async def routes(tmp_path):
    """They come from the app's own table, so a new one is tried without being listed here."""
    async with Database(f"sqlite:///{tmp_path}/unused.db") as database:
        site = Spoons(Config.model_construct(), database, "127.0.0.1").site
    found = [route for each in site.routes for route in each.original_router.routes]
    return [(method, route.path) for route in found for method in route.methods - {"HEAD"}]


async def leaks(server, routes, code):
    """Finds the routes that give a secret away, and which secrets."""
    found = {}
    async with server.http() as http:
        for method, route in routes:
            path = re.sub(r":\w+}", "}", route).format(code=code, game=1)
            body = {"/r/{code}/link.svg": "#link=a-guess"}.get(route)
            token = "the token of a stranger"
            for headers in ({}, {"authorization": f"Bearer {token}"}, {"x-spoons-token": token}):
                answer = await http.request(
                    method, path, params={"room": code}, headers=headers, content=body
                )
                assert answer.status_code in (200, 201, 403), (method, path, answer.text)
                told = secrets_in(f"{answer.headers.multi_items()} {answer.text}")
                if answer.headers["content-type"] == XLSX:
                    book = ZipFile(io.BytesIO(answer.content))
                    told |= secrets_in(str([book.read(part) for part in book.namelist()]))
                elif not re.search("text|json|svg", answer.headers["content-type"]):
                    told.add("a file that cannot be searched")
                if told:
                    found[route] = found.get(route, set()) | told
    return found


async def leaks_when_shut(server, routes, phone):
    """Plays a game, and returns what leaks while the room is locked, and then while it sleeps."""
    code = await server.new_room(word="", title=TITLE)
    host, *_ = phones = [await phone(server, code, name) for name in NAMES]
    await host.do("start")
    for each in phones:
        each.play(think_s=0)
    await host.sees("over")
    for each in phones:
        await each.stop_playing()
    while_open = await leaks(server, routes, code)
    assert while_open["/r/{code:path}"] == {TITLE}
    for kind in ("csv", "xlsx"):
        assert while_open["/api/rooms/{code}/games/{game}." + kind] == set(NAMES)

    await host.do("lock", locked=True)
    stranger = await phone(server, code)
    while_locked = await leaks(server, routes, code)
    await host.do("lock", locked=False)
    await until(lambda: secrets_in(str(stranger.state)))
    assert not secrets_in(str([it for it in stranger.all("state") if it["locked"]]))

    await asyncio.gather(*(each.close() for each in phones))
    await until(lambda: stranger.state["outside"] == "asleep")
    latecomer = await phone(server, code)
    while_asleep = await leaks(server, routes, code)
    assert not secrets_in(str([stranger.state, latecomer.heard]))
    return while_locked, while_asleep


async def test_no_route_tells_a_stranger_anything(serve, routes, phone):
    server = await serve(sleep_after_s=0.5)
    assert await leaks_when_shut(server, routes, phone) == ({}, {})


def plant_two_faults():
    """Pages always have the title, and the routes know nothing of sleep."""
    real = directory.read_door
    Door.public_title = property(lambda door: door.settings.title)
    directory.read_door = lambda code, _, db: real(code, 0, db)


async def test_routes_that_leak_are_caught(serve, routes, phone):
    server = await serve(sleep_after_s=0.5, prepare=plant_two_faults)
    while_locked, while_asleep = await leaks_when_shut(server, routes, phone)
    assert while_locked["/r/{code}/tv"] == {TITLE}
    assert while_asleep["/api/rooms/{code}/games/{game}"] == set(NAMES)
