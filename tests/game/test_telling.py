"""A result says in what order the race ended, why it was lost, and what its loser had before."""

import pytest

from tests.support.table import Table


def race(*reactions, helped=(), table=None):
    """The first person signals, and the others grab in seat order, or never if given None."""
    table = table or Table(len(reactions) + 1)
    for player in helped:
        table.host.do("give_help", player=player, helped=True)
    first, *others = table.deal().people
    table.signal(first)
    for guest, reaction_ms in zip(others, reactions, strict=True):
        if reaction_ms is not None:
            guest.do("grab", reaction_ms=reaction_ms)
    return table.wait_for("result")


def told(table):
    result = table.result
    assert result["order"][-1] == result["loser"]
    return " ".join(result["order"]), result["why"], result["saved"], result["behind_ms"]


@pytest.mark.parametrize(
    ("reactions", "order", "why", "behind_ms"),
    [
        ((900, 300, 500), "p1 p3 p4 p2", "behind", 400),
        ((400, 501), "p1 p2 p3", "behind", 101),
        ((400, 500), "p1 p2 p3", "photo_finish", 100),
        ((401, 400), "p1 p3 p2", "photo_finish", 1),
        ((400, 400), "p1 p2 p3", "tie", 0),
        ((0, 0), "p1 p2 p3", "slowest", None),
        ((None, 400), "p1 p3 p2", "no_grab", None),
    ],
)
def test_a_race_is_told_from_the_four_to_the_loser(reactions, order, why, behind_ms):
    assert told(race(*reactions)) == (order, why, [], behind_ms)


def test_of_several_who_never_grabbed_the_loser_was_idle_longest():
    order, *rest = told(race(None, None, 400))
    assert (order.split()[:2], *rest) == (["p1", "p4"], "idle_longest", [], None)


def test_a_head_start_saved_only_those_who_were_really_slower_than_the_loser():
    table = race(900, 550, 600, helped=["p2", "p3"])
    assert told(table) == ("p1 p3 p2 p4", "others_helped", ["p2"], None)


def test_a_margin_is_given_only_if_it_is_the_gap_between_the_real_times():
    assert told(race(600, 900, helped=["p2"]))[1:] == ("slowest", [], None)
    assert told(race(400, 1200, helped=["p3"]))[1:] == ("slowest", [], None)
    assert told(race(600, 900, helped=["p2", "p3"]))[1:] == ("behind", [], 300)


def test_whoever_had_the_four_comes_before_someone_else_who_counts_nothing():
    table = Table().deal()
    ana, bo, cy = table.people
    table.signal(cy)
    ana.do("grab", reaction_ms=0)
    bo.do("grab", reaction_ms=400)
    assert told(table)[0] == "p3 p1 p2"


def test_a_round_with_no_race_keeps_its_reason():
    strict = Table(false_grab="lose").deal()
    strict.host.do("grab", reaction_ms=0)
    assert told(strict) == ("p2 p3 p1", "false_grab", [], None)

    real = Table(race="table").deal()
    real.give_four(real.people[2])
    real.people[2].do("show_four")
    real.people[2].do("name_loser", player="p1")
    assert told(real) == ("p3 p2 p1", "named", [], None)


@pytest.mark.parametrize("word", ["PIG", "सूअर", ""])
def test_the_loser_had_what_their_seat_showed_during_the_round(word):
    table = Table(4, word=word)
    loser = table.people[1]
    for _ in range(loser.me["lives"]):
        table.deal()
        shown = {it: loser.me[it] for it in ("lives", "letters")}
        assert table.lose(loser).result["loser_had"] == shown
    assert table.result["out"]


def test_a_partys_loser_had_no_letters():
    assert race(400, 500, table=Table(format="party")).result["loser_had"] is None
