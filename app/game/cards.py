"""The deck and the deal. A card is its rank and suit, such as "AS"."""

from collections.abc import Sequence
from random import Random

RANKS = "A23456789TJQK"
SUITS = "SHDC"
JOKER = "**"  # It stands for any rank.
HAND = 4
MIN_PLAYERS = 3
MAX_PLAYERS = len(RANKS)  # This is the most at one table.
LARGEST_PARTY = 1500
MOST_BOTS = 200  # They need no phones, so without a limit one stranger could fill a core.


def four_of(cards: Sequence[str | None]) -> str | None:
    """Returns the rank, if these cards are four of a kind."""
    a, b, c, d = cards
    if not (a and b and c and d):
        return None
    ranks = {a[0], b[0], c[0], d[0]} - {JOKER[0]}
    return ranks.pop() if len(ranks) == 1 else None


def deal(
    ranks: str, players: int, rng: Random, joker_to: int | None = None
) -> tuple[list[list[str]], list[str]]:
    """Returns the hands, none of which is a four, and the undealt cards."""
    deck = [rank + suit for rank in ranks for suit in SUITS]
    while True:
        rng.shuffle(deck)
        cards = deck.copy()
        if joker_to is not None:
            cards.insert(joker_to * HAND, JOKER)
        hands = [cards[seat * HAND : (seat + 1) * HAND] for seat in range(players)]
        if not any(four_of(hand) for hand in hands):
            return hands, cards[players * HAND :]
