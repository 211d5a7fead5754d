"""Who may come in, who waits for a seat, and who asks for theirs back."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.game.refusal import Refused

LONGEST_LINE = 250
MOST_CLAIMS = 8
MOST_REMEMBERED = 1000

Outside = Literal["locked", "removed"]


class Guest(NamedTuple):
    """A token without a seat that the room remembers.

    `removed` stays out. `watching` was inside when the room was locked. `owed` lost their seat to
    a stand-in host, and may return through any lock to their place in the host's line.
    """

    token: str
    kind: Literal["removed", "watching", "owed"]
    seniority: int | None = None


class Waiter(NamedTuple):
    name: str
    pig: int | None


@dataclass(slots=True)
class Claim:
    id: str
    player: str
    denied: bool = False


class Door:
    def __init__(self, locked: bool, guests: Iterable[Guest]) -> None:
        self.locked = locked
        self.guests = {guest.token: guest for guest in guests}
        self.line: dict[str, Waiter] = {}
        self.claims: dict[str, Claim] = {}

    def keeps_out(self, token: str | None) -> Outside | None:
        """Why a token without a seat cannot come in."""
        guest = self.guests.get(token or "")
        if guest:
            return "removed" if guest.kind == "removed" else None
        return "locked" if self.locked else None

    def owed(self, token: str) -> int | None:
        guest = self.guests.get(token)
        return guest.seniority if guest else None

    def remember(self, guest: Guest) -> None:
        self.guests[guest.token] = guest
        if len(self.guests) > MOST_REMEMBERED:
            oldest = next((t for t, g in self.guests.items() if g.kind != "owed"), guest.token)
            del self.guests[oldest]

    def forget(self, token: str) -> None:
        """They have a seat now."""
        self.guests.pop(token, None)
        self.withdraw(token)

    def withdraw(self, token: str) -> None:
        self.line.pop(token, None)
        self.claims.pop(token, None)

    def lock(self, watching: Iterable[str]) -> None:
        if not self.locked:
            self.locked = True
            for token in watching:
                if token not in self.guests:
                    self.remember(Guest(token, "watching"))

    def unlock(self) -> None:
        self.locked = False
        self.guests = {t: guest for t, guest in self.guests.items() if guest.kind != "watching"}

    def line_up(self, token: str, waiter: Waiter, present: Container[str]) -> None:
        """A dropped phone keeps its place, unless the line has no room for those who are here."""
        if token not in self.line and len(self.line) >= LONGEST_LINE:
            absent = next((other for other in self.line if other not in present), None)
            if absent is None:
                raise Refused("rate_limited")
            del self.line[absent]
        self.line[token] = waiter

    def claim(self, token: str, claim: Claim) -> None:
        if token not in self.claims and len(self.open_claims()) >= MOST_CLAIMS:
            raise Refused("rate_limited")
        self.claims[token] = claim

    def open_claims(self) -> dict[str, Claim]:
        return {token: claim for token, claim in self.claims.items() if not claim.denied}
