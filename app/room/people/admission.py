"""People without a seat: who may come in, and what the room remembers of them (rule 35)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Literal, NamedTuple

from app.room.people.audience import is_anonymous
from app.room.people.claims import Claims
from app.room.people.line import Line, Wish
from app.room.people.roster import NamedBy, Person, Roster

MOST_REMEMBERED = 1000

Outside = Literal["locked", "removed"]
Kind = Literal[
    "removed",  # They stay out until the host lets them back in.
    "watching",  # They were inside when the room was locked, and may go on watching.
    "left",  # They once had a seat or a place in line, and no lock keeps them from another.
    "owed",  # A stand-in took this host's seat. They pass any lock, and are host again.
]


class Guest(NamedTuple):
    """Someone without a seat whom the room remembers."""

    token: str
    kind: Kind
    seniority: int | None = None  # Only someone who is owed has this.
    # The rest describes them as they were when they had a seat, or as they are in line.
    id: str | None = None
    name: str | None = None
    pig: int | None = None
    named_by: NamedBy = None
    wins: int = 0
    in_line: bool = False  # This is only for storing. In memory, the line knows who is in it.

    @classmethod
    def of(cls, person: Person, kind: Kind) -> "Guest":
        assert person.token, "Nobody needs to remember a bot."
        seniority = person.seniority if kind == "owed" else None
        looks = (person.id, person.name, person.pig, person.named_by, person.wins)
        return cls(person.token, kind, seniority, *looks)


class Admission:
    def __init__(self, code: str, locked: bool, guests: Sequence[Guest], roster: Roster) -> None:
        self.locked = locked
        self.guests = {guest.token: guest._replace(in_line=False) for guest in guests}
        self.line = Line(
            {g.token: Wish(g.name or "", g.pig, g.named_by) for g in guests if g.in_line}
        )
        self.claims = Claims()
        self._code = code
        self._roster = roster

    @property
    def guests_to_store(self) -> tuple[Guest, ...]:
        others = (g for t, g in self.guests.items() if not (is_anonymous(t) or t in self.line))
        return (*others, *(self.describe(token)._replace(in_line=True) for token in self.line))

    @property
    def removed(self) -> list[str]:
        return [key for key, guest in self.guests.items() if guest.kind == "removed"]

    @property
    def removed_players(self) -> frozenset[str]:
        """Lists those who played in this game and were removed, by the ids that its results use."""
        ids = {self.guests[key].id for key in self.removed}
        return frozenset(player for player in self._roster.departed if player in ids)

    @property
    def next_lapse_at(self) -> float:
        return min(self.line.grace.next_lapse_at, self.claims.grace.next_lapse_at)

    def describe(self, key: str) -> Guest:
        """Gives all that is known of someone without a seat, which may be nothing."""
        guest = self.guests.get(key) or Guest(key, "watching")
        if wish := self.line.wishes.get(key):
            return guest._replace(name=wish.name, pig=wish.pig, named_by=wish.named_by)
        return guest

    def id_of(self, key: str) -> str:
        """Gives the id by which the host knows them. A removed player keeps the one they had."""
        guest = self.guests.get(key)
        if guest and guest.kind == "removed" and guest.id:
            return guest.id
        return _made_up_id(self._code, key)

    def answers_to(self, key: str, player: str) -> bool:
        """A former player who is removed while watching has had two ids, and either will do."""
        return player in (self.id_of(key), _made_up_id(self._code, key))

    def keeps_out(self, key: str | None) -> Outside | None:
        """Says why someone cannot come in, if they cannot. A player or an organiser always can."""
        if key and (key == self._roster.organiser or self._roster.with_token(key)):
            return None
        if guest := self.guests.get(key or ""):
            return "removed" if guest.kind == "removed" else None
        return "locked" if self.locked and key not in self.line else None

    def may_sit(self, token: str) -> bool:
        """Says whether the lock, if there is one, lets this person take a seat."""
        return not self.locked or token in self.line or self.describe(token).kind != "watching"

    def owed(self, token: str) -> int | None:
        """Returns the seniority that a stand-in took from this host, if one did."""
        guest = self.guests.get(token)
        return guest.seniority if guest else None

    def remember(self, guest: Guest) -> None:
        self.guests[guest.token] = guest
        if len(self.guests) > MOST_REMEMBERED:
            # Otherwise someone could wipe out their removal by coming and going under new tokens.
            importance = ["watching", "left", "removed", "owed"]
            others = (other for other in self.guests.values() if other is not guest)
            del self.guests[min(others, key=lambda other: importance.index(other.kind)).token]

    def change_kind(self, key: str, kind: Kind) -> None:
        """Also takes them out of the line, and withdraws their claim."""
        guest = self.describe(key)
        self.forget(key)
        self.remember(
            guest._replace(kind=kind, seniority=guest.seniority if kind == "owed" else None)
        )

    def forget(self, key: str) -> None:
        self.guests.pop(key, None)
        self.line.remove(key)
        self.claims.remove(key)

    def withdraw(self, token: str) -> None:
        if token in self.line:
            self.change_kind(token, "left" if self.owed(token) is None else "owed")
        self.claims.remove(token)

    def lock(self, watching: Iterable[str]) -> None:
        if not self.locked:
            self.locked = True
            for key in watching:
                if key not in self.guests:
                    self.remember(Guest(key, "watching"))

    def unlock(self) -> None:
        self.locked = False
        self.guests = {t: guest for t, guest in self.guests.items() if guest.kind != "watching"}


@lru_cache(maxsize=4096)
def _made_up_id(code: str, key: str) -> str:
    """The id is the same after a restart, and says nothing of who they are in another room."""
    return "g" + sha256(f"{code} {key}".encode()).hexdigest()[:10]
