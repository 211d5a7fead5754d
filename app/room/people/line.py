"""Those who are waiting for a seat, in order."""

from collections.abc import Container, Iterable, Iterator
from math import inf

from app.game.refusal import Refused
from app.room.people.person import Person
from app.room.people.roster import Roster

LONGEST_LINE = 250
GRACE_MS = 10_000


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

    def __init__(self, roster: Roster) -> None:
        self.grace = Grace()
        self._roster = roster

    def __contains__(self, token: str) -> bool:
        return token in self._roster.guests and self._roster.guests[token].in_line

    def __iter__(self) -> Iterator[Person]:
        return iter([self._roster.guests[token] for token in self._roster.line])

    @property
    def tokens(self) -> list[str]:
        return [person.token for person in self]

    @property
    def waiting(self) -> list[Person]:
        return [person for person in self if person.token not in self.grace.lapsed]

    def put(self, person: Person, *, locked: bool) -> None:
        """A full line gives away the place of someone who has been gone for long."""
        if not person.in_line and len(self.tokens) >= LONGEST_LINE:
            absent = next((other for other in self if other.token in self.grace.lapsed), None)
            if absent is None:
                raise Refused("rate_limited")
            if absent.status == "watching" and not locked:
                self._roster.forget(absent.token)
            else:
                self._roster.remember(absent, absent.status)
        self._roster.line_up(person, first=person.status == "let_back")
