"""A room's work follows what changed, and no message grows with the room. Nothing is timed."""

from collections import Counter
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import orjson
import pytest

from app.game.cards import LARGEST_PARTY
from app.room.room import MOST_WATCHERS, SHARED_COMMIT_MS
from app.room.views import public
from app.room.views.personal import PersonalViews
from tests.support.hall import SETTLES_MS, Hall
from tests.support.table import Guest

FEW, MANY = 64, 640  # Both make tables of eight.


def spy(owner, name):
    return patch.object(owner, name, autospec=True, side_effect=getattr(owner, name))


@contextmanager
def counted(hall, number):
    """Counts what is remade, stored and sent, and notes any of it beyond this table."""
    work, before = SimpleNamespace(), hall.stored
    with (
        spy(public, "table_part") as tables,
        spy(public.Players, "_view_of") as players,
        spy(PersonalViews, "of") as views,
        spy(Guest, "hear") as heard,
    ):
        yield work
    # The crowd's figures go round by their own clock.
    sent = [call.args[:2] for call in heard.call_args_list if call.args[1] != "crowd"]
    people = [call.args[1].id for spied in (players, views) for call in spied.call_args_list]
    written = set(hall.stored.people) - set(before.people)
    people += [it.id for it in written]
    at_the_table = {None, "", *(guest.id for guest in hall.tables[number])}
    work.tables = {call.args[2] for call in tables.call_args_list}
    work.told = {guest.state["table_no"] for guest, _ in sent}
    work.outsiders = set(people) - at_the_table
    work.amount = Counter(
        [event for _, event in sent],
        tables_made=tables.call_count,
        players_made=players.call_count,
        views_made=views.call_count,
        people_written=len(written),
        results_written=len(hall.stored.results) - len(before.results),
    )


def work_of_each_change(size):
    hall, work = Hall(size).deal(), {}
    hall.race(hall.tables[2])  # A game's first result takes a right from every stand-in.
    guests = hall.tables[5]
    with counted(hall, 5) as work["a verdict"]:
        hall.race(guests)
    with counted(hall, 5) as work["a tap on Ready"]:
        guests[0].do("ready")
    for guest in guests[1:]:
        guest.do("ready")
    hall.wait(0)
    assert guests[0].state["phase"] == "countdown"
    with counted(hall, 5) as work["a deal"]:
        hall.wait(hall.timing.countdown_ms)
    assert guests[0].state["phase"] == "round"
    with counted(hall, 5) as work["a drop"]:
        next(guest for guest in guests if guest is not hall.host).drop()
        hall.wait(SHARED_COMMIT_MS)
    hall.people.append(hall.guest("Early"))  # The first table takes one, and the second the next.
    with counted(hall, 2) as work["an arrival"]:
        hall.people.append(hall.guest("Late"))
    return work


@pytest.fixture(scope="module")
def work():
    return {size: work_of_each_change(size) for size in (FEW, MANY)}


CHANGES = {"a verdict": 5, "a tap on Ready": 5, "a deal": 5, "a drop": 5, "an arrival": 2}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_remakes_and_tells_only_its_own_table(work, change):
    done, table = work[MANY][change], CHANGES[change]
    assert (done.tables, done.told, done.outsiders) == ({table}, {table}, set())


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_is_the_same_work_in_ten_times_the_party(work, change):
    assert work[MANY][change].amount == work[FEW][change].amount
    assert work[FEW][change].amount["state"] > 0


def largest_messages(size):
    """Plays from the lobby to the podium, and gives the bytes of the largest of each kind."""
    hall = Hall(0, organised=True, heats=2, teams=["Reds", "Blues"])
    screen = hall.screen()
    hall.organiser.do("subscribe")
    hall.people += (hall.guest(f"Guest {number:04}") for number in range(size))
    # The screen and the hall's own watcher take two of the watchers' places.
    watchers = [hall.guest() for _ in range(max(50, MOST_WATCHERS * size // LARGEST_PARTY) - 2)]
    hall.wait(SETTLES_MS)
    for _ in range(2 * hall.state["rounds_per_heat"]):
        hall.play_a_round()
    hall.wait_for("over").wait(SETTLES_MS)
    largest = Counter()
    for guest in (hall.organiser, screen, watchers[0], *hall.people):
        for event, data in guest.heard:
            largest[event] = max(largest[event], len(orjson.dumps(data)))
    return largest


# Each is about a tenth above the largest in a party of 100, since ids and places get longer.
BOUNDS = {"state": 8800, "crowd": 1000, "standings": 1700, "roster": 16_000, "overview": 12_000}


@pytest.mark.parametrize("size", [100, pytest.param(LARGEST_PARTY, marks=pytest.mark.full)])
def test_no_message_outgrows_its_bound_from_the_lobby_to_the_podium(size):
    largest = largest_messages(size)
    assert largest.keys() == {*BOUNDS, "hand", "table", "signal"}
    assert {it: size for it, size in largest.items() if size > BOUNDS.get(it, 200)} == {}
