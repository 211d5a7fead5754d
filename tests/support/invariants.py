"""What must hold of any room, whatever has happened to it."""

import re

from app.game.cards import MAX_PLAYERS, SUITS
from app.room.protocol.messages import State

CARD = re.compile(r"'[A2-9TJQK][SHDC]'")
# The wait for other tables is missing, because each of their rounds has a time limit.
ENDS_THE_WAIT = {
    "start": "start",
    "resume": "resume",
    "outage": "resume",
    "players": "put_out",
    "anybody": "finish",
    "loser": "name_loser",
    "next_deal": "next_deal",
}
OWNER_ONLY = {"make_host", "blank_name", "delete_game", "delete_room"}


def check_cards(live):
    """Cards are conserved, and nobody holds five."""
    hands = live.hands.values()
    everywhere = [card for hand in hands for card in (*hand.held, *hand.pile)]
    deck = [rank + suit for rank in live.ranks for suit in SUITS] + ["**"] * bool(live.joker_for)
    assert sorted(everywhere) == sorted(deck), "A card was lost or doubled."
    for hand in hands:
        assert len(hand.slots) == 4 and len(hand.held) in (3, 4), "A hand has 3 or 4 cards."
        assert set(hand.held) == set(hand.slots) - {None}


def check_shows_no_card(data):
    assert not CARD.search(repr(data)), "Only `hand` may name a card."


def check_state(state):
    assert state.keys() == State.__required_keys__
    players, result = state["players"], state["result"]
    ids = [player["id"] for player in players]
    everyone = [*players, *state["departed"], *state["others"]]
    known, settings = [player["id"] for player in everyone], state["settings"]
    assert len(ids) <= MAX_PLAYERS and len(set(known)) == len(known)
    assert len({player["name"] for player in players if not player["away"]}) == sum(
        not player["away"] for player in players
    )
    if not state["heat"] or state["wait"] in ("start", "resume"):
        assert state["host"] in {None, *(p["id"] for p in everyone if not p["bot"])}
    assert state["you"] == (state["me"] and state["me"]["id"])
    looks = [(it["pig"], it["coat"]) for it in players if not (it["away"] or it["filler"])]
    assert len(set(looks)) == len(looks), "Two pigs are twins."
    if settings["format"] == "knockout":
        pigs = [player["pig"] for player in players]
        assert len(set(pigs)) == len(pigs) and not state["others"]
    if settings["format"] == "knockout" or state["phase"] in ("lobby", "over"):
        assert state["you"] in {None, *ids}
    assert {*state["dealt"], *state["winners"], *state["waiting_for"]} <= set(known)
    assert {award["player"] for award in state["awards"]} <= set(known)
    assert set(state["signalled"]) <= set(state["dealt"])
    if settings["format"] == "knockout":
        assert all(player["lives"] > 0 for player in players if player["status"] != "out")
    if state["phase"] == "round":
        assert len(state["dealt"]) >= 3 and set(state["dealt"]) <= set(ids) and not result
        fewest = {"short": 3, "medium": 8, "full": 13}[settings["deck"]]
        assert len(state["ranks"]) == max(fewest, len(state["dealt"]))
    if state["phase"] == "result":
        assert result
    if result:
        check_result(result)
    check_rights(state)


def check_rights(state):
    """The owner is in charge whenever they are seated, and nobody else can destroy anything."""
    may = state["may"]
    if state["is_owner"]:
        assert OWNER_ONLY.issubset(may), "The owner has lost a right."
        assert state["between_games"] or "end_game" in may, "The owner has lost a right."
        # Until the write under way is done, someone who has just connected is still shown as away.
        is_here = state["me"] and (state["put_down"] or not state["me"]["away"])
        assert state["is_host"] or not is_here, "The owner is here, and not in charge."
    else:
        assert OWNER_ONLY.isdisjoint(may), "A guest has a right of the owner's."
        if state["result"] and not state["between_games"]:
            assert "end_game" not in may, "A stand-in can abandon a game that has a result."


def check_wait(state):
    """Whenever no clock is running, a screen is told why, and the host can end the wait."""
    wait, passing = state["wait"], state["phase"] == "round" and not state["shown"]
    assert bool(wait) == (state["ends_in_ms"] is None and not passing), "A wait is unexplained."
    assert wait != "players" or state["waiting_for"], "It waits for nobody in particular."
    in_charge = state["organiser"] or (state["you"] and state["you"] == state["host"])
    if in_charge and wait in ENDS_THE_WAIT:
        assert ENDS_THE_WAIT[wait] in state["may"], "The host is at a dead end."


def check_result(result):
    """One loser, who was in the round, and was the slowest if there was a race."""
    times, loser = result["times"], result["loser"]
    assert loser in times and (loser != result["first"] or result["reason"] == "named")
    if result["reason"] == "slowest":
        assert times[loser] == max(times.values()) and times[result["first"]] == 0
    else:
        assert times[loser] is None
