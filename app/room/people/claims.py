"""Requests from people in another browser to have their seat back."""

from collections.abc import Callable, Container
from typing import NamedTuple

from app.game.refusal import Refused
from app.room.people.line import Grace

MOST_OPEN = 8


class Claim(NamedTuple):
    id: str
    player: str
    denied: bool = False


class Claims:
    def __init__(self) -> None:
        self.by_token: dict[str, Claim] = {}
        self.grace = Grace()
        self._made = 0

    @property
    def open(self) -> dict[str, Claim]:
        return {token: claim for token, claim in self.by_token.items() if not claim.denied}

    def make(self, token: str, player: str) -> None:
        if token not in self.open and len(self.open) >= MOST_OPEN:
            raise Refused("rate_limited")
        self._made += 1
        self.by_token[token] = Claim(f"c{self._made}", player)

    def find(self, claim_id: str) -> tuple[str, Claim]:
        for token, claim in self.open.items():
            if claim.id == claim_id:
                return token, claim
        raise Refused("bad_request")

    def deny(self, token: str) -> None:
        self.by_token[token] = self.by_token[token]._replace(denied=True)

    def remove(self, token: str) -> None:
        self.by_token.pop(token, None)

    def tidy(self, connected: Container[str], is_seated: Callable[[str], bool], now: float) -> None:
        self.grace.update(self.by_token, connected, now)
        for token in self.grace.lapsed:
            self.remove(token)
        for token, claim in self.open.items():
            if not is_seated(claim.player):
                self.deny(token)
