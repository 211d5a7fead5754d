"""Cards on a screen."""

import gc
from random import Random

import pytest

from app.game import cards
from app.game.passing import Hand
from tests.support.table import Table


def test_slots_keep_their_places_and_only_a_full_hand_passes():
    table = Table().deal()
    ana, bo, _ = table.people
    a, b, c, d = ana.cards
    assert ana.ask("pass", card=bo.cards[0]) == "not_your_card"
    ana.pass_card(c)
    assert ana.cards == [a, b, None, d]
    assert ana.ask("pass", card=a) == "hand_not_full"
    assert ana.ask("pass", card=c) == "not_your_card"


def test_a_refused_pass_is_followed_by_the_hand_as_it_is():
    ana = Table().deal().people[0]
    before = ana.all("hand")
    assert ana.ask("pass", card=ana.cards[0], deal="earlier") == "stale_deal"
    assert ana.all("hand") == [*before, before[-1]]


def test_the_oldest_card_of_the_pile_fills_the_slot():
    table = Table().deal()
    ana, bo, cy = table.people
    cy.pass_card()
    ana.pass_card(first := ana.cards[1])
    ana.pass_card(second := ana.cards[2])
    bo.pass_card()
    assert bo.cards[0] == first
    bo.pass_card(bo.cards[3])
    assert bo.cards[3] == second


def test_together_nobody_picks_up_until_everyone_has_passed():
    table = Table(passing="together").deal()
    ana, bo, cy = table.people
    passed = [guest.cards[0] for guest in table.people]
    ana.pass_card()
    bo.pass_card()
    assert bo.cards[0] is None
    cy.pass_card()
    assert [guest.cards[0] for guest in (bo, cy, ana)] == passed


def test_from_the_first_signal_passing_flows():
    table = Table(4, passing="together").deal()
    ana, bo, cy, _ = table.people
    table.give_four(ana)
    bo.pass_card(card := bo.cards[0])
    cy.pass_card()
    ana.do("grab", reaction_ms=0)
    assert cy.cards[0] == card


def test_the_holder_of_the_four_hands_on_the_oldest_of_their_pile():
    table = Table().deal()
    ana, bo, cy = table.people
    assert ana.ask("pass", card=None) == "cannot_pass"
    table.signal(ana)
    assert ana.ask("pass", card=None) == "cannot_pass"
    cy.pass_card(oldest := cy.cards[0])
    bo.pass_card()
    cy.pass_card(cy.cards[1])
    ana.do("pass", card=None)
    assert bo.cards[0] == oldest


def test_the_full_deck_starts_in_the_dealers_pile_and_the_dealer_moves_left():
    table = Table(4, deck="full", word="NO")
    piles = []
    for loser in (0, 1, 2, 2, 3):
        piles.append(table.deal().watcher.table["piles"])
        assert table.state["ranks"] == cards.RANKS
        table.lose(table.people[loser])
    assert piles == [[36, 0, 0, 0], [0, 36, 0, 0], [0, 0, 36, 0], [0, 0, 0, 36], [40, 0, 0]]


def test_no_deal_gives_anyone_a_four():
    rng = Random(14)  # One deal of three in sixty would.
    hands = [hand for _ in range(1000) for hand in cards.deal("A23", 3, rng)[0]]
    assert max(len({card[0] for card in hand}) == 1 for hand in hands) is False


def time_until_passed_for(table, guest):
    began, hand = table.now, table.round.hands[guest.id]
    passes = hand.passes
    table.wait(100_000, until=lambda: hand.passes > passes)
    return table.now - began


def test_the_newest_card_is_passed_twice_and_then_the_one_held_longest():
    table = Table(deck="full", pace_s=2).deal()
    ana = table.people[0]  # The dealer, whose pile refills her hand at once.
    table.give(ana, ["AS", "2S", "3S", "4S"])
    kept = []
    for _ in range(4):
        time_until_passed_for(table, ana)
        kept.append([card for card in ("AS", "2S", "3S", "4S") if card in ana.cards])
    assert kept == [["AS", "2S", "3S"], ["AS", "2S", "3S"], ["2S", "3S"], ["3S"]]
    ana.pass_card()
    time_until_passed_for(table, ana)
    assert "3S" in ana.cards


@pytest.mark.parametrize(
    ("deck", "four", "away", "ms"),
    [
        ("short", False, False, 6000),
        ("full", False, False, 6000),
        ("short", True, False, 18_000),
        ("full", True, False, 18_000),
        ("short", False, True, 1000),
    ],
)
def test_how_long_a_full_hand_may_be_left(deck, four, away, ms):
    table = Table(deck=deck).deal()
    ana = table.people[0]  # She is the dealer, whose undealt stock is no long pile.
    if four:
        table.give_four(ana)
    if away:
        ana.drop()
    assert time_until_passed_for(table, ana) == ms
    assert table.watcher.all("signal") == []


@pytest.mark.parametrize(
    ("pile", "four", "ms"), [(2, False, 6000), (3, False, 3000), (3, True, 9000)]
)
def test_a_long_pile_halves_the_time(pile, four, ms):
    table = Table(deck="full").deal()
    ana, bo, _ = table.people
    for _ in range(pile):
        ana.pass_card()
    if four:
        table.give_four(bo)
    assert time_until_passed_for(table, bo) == ms


@pytest.mark.parametrize(("gone_at", "passed_after"), [(3000, 1000), (5800, 200)])
def test_an_absence_has_its_whole_second_but_buys_no_time(gone_at, passed_after):
    table = Table().deal()
    ana = table.people[0]
    table.wait(gone_at)
    ana.drop()
    table.wait(passed_after - 1)
    assert table.round.hands[ana.id].passes == 0
    table.wait(1)
    assert table.round.hands[ana.id].passes == 1


def test_nothing_is_passed_for_you_during_a_race():
    table = Table(pace_s=2).deal()
    table.signal(table.people[0])
    table.wait_for("result")
    assert table.watcher.table["passes"] == [0, 0, 0]


def test_the_table_is_told_within_200_ms_and_at_most_ten_times_a_second():
    table = Table(deck="full").deal()
    ana = table.people[0]
    for _ in range(20):
        ana.pass_card()
        table.wait(50)
    assert len(table.watcher.all("table")) <= 10
    table.wait(150)
    assert table.watcher.table["passes"] == [20, 0, 0]


def test_passes_at_a_busy_table_share_a_message_and_the_first_after_a_lull_is_shown_at_once():
    table = Table(deck="full").deal()
    ana = table.people[0]
    table.wait(1000)
    table.watcher.heard.clear()
    for pause_ms in (190, 100, 100):
        ana.pass_card()
        table.wait(pause_ms)
    assert [counts["passes"][0] for counts in table.watcher.all("table")] == [1, 3]


def test_a_finished_round_leaves_no_cycle_for_the_garbage_collector():
    table = Table().deal()
    hands = [id(hand) for hand in table.round.ring.hands]
    gc.disable()
    try:
        table.lose(table.people[1])
        left = [each for each in gc.get_objects() if type(each) is Hand and id(each) in hands]
    finally:
        gc.enable()
    assert left == []


def test_the_deal_goes_on_round_the_table_after_a_restart():
    table = Table(deck="full")
    table.lose(table.people[0]).restart()
    for guest in table.people:
        guest.connect()
    assert table.deal().watcher.table["piles"] == [0, 40, 0]


@pytest.mark.parametrize(
    ("settings", "with_a_four", "without"),
    [({}, "pile", "card"), ({"variant": "pig"}, None, None), ({"keep_passing": False}, None, None)],
)
def test_a_hand_says_what_a_tap_passes_before_and_after_signalling(settings, with_a_four, without):
    table = Table(4, **settings).deal()
    ana, bo, *_ = table.people
    table.give_four(ana)
    table.give(bo, ["2S", "2H", "3S", "3H"])
    assert (ana.hand["can_pass"], ana.hand["can_pass_signalled"]) == ("card", with_a_four)
    assert (bo.hand["can_pass"], bo.hand["can_pass_signalled"]) == ("card", without)
    ana.do("grab")
    assert table.guest(token=ana.token).hand["can_pass"] == with_a_four
    bo.pass_card()
    assert bo.hand["can_pass"] is None


def test_a_four_that_is_completed_after_signalling_can_be_passed_from():
    table = Table(4).deal()
    ana, bo, *_ = table.people
    table.signal(ana)
    table.give(bo, ["2S", "2H", "3S", "3H"])
    bo.do("grab", reaction_ms=300)
    table.give_four(bo, "2")
    assert (bo.hand["can_pass"], bo.hand["can_pass_signalled"]) == ("card", "card")
    bo.pass_card()
