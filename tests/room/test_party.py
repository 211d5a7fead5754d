"""A party, in a room with no sockets."""

from collections import Counter

import pytest

from app.game.cards import LARGEST_PARTY
from tests.support import invariants
from tests.support.table import Table


def party(people=4, **settings):
    return Table(people, format="party", **settings)


def at_tables(room):
    tables = {}
    for guest in room.people:
        if guest in room.connected and guest.id in guest.state["dealt"]:
            tables.setdefault(guest.state["table_no"], []).append(guest)
    return [tables[number] for number in sorted(tables)]


def race(room, guests):
    """The first of them signals, and the last loses."""
    room.signal(guests[0])
    for number, guest in enumerate(guests[1:]):
        guest.do("grab", reaction_ms=300 + 100 * number)


def play_round(room):
    for guests in at_tables(room.deal()):
        race(room, guests)
    return room


def play_heat(room):
    for _ in range(3):
        play_round(room)
    return room.wait_for("standings")


def points(room):
    return [guest.state["me"]["points"] for guest in room.people]


def come_back(room, guests):
    room.restart()
    for guest in guests:
        guest.connect()


def test_first_scores_three_the_loser_nothing_and_the_last_round_double():
    room = play_round(party(heats=1))
    assert room.result["points"] == {"p1": 3, "p2": 1, "p3": 1, "p4": 0}
    assert (room.state["stakes"], play_round(room).state["stakes"]) == (
        [],
        ["double", "match_point"],
    )
    assert play_round(room).result["points"] == {"p1": 6, "p2": 2, "p3": 2, "p4": 0}
    assert (points(room), room.result["final"]) == ([12, 4, 4, 0], True)
    assert (room.wait_for("over").state["winners"], room.people[0].me["wins"]) == (["p1"], 1)
    assert [(game.game, game.format, game.winners) for game in room.finished] == [
        (1, "party", ["p1"])
    ]


def test_those_who_never_grab_score_nothing_and_a_false_grab_only_freezes():
    room = party(5, false_grab="lose").deal()
    room.people[1].do("grab")
    assert (room.phase, room.people[1].hand["frozen_ms"]) == ("round", 2000)
    race(room, room.people[2:])
    assert points(room.wait_for("result")) == [0, 0, 3, 1, 1]


def test_seats_are_shuffled_for_every_deal():
    room, rings = party(6), set()
    for _ in range(5):
        dealt = room.deal().state["dealt"]
        assert room.of_players("id") == dealt
        start = dealt.index("p1")
        rings.add((*dealt[start:], *dealt[:start]))
        race(room, room.people)
    assert len(rings) >= 4


@pytest.mark.parametrize(
    ("people", "sizes"), [(13, {13: 1}), (14, {7: 2}), (17, {6: 2, 5: 1}), (200, {8: 25})]
)
def test_tables_are_as_few_and_as_even_as_they_can_be(people, sizes):
    room = party(people).deal()
    room.wait(0)  # The tables are dealt a few at a time, at one moment.
    assert Counter(map(len, at_tables(room))) == sizes
    for guest in room.people:
        invariants.check_state(guest.state)
        assert guest.hand["deal"] == guest.state["deal"]


def test_after_the_first_heat_equals_meet():
    room = play_heat(party(24)).deal()
    scores = [[guest.state["me"]["points"] for guest in guests] for guests in at_tables(room)]
    assert min(scores[0]) >= max(scores[1]) and min(scores[1]) >= max(scores[2])
    assert (room.state["heat"], room.state["round"], room.state["tables"]) == (2, 4, 3)


def test_a_table_hears_nothing_of_another():
    room = party(14).deal()
    first, second = at_tables(room)
    first[0].heard.clear()
    second[0].do("feint")
    race(room, second)
    room.wait(900)
    assert first[0].heard == []
    assert first[0].ask("grab", deal=second[0].state["deal"]) == "stale_deal"


def test_a_quick_table_sees_the_standings_until_the_last_has_finished():
    room = play_round(play_round(party(14))).deal()
    quick, slow = at_tables(room)
    race(room, quick)
    room.wait(20_000)
    state = quick[0].state
    assert (state["phase"], state["wait"], state["ends_in_ms"]) == ("standings", "tables", None)
    assert (state["tables_playing"], state["rank"]["place"], quick[0].all("standings")) == (
        1,
        1,
        [],
    )
    race(room, slow)
    room.wait(5000)
    assert (quick[0].state["ends_in_ms"], slow[0].state["phase"]) == (5000, "standings")
    (standings,) = slow[-1].all("standings")
    assert [row["place"] for row in standings["top"]] == [1, 1, 3, 3, 5, 5, 7, 7, 9, 9]
    assert (standings["heat"], standings["you"]["place"], standings["you"]["points"]) == (1, 13, 0)
    assert room.deal().guest().all("standings") == [{**standings, "you": None, "before": []}]


def test_a_pause_stops_every_table_and_the_standings():
    room = party(14).deal()
    racing, passing = at_tables(room)
    room.signal(racing[0])
    room.host.do("pause")
    assert (racing[0].state["phase"], passing[0].state["phase"]) == ("round", "paused")
    room.wait(60_000)
    assert (racing[0].state["round"], passing[0].state["round"]) == (2, 1)
    room.host.do("resume")

    room = play_heat(party())
    room.host.do("pause")
    room.wait(60_000)
    room.host.do("resume")
    assert (room.phase, room.state["heat"], room.state["ends_in_ms"]) == ("standings", 1, 5000)


@pytest.mark.parametrize(("pace_s", "lasts_ms"), [(4, 60_000), (10, 100_000), (30, 300_000)])
def test_a_round_with_no_signal_is_called_off_and_counts(pace_s, lasts_ms):
    room = party(14, pace_s=pace_s).deal()
    for _ in range(lasts_ms // 20_000):
        assert room.phase == "round"
        at_tables(room)[1][0].do("feint")  # One table's stirring keeps the whole room from pausing.
        room.wait(19_999)
    assert room.phase == "round"
    room.wait(lasts_ms // 20_000)
    assert (room.phase, room.state["round"], room.result) == ("countdown", 2, None)
    assert [news["kind"] for news in room.state["news"]] == ["called_off"]
    come_back(room, room.people)
    assert (room.deal().state["round"], set(points(room))) == (2, {0})
    room.wait(60_000)
    assert room.state["paused"] == "idle"


def test_an_idle_table_does_not_pause_those_who_are_waiting_for_it():
    room = party(14, heats=2)
    quick, _ = at_tables(room.deal())
    for _ in range(3):
        race(room.deal(), quick)
    room.wait(200_000, until=lambda: room.state["heat"] == 2)
    assert (room.state["heat"], room.state["paused"]) == (2, None)
    assert room.wait_for("paused", within=65_000).state["paused"] == "idle"


def test_a_leaver_voids_only_their_own_table_and_has_their_points_on_returning():
    room = play_round(party(14)).deal()
    (leaver, *mates), others = at_tables(room)
    before = leaver.id, others[0].state["deal"]
    leaver.do("leave")
    assert (mates[0].state["phase"], mates[0].state["round"]) == ("countdown", 2)
    leaver.do("join", name="Back again")
    assert (leaver.id, others[0].state["deal"], leaver.me["points"]) == (*before, 3)


@pytest.mark.parametrize("rounds_played", [0, 1])
def test_whoever_voids_a_round_twice_by_leaving_sits_it_out(rounds_played):
    room = party(5)
    for _ in range(rounds_played):
        play_round(room)
    pest, dealt_in = room.people[-1], []
    for _ in range(3):
        room.deal()
        dealt_in.append(pest.id in room.state["dealt"])
        pest.do("leave")
        pest.do("join", name="Pest")
    assert (dealt_in, room.phase) == ([True, True, False], "round")
    assert play_round(room).deal().state["round"] == rounds_played + 2
    assert pest.id in room.state["dealt"]


def test_bots_without_a_place_make_up_three():
    room = party(3, heats=1)
    room.people[2].drop()
    room.wait(20_000)
    room.host.do("start")
    room.wait(3000)
    assert (room.phase, sorted(room.of_players("filler"))) == ("round", [False, False, True])
    assert room.state["people"] == 3
    for _ in range(3):
        race(room.deal(), room.people[:2])
        room.wait_for("result")
    room.wait_for("over")
    assert [row["id"] for row in room.watcher.all("standings")[0]["top"]] == ["p1", "p2"]
    invariants.check_state(room.state)


def test_after_a_restart_everyone_has_time_to_return_and_only_the_round_is_lost():
    room = play_round(party(14)).deal()
    before, tables = points(room), at_tables(room)
    room.restart()
    room.wait(600_000)
    assert (room.phase, room.state["wait"]) == ("countdown", "anybody")
    for guest in room.people:
        guest.connect()
        room.wait(1000)
    room.wait(3000)
    assert (points(room), at_tables(room), room.state["round"]) == (before, tables, 2)


def test_after_a_restart_in_the_standings_the_next_heat_waits_for_everyone():
    room = play_heat(party(14))
    come_back(room, room.people[:3])
    room.wait(15_000)
    for guest in room.people[3:]:
        assert guest.connect().state["phase"] == "standings"
    assert [len(guests) for guests in at_tables(room.deal())] == [7, 7]


def test_a_latecomer_joins_the_smallest_table_or_else_the_next_heat():
    room = party(15).deal()
    late = room.guest("Late")
    assert (late.state["table_no"], late.all("hand")) == (2, [])
    room.people.append(late)
    play_round(room).deal()
    assert late.id in late.state["dealt"]
    play_round(room).deal()
    room.people.append(later := room.guest("Later"))
    play_round(room).wait_for("standings").deal()
    assert (later.id in later.state["dealt"], later.state["tables"]) == (True, 3)


def test_a_latecomer_has_the_chair_of_someone_who_left_a_full_table():
    room = play_round(party(13))
    leaver = room.people[1]
    leaver.do("leave")
    late = room.guest("Late")
    leaver.do("join", name="Back again")
    dealt = room.deal().state["dealt"]
    assert (len(dealt), late.id in dealt, leaver.id in dealt) == (13, True, False)
    assert leaver.state["me"]["points"] == 1


def test_a_party_that_is_dealt_while_every_phone_is_cut_off_has_a_seat_for_everyone():
    room = party(30, organised=True)
    for guest in room.people:
        guest.drop()
    room.organiser.do("start")
    for guest in room.people:
        room.wait(500)
        guest.connect()
    room.wait(3000)
    assert sorted(map(len, at_tables(room))) == [7, 7, 8, 8]


def test_nobody_is_put_out_of_a_party():
    room = play_round(party(5))
    room.people[1].drop()
    assert room.host.ask("put_out", player="p2") == "wrong_phase"
    assert "put_out" not in room.host.state["may"] and not any(room.of_players("can_put_out"))


def test_someone_who_is_removed_has_no_place_until_they_are_let_back_in():
    room = party(5, heats=1)
    leader = room.people[1]
    race(room.deal(), [leader, *room.people[2:], room.host])
    room.host.do("kick", player="p2")
    assert (room.people[2].state["rank"]["place"], room.host.state["rank"]["placed"]) == (1, 4)
    room.host.do("readmit", player="p2")
    assert leader.state["rank"]["place"] == 1
    room.host.do("kick", player="p2")
    play_round(play_round(room)).wait_for("over")
    top = room.watcher.all("standings")[0]["top"]
    assert [row["id"] for row in top if row["place"] == 1] == room.state["winners"] == ["p1"]
    assert [row["id"] for row in top] == ["p1", "p3", "p4", "p5"]


def test_leaving_and_coming_back_is_no_way_to_play_at_two_tables():
    room = play_round(party(14)).deal()
    quick, _ = at_tables(room)
    for _ in range(2):
        race(room, quick)
        room.wait(8000)
    quick[0].do("leave")
    quick[0].do("join", name="Hopeful")
    assert (quick[0].state["table_no"], quick[0].state["phase"]) == (1, "standings")


def test_one_more_than_the_largest_party_is_told_why_not_and_can_watch():
    room = party(LARGEST_PARTY)
    extra = room.guest()
    assert extra.ask("join", name="One more") == "room_full"
    room.wait(10_000)
    assert (extra.state["people"], len(room.people[-1].state["players"])) == (LARGEST_PARTY, 13)
    assert len({guest.me["pig"] for guest in room.people[:16]}) == 16
    assert room.deal() and extra.table["deal"] == room.state["deal"]


def test_what_a_phone_hears_in_the_lobby_does_not_grow_with_the_party():
    def heard_by_each(people):
        room = party(0)
        for number in range(people):
            room.people.append(room.guest(f"Guest {number}"))
            room.wait(200)
        return sum(len(repr(guest.heard)) for guest in room.people) / people

    assert heard_by_each(200) < heard_by_each(20)


def test_the_lobby_after_a_party_does_not_list_those_who_go_home():
    room = play_round(party(20))
    room.host.do("end_game")
    for guest in room.people[10:]:
        guest.do("leave")
    assert (room.state["departed"], sum(not it.has_left for it in room.stored.people)) == ([], 10)


def test_going_back_to_knockout_puts_those_past_thirteen_in_line():
    room = party(20, bots=1)
    room.people[1].do("pick_pig", pig=0)
    room.host.do("use_preset", preset="pig")
    assert room.of_players("id") == [f"p{number}" for number in range(1, 14)]
    assert room.state["line"] == [f"Guest {number}" for number in range(14, 21)]
    invariants.check_state(room.state)
    room.host.do("use_preset", preset="family")
    assert all(guest.id for guest in room.people)
    assert [it["preset"] for it in room.state["presets"] if it["chosen"]] == ["family"]


def test_a_shared_screen_gets_everyone_and_every_table_but_no_hint_of_a_signal():
    room = party(30)
    screen = room.guest()
    screen.do("subscribe", screen=True)
    room.deal().wait(1000)
    roster, overview = screen.all("roster")[-1], screen.all("overview")[-1]
    assert Counter(person["table_no"] for person in roster["people"]) == {1: 8, 2: 7, 3: 8, 4: 7}
    assert ([it["phase"] for it in overview["tables"]], roster["watching"]) == (["round"] * 4, [])
    screen.heard.clear()
    guests = at_tables(room)[2]
    room.signal(guests[0])
    room.wait(1000)
    assert screen.heard == []
    room.wait(15_000)
    assert screen.all("overview")[-1]["tables"][2]["result"]["first"] == guests[0].id
    assert screen.all("roster")[-1]["people"][0]["id"] == guests[0].id
