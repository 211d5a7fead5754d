"""Rule 48."""

import pytest

from tests.support.table import Table


def race(table, *reactions):
    """Guest 1 signals, and the others react in these times."""
    table.deal().signal(table.people[0])
    for guest, reaction_ms in zip(table.people[1:], reactions, strict=False):
        guest.do("grab", reaction_ms=reaction_ms)
    return table.wait_for("result").of_players("head_start_ms")


@pytest.mark.parametrize(("slow", "earned"), [(400, 100), (401, 200), (900, 600), (9000, 2000)])
def test_the_loser_earns_their_margin_rounded_up_and_a_little_more(slow, earned):
    assert race(Table(catch_up=True), 400, slow) == [0, 0, earned]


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


def test_the_verdict_waits_for_a_head_start():
    table = Table(catch_up=True)
    race(table, 400, 900)
    table.deal().signal(table.people[0])
    table.people[1].do("grab", reaction_ms=400)
    table.wait(1999)
    table.people[2].do("grab", reaction_ms=950)
    assert table.result["loser"] == "p2"


def test_nothing_is_earned_without_a_grab_or_without_the_setting():
    assert race(Table(catch_up=True), 400) == race(Table(), 400, 900) == [0, 0, 0]
