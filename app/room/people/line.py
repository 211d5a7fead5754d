"""Those who are waiting for a seat, in order."""

from collections.abc import Container, Iterable, Iterator, Mapping
from math import inf
from typing import NamedTuple

from app.game.refusal import Refused
from app.room.people.roster import NamedBy

LONGEST_LINE = 250
GRACE_MS = 10_000


class Wish(NamedTuple):
    """The name and the pig that someone will sit down with."""

    name: str
    pig: int | None
    named_by: NamedBy = None


class Grace:
    """Gives people a little while to reconnect, before their absence costs them anything."""

    def __init__(self) -> None:
        self.lapsed: set[str] = set()
        self.next_lapse_at = inf
        self._ends: dict[str, float] = {}

    def update(self, tokens: Iterable[str], connected: Container[str], now: float) -> None:
        self._ends = {t: self._ends.get(t, now + GRACE_MS) for t in tokens if t not in connected}
        self.lapsed = {token for token, end in self._ends.items() if end <= now}
        self.next_lapse_at = min((end for end in self._ends.values() if end > now), default=inf)


class Line:
    """Someone who has been gone for long is passed over, but has their place again on returning."""

    def __init__(self, wishes: Mapping[str, Wish]) -> None:
        self.wishes = dict(wishes)
        self.grace = Grace()

    def __contains__(self, token: object) -> bool:
        return token in self.wishes

    def __iter__(self) -> Iterator[str]:
        return iter(self.wishes)

    @property
    def waiting(self) -> dict[str, Wish]:
        return {t: wish for t, wish in self.wishes.items() if t not in self.grace.lapsed}

    def put(self, token: str, wish: Wish) -> None:
        """Adds someone at the end, or changes the wish of someone who is in line already."""
        if token not in self and len(self.wishes) >= LONGEST_LINE:
            absent = next((other for other in self if other in self.grace.lapsed), None)
            if absent is None:
                raise Refused("rate_limited")
            del self.wishes[absent]
        self.wishes[token] = wish

    def put_first(self, token: str, wish: Wish) -> None:
        self.wishes = {token: wish} | self.wishes

    def remove(self, token: str) -> None:
        self.wishes.pop(token, None)
