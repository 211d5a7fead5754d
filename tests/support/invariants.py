"""What must hold of any room, whatever has happened to it."""

import re

from app.game.cards import MAX_PLAYERS, SUITS

CARD = re.compile(r"'[A2-9TJQK][SHDC]'")


def check_cards(live):
    """Cards are conserved, and nobody holds five."""
    hands = live.hands.values()
    everywhere = [card for hand in hands for card in (*hand.held, *hand.pile)]
    assert len(everywhere) == 4 * len(live.ranks), "A card was lost or doubled."
    assert set(everywhere) == {rank + suit for rank in live.ranks for suit in SUITS}
    for hand in hands:
        assert len(hand.slots) == 4 and len(hand.held) in (3, 4), "A hand has 3 or 4 cards."
        assert set(hand.held) == set(hand.slots) - {None}


def check_shows_no_card(data):
    assert not CARD.search(repr(data)), "Only `hand` may name a card."


def check_state(state):
    players, result = state["players"], state["result"]
    ids = [player["id"] for player in players]
    known = ids + [player["id"] for player in state["departed"]]
    assert len(ids) <= MAX_PLAYERS and len(set(known)) == len(known)
    assert len({player["pig"] for player in players}) == len(ids)
    assert {state["host"], state["you"]} <= {None, *(p["id"] for p in players if not p["bot"])}
    assert {*state["dealt"], *state["winners"], *state["waiting_for"]} <= set(known)
    assert {award["player"] for award in state["awards"]} <= set(known)
    assert set(state["signalled"]) <= set(state["dealt"])
    assert all(player["lives"] > 0 for player in players if player["status"] != "out")
    if state["phase"] == "round":
        assert len(state["dealt"]) >= 3 and set(state["dealt"]) <= set(ids) and not result
        assert len(state["ranks"]) == (
            13 if state["settings"]["deck"] == "full" else len(state["dealt"])
        )
    if state["phase"] == "result":
        assert result
    if result:
        check_result(result)


def check_result(result):
    """One loser, who was in the round, and was the slowest if there was a race."""
    times, loser = result["times"], result["loser"]
    assert loser in times and loser != result["first"]
    if result["reason"] == "slowest":
        assert times[loser] == max(times.values()) and times[result["first"]] == 0
    else:
        assert times[loser] is None
