"""Head starts."""

import pytest

from tests.support.table import Table


def race(table, *reactions):
    """Guest 1 signals, and the others react in these times."""
    table.deal().signal(table.people[0])
    for guest, reaction_ms in zip(table.people[1:], reactions, strict=False):
        guest.do("grab", reaction_ms=reaction_ms)
    return table.wait_for("result").of_players("head_start_ms")


@pytest.mark.parametrize(("slow", "earned"), [(400, 100), (401, 200), (900, 600), (9000, 3000)])
def test_the_loser_earns_their_margin_rounded_up_and_a_little_more(slow, earned):
    assert race(Table(catch_up=True), 400, slow) == [0, 0, earned]


@pytest.mark.parametrize(
    ("reactions", "earned"),
    [((300, 500, 1400, 1500), 1100), ((300, 400, 700, 1400, 1500), 1200), ((300, 900, 1000), 800)],
)
def test_the_margin_is_to_the_lower_middle_of_the_other_racers(reactions, earned):
    table = Table(len(reactions) + 1, catch_up=True)
    assert race(table, *reactions) == [0] * len(reactions) + [earned]


def test_head_starts_add_up_come_off_the_count_and_outlive_a_restart_but_not_the_game():
    table = Table(catch_up=True, word="ELEPHANT")
    race(table, 400, 900)
    table.restart()
    for guest in table.people:
        guest.connect()
    assert race(table, 400, 1250) == [0, 0, 1000]
    result = table.result
    assert (result["times"]["p3"], result["head_starts"], result["helped"]) == (
        650,
        {"p3": 600},
        [],
    )
    table.host.do("end_game")
    assert table.deal().of_players("head_start_ms") == [0, 0, 0]


@pytest.mark.parametrize(("slow", "earned"), [(400, 300), (1000, 900)])
def test_the_margin_is_measured_before_counts_are_floored(slow, earned):
    table = Table(catch_up=True)
    for guest in table.people[1:]:
        table.host.do("give_help", player=guest.id, helped=True)
    assert race(table, 200, slow) == [0, 0, earned]


def test_the_verdict_waits_for_a_head_start():
    table = Table(catch_up=True)
    race(table, 400, 900)
    table.deal().signal(table.people[0])
    table.people[1].do("grab", reaction_ms=400)
    table.wait(1999)
    table.people[2].do("grab", reaction_ms=950)
    assert table.result["loser"] == "p2"


def test_nothing_is_earned_without_taking_part_or_without_the_setting():
    assert race(Table(catch_up=True), 400) == race(Table(), 400, 900) == [0, 0, 0]


@pytest.mark.parametrize(("here", "verdict_ms", "earned"), [(True, 3400, 500), (False, 1400, 0)])
def test_someone_who_plays_and_misses_the_race_is_waited_for_and_helped(here, verdict_ms, earned):
    table = Table(catch_up=True).deal()
    first, quick, slow = table.people
    slow.pass_card()
    table.signal(first)
    began = table.now
    quick.do("grab", reaction_ms=400)
    if not here:
        slow.drop()
    table.wait_for("result")
    assert (table.now - began, table.result["reason"]) == (verdict_ms, "no_grab")
    table.restart()
    assert table.of_players("head_start_ms") == [0, 0, earned]


def test_a_child_who_is_over_a_second_slower_than_everyone_stops_losing():
    table, losers = Table(5, catch_up=True, format="party", heats=3), []
    first, *others, child = table.people
    for _ in range(4):
        table.deal().signal(first)
        table.wait(500)
        for guest in others:
            guest.do("grab", reaction_ms=500)
        table.wait(1200)
        child.do("grab", reaction_ms=1700)
        losers.append(table.result["loser"] == child.id)
    assert losers == [True, False, False, False]


@pytest.mark.parametrize("order", [1, -1])
def test_counts_that_are_both_shown_as_0_are_not_settled_by_lag(order):
    table = Table()
    first, quick, slow = table.people
    for guest in (quick, slow):
        table.host.do("give_help", player=guest.id, helped=True)
    table.deal().signal(first)
    for guest, reaction_ms in [(quick, 300), (slow, 400)][::order]:
        guest.do("grab", reaction_ms=reaction_ms)
    assert (table.result["loser"], set(table.result["times"].values())) == (slow.id, {0})
