"""Requests from people in another browser to have their seat back."""

from itertools import count
from typing import NamedTuple

from app.room.people.presence import Presence

MOST_OPEN = 8
MOST_KEPT = 100


class Claim(NamedTuple):
    id: str
    # A stranger at a lock is never told that a name is wrong, or they could guess who is inside.
    # So their claim may be for nobody, and then the host never hears of it.
    player: str
    denied: bool = False


class Claims(dict[str, Claim]):  # They go by the tokens of those who ask.
    def __init__(self) -> None:
        self.given_away: set[str] = set()  # These tokens have lost their seats to a claim.
        self._numbers = count(1)

    @property
    def open(self) -> dict[str, Claim]:
        return {token: it for token, it in self.items() if it.player and not it.denied}

    def make(self, token: str, player: str) -> None:
        self[token] = Claim(f"c{next(self._numbers)}", player)

    def deny(self, token: str) -> None:
        self[token] = self[token]._replace(denied=True)

    def tidy(self, presence: Presence) -> None:
        # Which claims go in a flood must not depend on their names, or it would show a right guess.
        has_lapsed = presence.is_away if len(self) > MOST_KEPT else presence.has_gone
        for token in list(filter(has_lapsed, self)):
            del self[token]
        for token, claim in self.open.items():
            if not presence.roster.is_seated(claim.player):
                self.deny(token)
