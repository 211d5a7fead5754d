"""The race is between people, not phones."""

from math import inf, nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.game.race import Race
from tests.support.table import Table


def racing(people=3, **settings):
    table = Table(people, **settings).deal()
    table.signal(table.people[0])
    return table


def time_to_verdict(table):
    began = table.now
    return table.wait_for("result").now - began


def test_a_signal_is_one_small_message_and_the_same_for_everyone():
    table = Table().deal()
    everyone = [*table.people, table.watcher]
    table.give_four(table.people[0])
    for guest in everyone:
        guest.heard.clear()
    table.people[0].do("grab", reaction_ms=0)
    signal = ("signal", {"deal": table.state["deal"], "player": "p1"})
    assert [guest.heard for guest in everyone] == [[signal]] * 4


@pytest.mark.parametrize(
    ("reaction_ms", "elapsed", "counted"),
    [
        (300, 900, 300),
        (300.4, 1300, 300),
        (300, 1700, 700),
        (0, 50, 0),
        (15_000, 400, 15_000),
        *((junk, 900, 900) for junk in (None, -1, 15_001, "300", True, nan, inf, [1], 10**400)),
    ],
)
def test_what_a_grab_counts(reaction_ms, elapsed, counted):
    table = racing()
    table.wait(elapsed)
    table.people[1].do("grab", reaction_ms=reaction_ms)
    assert table.wait_for("result").result["times"]["p2"] == counted


def test_of_equal_counts_the_later_arrival_loses_and_the_first_is_safe():
    table = racing()
    table.people[2].do("grab", reaction_ms=0)
    table.people[1].do("grab", reaction_ms=0)
    assert table.result["loser"] == "p2"


@given(
    st.lists(
        st.tuples(st.integers(1, 5000), st.integers(0, 999)),
        min_size=2,
        max_size=12,
        unique_by=lambda pair: pair[0],
    )
)
def test_lag_under_a_second_never_decides_a_race(people):
    reactions = {f"p{n}": reaction for n, (reaction, _) in enumerate(people)}
    arrivals = sorted((reaction + lag, f"p{n}") for n, (reaction, lag) in enumerate(people))
    race = Race(["first", *reactions], "first", (), 1000, now=0)
    for at, player in arrivals:
        if at < race.ends_at(away=()):
            race.grab(player, reactions[player], at)
    assert race.loser(dict.fromkeys(reactions, 0), away=()) == max(reactions, key=reactions.get)


def test_a_grab_after_the_last_spoon_has_gone_can_still_win():
    table = racing()
    table.wait(500)
    table.people[1].do("grab", reaction_ms=500)
    table.wait(400)
    table.people[2].do("grab", reaction_ms=300)
    assert table.result["loser"] == "p2"


def test_the_verdict_falls_once_the_last_can_no_longer_win():
    table = racing()
    table.people[1].do("grab", reaction_ms=400)
    assert time_to_verdict(table) == 1400
    assert (table.result["loser"], table.result["reason"]) == ("p3", "no_grab")
    assert table.result["times"]["p3"] is None


def test_after_15_s_whoever_has_done_nothing_for_longest_loses():
    table = racing(4)
    table.wait(100)
    table.people[1].pass_card()
    table.people[3].do("feint")
    assert time_to_verdict(table) == 14_900
    assert table.of_players("letters") == ["", "", "P", ""]


def test_nobody_waits_past_the_allowance_for_several_who_are_away():
    table = racing(4)
    table.people[1].do("grab", reaction_ms=900)
    table.people[2].drop()
    table.people[3].drop()
    assert time_to_verdict(table) == 1000
    assert sorted(table.of_players("letters")) == ["", "", "", "P"]


def test_a_false_grab_freezes_and_each_try_starts_it_again():
    table = Table().deal()
    ana, bo, _ = table.people
    bo.do("grab", reaction_ms=0)
    assert (bo.hand["frozen_ms"], table.watcher.all("signal")) == (2000, [])
    table.signal(ana)
    table.wait(1999)
    assert bo.ask("grab", reaction_ms=1) == "frozen"
    table.wait(1999)
    assert bo.ask("grab", reaction_ms=1) == "frozen"
    table.wait(2000)
    bo.do("grab", reaction_ms=1)


def test_with_lose_a_false_grab_loses_the_round_at_once():
    table = Table(false_grab="lose").deal()
    table.people[1].do("grab", reaction_ms=0)
    result = table.result
    assert (result["loser"], result["reason"], result["first"]) == ("p2", "false_grab", None)


@pytest.mark.parametrize("false_grab", ["freeze", "lose"])
@pytest.mark.parametrize("every_ms", [50, 400, 1900])
def test_hammering_from_the_deal_on_never_pays(false_grab, every_ms):
    table = Table(1, bots=3, false_grab=false_grab, pace_s=2).deal()
    while table.phase == "round":
        table.people[0].ask("grab", reaction_ms=0)
        table.wait(every_ms)
    assert table.result["loser"] == "p1"


def test_a_feint_is_shown_to_everyone_once_in_3_s_and_does_nothing_else():
    table = Table().deal()
    ana, bo, _ = table.people
    ana.do("feint")
    table.wait(2999)
    assert ana.ask("feint") == "rate_limited"
    bo.do("feint")
    table.wait(1)
    ana.do("feint")
    assert [feint["player"] for feint in table.watcher.all("feint")] == ["p1", "p2", "p1"]
    assert (table.round.race, ana.hand["frozen_ms"]) == (None, 0)


def test_a_freeze_and_a_feints_recharge_run_on_through_a_short_stall():
    table = Table().deal()
    ana, bo, cy = table.people
    ana.do("feint")
    table.wait(1000)
    bo.do("grab")
    cy.do("grab")
    table.step(lambda room, now: room.follow_stall(1.5, now))
    table.wait(499)
    assert (ana.ask("feint"), bo.ask("grab")) == ("rate_limited", "frozen")
    table.wait(1)
    ana.do("feint")
    cy.do("grab")


def helping(player):
    table = Table()
    table.people[0].do("give_help", player=player, helped=True)
    return table.deal()


def test_a_little_help_takes_500_ms_off_and_the_result_shows_it():
    table = helping("p3")
    table.signal(table.people[0])
    table.people[1].do("grab", reaction_ms=500)
    table.people[2].do("grab", reaction_ms=900)
    result = table.result
    assert (result["loser"], result["times"]["p3"], result["helped"]) == ("p2", 400, ["p3"])


def test_the_verdict_waits_500_ms_longer_for_them():
    table = helping("p3")
    table.signal(table.people[0])
    table.people[1].do("grab", reaction_ms=400)
    assert time_to_verdict(table) == 1900


def test_their_time_to_pass_doubles():
    table = helping("p3")
    table.wait(11_999)
    assert table.round.hands["p3"].passes == 0
    table.wait(1)
    assert table.round.hands["p3"].passes == 1
