"""A large room does the work of many arrivals at once, and nobody is the worse for it."""

from collections import Counter

import orjson
import pytest

from app.game.cards import LARGEST_PARTY, MOST_BOTS
from app.room.actions.seating import LONGEST_LINE
from app.room.limits import TO_SCREENS_PER_S
from app.room.room import CROWD, MOST_WATCHERS, SHARED_COMMIT_MS
from app.room.timing import Timing
from app.room.views.broadcaster import CROWD_AT_A_TIME, CROWD_SLOWEST_MS
from app.room.views.feed import COUNTS_WITHIN_MS, HALL, POLLED_IN_A_HALL_MS
from app.room.views.taker import SnapshotTaker
from tests.support.hall import SETTLES_MS, Hall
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
    # One watcher is there already.
    guests = [room.guest() for _ in range(LARGEST_PARTY + MOST_WATCHERS - 1)]
    assert room.step(lambda it, now: it.connect(Guest(room, "one more"), now)) == "room_full"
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
    assert room.step(lambda it, now: it.connect(late, now)) == "room_full"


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


def test_a_full_line_says_so_until_somebody_in_it_has_gone():
    room = Table(13)
    room.watcher.drop()
    line = [room.guest() for _ in range(LONGEST_LINE)]
    for number, guest in enumerate(line):
        guest.do("line_up", name=f"Waiting {number}")
    line[0].drop()
    late = room.guest()
    assert late.ask("line_up", name="Late") == "room_full"
    room.wait(room.timing.away_wait_ms + SHARED_COMMIT_MS)
    late.do("line_up", name="Late")


def test_a_party_takes_only_so_many_bots_and_still_has_seats_for_people():
    room = Table(0, organised=True, format="party")
    assert room.host.send(f'["fill_bots", {{"seats": {MOST_BOTS + 1}}}]') == "bad_request"
    room.host.do("fill_bots", seats=MOST_BOTS - 1)
    room.guest("Ana")
    room.host.do("add_bot")
    assert room.host.ask("add_bot") == "room_full"
    assert room.guest("Bo").state["people"] == MOST_BOTS + 2


def bytes_as_a_line_drops(length):
    room = Table(1, bots=12)
    line = [room.guest() for _ in range(length)]
    for number, guest in enumerate(line):
        guest.do("line_up", name=f"Waiting {number}")
    room.wait(10_000)
    for guest in (room.host, *line):
        guest.heard.clear()
    for guest in line:  # Each drop has a commit to itself, and so has each going.
        guest.drop()
        room.wait(SHARED_COMMIT_MS)
    room.wait(room.timing.away_wait_ms + SETTLES_MS)
    assert room.host.state["line_length"] == 0
    return sum(len(orjson.dumps(it)) for guest in (room.host, *line) for it in guest.heard)


def test_ten_times_the_line_costs_at_most_ten_times_the_bytes_as_it_drops():
    assert 0 < bytes_as_a_line_drops(240) <= 10 * bytes_as_a_line_drops(24)


def test_news_of_the_crowd_goes_round_in_turns_and_the_host_and_a_screen_wait_for_none():
    hall = Hall(3 * CROWD_AT_A_TIME, organised=True)
    hall.organiser.drop()
    hall.organiser.connect()  # So their turn would come last, with the screen's.
    screen = hall.screen()
    hall.wait(10_000)
    hall.people[-1].do("warm_up")
    knowing = []
    for ms in (0, CROWD_SLOWEST_MS, CROWD_SLOWEST_MS, CROWD_SLOWEST_MS):
        hall.wait(ms)
        assert hall.organiser.state["warmed_up"] == screen.state["warmed_up"] == 1
        knowing.append(sum(guest.state["warmed_up"] for guest in hall.people))
    assert knowing[0] <= CROWD_AT_A_TIME + 1 and knowing[1] <= 2 * CROWD_AT_A_TIME + 1
    assert knowing[-1] == len(hall.people)


def test_a_crowd_that_never_stops_changing_still_reaches_every_guest():
    hall = Hall(3 * CROWD_AT_A_TIME)
    hall.wait(10_000)
    for number in range(10):
        hall.guest(f"Late {number}")
        hall.wait(CROWD_SLOWEST_MS / 2)
    assert min(guest.state["people"] for guest in hall.people) > len(hall.people)


def test_ranks_leaders_and_teams_settle_to_the_true_ones():
    hall = Hall(2 * CROWD_AT_A_TIME, teams=["Reds", "Blues"], timing=Timing(result_ms=60_000))
    for guests in hall.deal().tables.values():
        hall.race(guests)
        hall.wait(30)
    party = hall.room.play.format
    true = party.scoreboard
    assert any(guest.state["rank"] != true.rank(guest.id) for guest in hall.people)
    hall.wait(5 * CROWD_SLOWEST_MS)
    assert Counter(row["points"] for row in true.rows) == {3: 25, 1: 150, 0: 25}
    teams = [team._asdict() for team in true.teams]
    for guest in hall.people:
        shown = guest.state["rank"], guest.state["leaders"], guest.state["teams"]
        assert shown == (true.rank(guest.id), true.rows[:5], teams)


class Polling(Guest):
    polls = True


@pytest.mark.parametrize(
    ("people", "within_ms"), [(HALL, COUNTS_WITHIN_MS), (HALL + 1, POLLED_IN_A_HALL_MS)]
)
def test_in_a_hall_a_phone_that_polls_gets_the_counts_less_often_and_all_else_at_once(
    people, within_ms
):
    hall = Hall(people)
    polling = Polling(hall, "a phone that polls").connect()
    guests = hall.deal().tables[1]
    for guest in guests:
        guest.pass_card()
    guests[0].do("feint")
    assert len(polling.all("feint")) == 1
    began = hall.now
    for watcher, ms in ((hall.watcher, COUNTS_WITHIN_MS), (polling, within_ms)):
        hall.wait(5000, until=lambda it=watcher: any(it.table["passes"]))
        assert (hall.now - began, watcher.table["passes"]) == (ms, [1] * len(guests))


def test_a_reaction_names_its_sender_for_a_screen_that_does_not_know_them():
    hall = Hall(20)
    screen = hall.screen(page=None)
    for guest in (hall.people[-1], hall.watcher):
        guest.do("react", reaction="pig")
    assert [it["name"] for it in screen.all("reaction")] == ["Guest 20", None]
