"""The deck and the deal. A card is its rank and suit, such as "AS"."""

from collections.abc import Sequence
from random import Random

RANKS = "A23456789TJQK"
SUITS = "SHDC"
HAND = 4
MIN_PLAYERS = 3
MAX_PLAYERS = len(RANKS)  # This is the most at one table.
LARGEST_PARTY = 200


def four_of(cards: Sequence[str | None]) -> str | None:
    """Returns the rank, if these cards are four of a kind."""
    a, b, c, d = cards
    return a[0] if a and b and c and d and a[0] == b[0] == c[0] == d[0] else None


def deal(ranks: str, players: int, rng: Random) -> tuple[list[list[str]], list[str]]:
    """Returns the hands, none of which is a four (rule 14), and the undealt cards."""
    deck = [rank + suit for rank in ranks for suit in SUITS]
    while True:
        rng.shuffle(deck)
        hands = [deck[seat * HAND : (seat + 1) * HAND] for seat in range(players)]
        if not any(four_of(hand) for hand in hands):
            return hands, deck[players * HAND :]
