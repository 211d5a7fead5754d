"""A large room does the work of many arrivals at once, and nobody is the worse for it."""

import orjson
import pytest

from app.room.limits import TO_SCREENS_PER_S
from app.room.room import CROWD, MOST_WATCHERS, SHARED_COMMIT_MS
from app.room.views.taker import SnapshotTaker
from tests.support.table import Guest, Table


@pytest.fixture
def snapshots(monkeypatch):
    taken, take = [], SnapshotTaker.take
    monkeypatch.setattr(SnapshotTaker, "take", lambda taker: taken.append(taker) or take(taker))
    return taken


def test_those_who_drop_or_return_together_share_one_snapshot(snapshots):
    room = Table(CROWD + 20, format="party").deal()
    flaky = room.people[-20:]
    for change, away in ((Guest.drop, 20), (Guest.connect, 0)):
        snapshots.clear()
        for guest in flaky:
            change(guest)
        room.wait(SHARED_COMMIT_MS)
        assert len(snapshots) == 1
        seen = {p["id"] for g in room.people[:-20] for p in g.state["players"] if p["away"]}
        assert len(seen) == away


def test_a_join_takes_one_snapshot(snapshots):
    guest = Table(3).guest()
    snapshots.clear()
    guest.do("join", name="Dan")
    assert (len(snapshots), guest.me["name"]) == (1, "Dan")


def test_someone_who_returns_to_a_crowd_has_their_hand_in_a_moment():
    room = Table(CROWD + 1, format="party").deal()
    room.people[0].drop()
    back = room.guest(token=room.people[0].token)
    room.wait(SHARED_COMMIT_MS)
    assert (back.id, back.cards) == (room.people[0].id, room.people[0].cards)


def test_someone_who_acts_on_arriving_in_a_crowd_is_first_shown_the_room():
    guest = Table(CROWD + 1, format="party").guest()
    guest.do("react", reaction="pig")
    assert [event for event, _ in guest.heard] == ["state", "reaction"]


def test_a_whole_party_and_its_watchers_can_arrive_before_anyone_has_typed_a_name():
    room = Table(0, format="party")
    guests = [room.guest() for _ in range(200 + MOST_WATCHERS - 1)]  # One watcher is there already.
    assert room.step(lambda it, now: it.connect(Guest(room, "one more"), now)) == "rate_limited"
    guests[-1].do("join", name="Ana")
    assert guests[-1].me["name"] == "Ana"


def test_a_long_line_is_seen_to_move_by_crowd():
    room = Table(13)
    waiting = [room.guest() for _ in range(17)]
    for number, guest in enumerate(waiting):
        guest.do("line_up", name=f"Waiting {number}")
    waiting[0].do("leave")
    room.wait(2000)
    assert waiting[-1].all("crowd")[-1]["place"] == 16
    assert room.host.all("crowd")[-1]["line"][0] == "Waiting 1"


def test_an_organiser_takes_no_watchers_place():
    room = Table(organised=True)
    for _ in range(MOST_WATCHERS - 1):  # One watcher is there already.
        room.guest()
    late = Guest(room, "one too many")
    assert room.step(lambda it, now: it.connect(late, now)) == "rate_limited"


def test_a_shared_screen_is_sent_no_more_reactions_than_it_can_show():
    room = Table(200, format="party")
    screen = room.guest()
    screen.do("subscribe", screen=True)
    room.host.do("start")
    for _ in range(4):
        for guest in room.people:
            guest.do("react", reaction="clap")
        room.wait(500)
    assert TO_SCREENS_PER_S <= len(screen.all("reaction")) <= 3 * TO_SCREENS_PER_S
    assert len(room.people[-1].all("reaction")) == 4 * len(room.people[-1].state["players"])


@pytest.mark.parametrize("event", ["pick_pig", "rename", "join"])
def test_no_guests_taps_make_a_full_lobby_send_over_25_megabits_a_second(event):
    room = Table(60, format="party")
    everyone = [*room.people, *(room.guest() for _ in range(240))]
    room.wait(10_000)
    guest, taken = room.people[1], 0
    for each in everyone:
        each.heard.clear()
    for number in range(50):
        fields = {"pig": number % 16, "player": guest.id, "name": f"Tap {number}"}
        taken += guest.ask(event, **fields) is None
        room.wait(100)
    sent = sum(len(orjson.dumps(each.heard)) for each in everyone)
    assert taken >= 5 and sent * 8 / 5 < 25e6


def test_passers_by_are_neither_looked_at_nor_stored_again_at_each_visit(monkeypatch):
    monkeypatch.setattr("app.room.people.roster.MOST_REMEMBERED", 200)
    room, rows_written = Table(), 0
    for number in range(600):
        before, visitor = room.stored.people, room.guest(f"Visitor {number}")
        visitor.do("leave")
        visitor.drop()
        rows_written += len(set(room.stored.people) - set(before))
    assert len(room.room.gate.passed.views) == len(room.people)
    assert rows_written < 2 * 600


def test_someone_removed_who_returns_during_a_write_is_still_outside():
    room = Table()
    removed = room.people[1]
    room.host.do("kick", player=removed.id)
    removed.drop()
    room.database_up = False
    room.host.do("pick_pig", pig=9)
    assert removed.connect().state["outside"] == "removed"


def test_a_write_that_ends_just_after_a_drop_leaves_nobody_with_stale_news():
    room = Table(CROWD + 1, format="party")
    room.database_up = False
    room.host.do("lock", locked=True)
    room.people[1].drop()
    room.database_up = True
    room.wait(0)
    assert room.of_players("away")[1]
