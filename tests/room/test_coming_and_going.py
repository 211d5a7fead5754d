"""People drop, leave and arrive during a game."""

import pytest

from app.room.actions import seating
from app.room.timing import Timing
from tests.support.table import Table


def test_a_dropped_phone_keeps_its_seat_cards_and_letters():
    table = Table(4)
    bo = table.people[1]
    table.lose(bo).deal()
    cards = bo.cards
    bo.drop()
    assert table.of_players("away") == [False, True, False, False]
    again = table.guest(token=bo.token)
    assert (again.id, again.cards, again.me["letters"], again.me["away"]) == (
        "p2",
        cards,
        "P",
        False,
    )


def test_a_reload_shows_the_signals_so_far_and_is_never_away():
    table = Table().deal()
    ana, bo, _ = table.people
    table.signal(ana)
    before = len(table.watcher.heard)
    again = table.guest(token=bo.token)
    bo.drop()
    assert [event for event, _ in again.heard] == ["state", "hand", "table"]
    assert again.state["signalled"] == ["p1"]
    assert table.watcher.heard[before:] == []


def test_the_table_waits_20_s_for_each_absence_and_then_deals_without_them():
    table = Table(4)
    ana, _, _, di = table.people
    di.drop()
    ana.do("start")
    assert (table.state["waiting_for"], table.state["ends_in_ms"]) == (["p4"], 20_000)
    assert (table.deal().now, table.state["ranks"]) == (20_000, "A23")
    table.lose(ana).wait_for("countdown")
    assert (table.state["waiting_for"], table.state["ends_in_ms"]) == ([], 3000)
    assert table.of_players("letters") == ["P", "", "", ""]
    di.connect().drop()
    assert table.state["waiting_for"] == ["p4"]
    di.connect()
    assert "p4" in table.deal().state["dealt"]


@pytest.mark.parametrize("ended_by", ["the host", "their return", "their removal"])
def test_a_wait_that_is_cut_short_ends_in_a_countdown(ended_by):
    table = Table(4)
    ana, bo, _, di = table.people
    di.drop()
    ana.do("start")
    table.wait(10_000)
    assert bo.ask("resume") == "not_host"
    {
        "the host": lambda: ana.do("resume"),
        "their return": di.connect,
        "their removal": lambda: ana.do("kick", player="p4"),
    }[ended_by]()
    assert table.deal().now == 13_000


def test_with_fewer_than_three_it_waits_for_good_and_says_for_whom():
    table = Table()
    table.people[2].drop()
    table.people[0].do("start")
    table.wait(3_600_000)
    state = table.state
    assert (state["phase"], state["waiting_for"], state["ends_in_ms"]) == (
        "countdown",
        ["p3"],
        None,
    )
    table.people[2].connect()
    assert table.deal().now == 3_603_000


def test_bots_do_not_play_on_while_nobody_is_connected():
    table = Table(1, bots=4, timing=Timing(sleep_after_ms=float("inf")))
    table.people[0].do("start")
    table.people[0].drop()
    table.wait(3_600_000)
    assert (table.phase, table.state["round"], table.state["waiting_for"]) == (
        "countdown",
        1,
        ["p1"],
    )
    assert table.room.wake_at == float("inf")


def test_after_60_s_of_nobody_acting_it_pauses_and_any_player_resumes():
    table = Table().deal()
    table.wait(5000)
    table.people[0].do("feint")
    acted = table.now
    assert (table.wait_for("paused").now - acted, table.state["paused"]) == (60_000, "idle")
    assert table.watcher.ask("resume") == "not_seated"
    table.people[2].do("resume")
    assert table.phase == "countdown"


def test_quick_bots_do_not_run_an_idle_person_out_of_the_game():
    table = Table(1, bots=2, word="ELEPHANT", pace_s=2).deal().wait_for("paused")
    assert table.state["round"] > 1
    assert table.people[0].me["status"] == "playing"


@pytest.mark.parametrize("cause", ["pause", "restart", "leave", "kick"])
def test_a_void_round_gives_no_letter_and_is_dealt_again(cause):
    table = Table(4).deal()
    ana, bo, _, di = table.people
    void = table.state["deal"]
    if cause == "pause":
        ana.do("pause")
        assert (table.phase, bo.ask("resume")) == ("paused", "not_host")
        ana.do("resume")
    elif cause == "restart":
        table.restart()
        for guest in table.people:
            guest.connect()
    elif cause == "leave":
        di.do("leave")
    else:
        ana.do("kick", player="p4")
    state = table.deal().state
    assert (state["round"], set(table.of_players("letters"))) == (1, {""})
    assert state["ranks"] == ("A234" if cause in ("pause", "restart") else "A23")
    assert bo.ask("grab", deal=void) == "stale_deal"


def test_somebody_who_is_not_in_the_round_may_leave_without_voiding_it():
    table = Table().deal()
    deal = table.state["deal"]
    table.guest("Late").do("leave")
    assert (table.phase, table.state["deal"], table.state["departed"]) == ("round", deal, [])


def test_a_departure_that_leaves_two_ends_the_game():
    table = Table()
    table.lose(table.people[1]).deal()
    table.people[0].do("leave")
    assert (table.phase, table.state["winners"]) == ("over", ["p2", "p3"])


def test_a_race_runs_to_its_verdict_before_a_pause():
    table = Table().deal()
    ana, bo, _ = table.people
    table.signal(bo)
    ana.do("pause")
    ana.do("grab", reaction_ms=300)
    assert table.wait_for("result").result["loser"] == "p3"
    table.wait(5000)
    assert (table.phase, table.of_players("letters")) == ("paused", ["", "", "P"])


def test_a_leaver_cannot_escape_the_verdict():
    table = Table(4).deal()
    ana, bo, cy, di = table.people
    table.signal(ana)
    di.do("leave")
    assert (di.id, table.of_players("away")) == (None, [False, False, False, True])
    bo.do("grab", reaction_ms=300)
    cy.do("grab", reaction_ms=400)
    assert table.wait_for("result").result["loser"] == "p4"
    assert [player["name"] for player in table.state["departed"]] == ["Guest 4"]
    assert table.deal().state["dealt"] == ["p1", "p2", "p3"]


def test_the_winners_of_a_verdict_stand_though_one_has_left():
    table = Table(word="").deal()
    ana, bo, _ = table.people
    table.signal(ana)
    ana.do("leave")
    bo.do("grab", reaction_ms=300)
    table.wait_for("result").restart()
    assert sorted(table.wait_for("over").state["winners"]) == ["p1", "p2"]


def test_late_joiners_and_those_who_are_out_watch_and_play_in_the_next_game():
    table = Table(4, word="")
    ana, bo, *_ = table.people
    late = table.deal().guest("Late")
    assert (late.me["status"], late.ask("grab")) == ("waiting", "not_seated")
    table.lose(bo)
    bo.heard.clear()
    table.lose(ana).wait_for("over")
    assert late.all("hand") == bo.all("hand") == []
    assert table.deal().state["dealt"] == ["p1", "p2", "p3", "p4", "p5"]


@pytest.mark.parametrize("event", ["skip", "start"])
def test_with_only_bots_left_the_host_can_skip_to_the_end_or_start_again(event):
    table = Table(1, bots=5, word="", false_grab="lose").deal()
    ana = table.people[0]
    assert ana.ask(event) == "wrong_phase"
    ana.do("grab")
    table.deal()
    ana.do(event)
    if event == "skip":
        assert (table.phase, len(table.state["winners"])) == ("over", 2)
        assert table.of_players("status").count("out") == 4
    else:
        assert (table.state["game"], len(table.deal().state["dealt"])) == (2, 6)
        assert [game.game for game in table.finished] == [1]


def test_a_move_in_a_round_that_is_voided_still_counts_as_acting():
    table = Table(1, bots=5, word="ABCDEFGH").deal()
    ana = table.people[0]
    table.wait(45_000)
    table.wait_for("result").deal()
    ana.pass_card()
    ana.do("kick", player="p2")
    table.wait(55_000, until=lambda: table.phase == "paused")
    assert table.phase != "paused"


def test_a_leaver_may_come_back_under_their_name_before_the_verdict():
    table = Table(4).deal()
    di = table.people[3]
    table.signal(table.people[0])
    di.do("leave")
    di.do("join", name="Guest 4")
    assert (di.id, di.me["status"]) == ("p4", "playing")


def test_someone_who_left_a_race_is_not_waited_for_when_a_stall_voids_it():
    table = Table()
    ana, bo, cy = table.people
    table.lose(bo).deal().signal(ana)
    cy.do("leave")
    table.step(lambda room, now: room.follow_stall(10, now))
    assert (table.phase, table.state["winners"]) == ("over", ["p1", "p2"])
    assert table.of_players("id") == ["p1", "p2"]


def test_another_thread_sees_no_half_made_census(monkeypatch):
    table, seen = Table(), []
    monkeypatch.setattr(seating, "seat_the_line", lambda room, now: seen.append(room.census))
    table.guest()
    assert {census.players for census in [*seen, table.room.census]} == {3}
