"""The card game."""

import pytest

from app.game.cards import SUITS
from tests.support.table import Table


def test_three_to_thirteen_play():
    table = Table(2)
    assert table.people[0].ask("start") == "too_few_players"
    table = Table(13)
    assert table.guest().ask("join", name="One more") == "room_full"
    assert table.people[0].ask("add_bot") == "room_full"
    assert len(table.deal().state["dealt"]) == 13


def test_the_deck_has_one_rank_for_each_player():
    table = Table(5).deal()
    dealt = sorted(card for guest in table.people for card in guest.cards)
    assert table.state["ranks"] == "A2345"
    assert dealt == sorted(rank + suit for rank in "A2345" for suit in SUITS)


def test_a_card_goes_to_the_next_in_the_ring_who_must_pass_before_picking_up():
    table = Table(3).deal()
    ana, _, cy = table.people
    card = cy.cards[0]
    cy.pass_card(card)
    assert card not in ana.cards
    ana.pass_card()
    assert ana.cards[0] == card


@pytest.mark.parametrize("variant", ["spoons", "pig", "tongue"])
def test_a_four_may_signal_in_every_variant(variant):
    table = Table(variant=variant).deal()
    table.signal(table.people[1])
    assert table.watcher.all("signal") == [{"deal": table.state["deal"], "player": "p2"}]


def test_after_a_signal_anyone_may_grab_and_the_last_loses():
    table = Table().deal()
    ana, bo, cy = table.people
    table.signal(bo)
    cy.do("grab", reaction_ms=400)
    assert cy.ask("grab", reaction_ms=1) == "already_grabbed"
    ana.do("grab", reaction_ms=500)
    assert table.result == {
        "deal": table.state["deal"],
        "loser": "p1",
        "reason": "slowest",
        "out": False,
        "final": False,
        "first": "p2",
        "four": "A",
        "times": {"p1": 500, "p2": 0, "p3": 400},
        "reactions": {"p1": 500, "p2": 0, "p3": 400},
        "helped": [],
        "head_starts": {},
        "points": {},
        "fooled": [],
        "highlights": [{"highlight": "photo_finish", "player": "p3", "value": 100}],
        "order": ["p2", "p3", "p1"],
        "why": "photo_finish",
        "saved": [],
        "behind_ms": 100,
        "loser_had": {"lives": 3, "letters": ""},
    }
    assert table.state["signalled"] == ["p2", "p3", "p1"]


@pytest.mark.parametrize(
    ("variant", "keep_passing", "answer"),
    [
        ("spoons", True, None),
        ("tongue", True, None),
        ("pig", True, "cannot_pass"),
        ("spoons", False, "cannot_pass"),
    ],
)
def test_whether_a_signaller_may_go_on_passing(variant, keep_passing, answer):
    table = Table(5, variant=variant, keep_passing=keep_passing).deal()
    ana, bo, _, _, ed = table.people
    table.give(bo, ["2S", "2H", "3S", "3H"])
    table.signal(ana)
    bo.do("grab", reaction_ms=300)
    ed.pass_card()
    assert ana.ask("pass", card=None) == answer
    assert bo.ask("pass", card="2S") == answer


def test_who_signalled_with_four_keeps_them():
    table = Table().deal()
    ana = table.people[0]
    table.signal(ana)
    assert ana.ask("pass", card="AS") == "cannot_pass"
    assert ana.cards == ["AS", "AH", "AD", "AC"]


def test_the_loser_takes_the_next_letter_and_is_out_on_the_last():
    table = Table(4)
    bo = table.people[1]
    seen = []
    for _ in range(3):
        table.lose(bo)
        seen.append((bo.me["letters"], bo.me["lives"], bo.me["status"], table.result["out"]))
    assert seen == [
        ("P", 2, "playing", False),
        ("PI", 1, "playing", False),
        ("PIG", 0, "out", True),
    ]


def test_with_one_life_the_loser_is_out():
    table = Table(4, word="")
    bo = table.people[1]
    table.lose(bo)
    assert (bo.me["letters"], bo.me["lives"], bo.me["status"]) == ("", 0, "out")


def test_the_highest_rank_leaves_only_when_a_player_is_out():
    table = Table(4, word="NO")
    bo = table.people[1]
    assert table.lose(bo).deal().state["ranks"] == "A234"
    state = table.lose(bo).deal().state
    assert (state["ranks"], state["dealt"], state["round"]) == ("A23", ["p1", "p3", "p4"], 3)


def test_the_last_two_win_together_after_the_last_result_is_shown():
    table = Table(word="")
    table.lose(table.people[0])
    assert (table.phase, table.result["final"], table.state["winners"]) == ("result", True, [])
    assert table.state["ends_in_ms"] == 7500
    assert table.wait_for("over").state["winners"] == ["p2", "p3"]


def test_a_short_game_ends_with_the_first_out_and_the_fewest_letters_win():
    table = Table(5, word="NO", ending="first_out")
    ana, bo, *_ = table.people
    table.lose(ana).lose(bo)
    assert not table.result["final"]
    assert table.lose(bo).wait_for("over").state["winners"] == ["p3", "p4", "p5"]


def test_somebody_going_home_does_not_end_a_short_game():
    table = Table(4, ending="first_out").deal()
    table.people[3].do("leave")
    assert table.deal().state["dealt"] == ["p1", "p2", "p3"]
