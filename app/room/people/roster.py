"""Who has a seat, who is away, and who is the host (rules 22, 25 and 33)."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain
from math import inf
from typing import Any, Literal, NamedTuple

from app.game.bots import Level
from app.game.refusal import Refused
from app.room.people import names

PIGS = 16
HOST_GRACE_MS = 10_000
ORGANISER_GRACE_MS = 60_000

NamedBy = Literal["host", "room"] | None


class Person(NamedTuple):
    """Someone with a seat, or a bot. It cannot be changed: the roster swaps in a new one."""

    id: str
    name: str
    pig: int
    seniority: int  # Whoever has the lowest is first in line to be host.
    token: str | None = None  # A bot has no token, and nor has someone who left.
    level: Level | None = None  # Only a bot has a level.
    helped: bool = False
    wins: int = 0
    gone: bool = False
    named_by: NamedBy = None  # Only someone who chose their own name can change it.


class Roster:
    def __init__(self, people: Sequence[Person], ever_seated: int, organiser: str | None) -> None:
        self.ever_seated = ever_seated
        self.organiser = organiser  # While this token runs the room, no player is its host.
        self.organiser_is_absent = False
        self.version = 0  # Any change to a person raises this.
        # These have left, but the game's results still name them.
        self.departed = {person.id: person for person in people if person.gone}
        self.host: str | None = None
        self._seats: dict[str, Person] = {}
        self._by_token: dict[str, str] = {}
        self._by_name: dict[str, str] = {}
        self._away_since: dict[str, float] = {}
        self._organiser_away_since = inf
        for person in people:
            if not person.gone:
                self._put(person)

    def __iter__(self) -> Iterator[Person]:
        """Goes round the seats. Someone who leaves during a race keeps one until its verdict."""
        return iter(self._seats.values())

    def __len__(self) -> int:
        return len(self._seats)

    def __contains__(self, player: object) -> bool:
        return player in self._seats

    def __getitem__(self, player: str) -> Person:
        return self._seats.get(player) or self.departed[player]

    @property
    def everyone(self) -> list[Person]:
        return [*self, *self.departed.values()]

    @property
    def bots(self) -> list[Person]:
        return [person for person in self if person.level]

    @property
    def people(self) -> list[Person]:
        """Lists those who are not bots, in the order in which they would become host."""
        return sorted((person for person in self if person.token), key=lambda p: p.seniority)

    @property
    def somebody_is_here(self) -> bool:
        """An organiser counts only if there are no people, and they want to watch the bots."""
        if not self._by_token:
            return self.organiser is not None and self._organiser_away_since == inf
        return any(player not in self._away_since for player in self._by_token.values())

    def knows(self, player: str) -> bool:
        return player in self._seats or player in self.departed

    def find(self, player: str) -> Person:
        """Looks up an id that a client has sent."""
        person = self._seats.get(player)
        if not person or person.gone:
            raise Refused("bad_request")
        return person

    def with_token(self, token: str | None) -> Person | None:
        player = self._by_token.get(token or "")
        return self._seats[player] if player else None

    def without_a_seat(self, keys: Iterable[str]) -> list[str]:
        return [key for key in keys if key not in self._by_token]

    def named(self, name: str) -> Person | None:
        player = self._by_name.get(names.reading(name))
        return self._seats[player] if player else None

    def is_away(self, player: str) -> bool:
        return player in self._away_since

    # Taking and giving up seats

    def add(self, name: str, pig: int | None = None, **details: Any) -> Person:
        """Seats someone, with the pig that they asked for if it is free or none is."""
        users = Counter(person.pig for person in self)
        if pig is None or (pig in users and len(users) < PIGS):
            pig = min(range(PIGS), key=users.__getitem__)
        number = self._next_number()
        person = Person(f"p{number}", name, pig, number)._replace(**details)
        self.departed.pop(person.id, None)
        return self._put(person)

    def mark_gone(self, player: str, now: float) -> None:
        """Frees their token and their name at once. `unseat` frees the seat."""
        self._away_since.setdefault(player, now)
        self._change(player, gone=True, token=None)

    def unseat(self, player: str, *, played: bool) -> None:
        person = self._seats.pop(player)
        del self._away_since[player]
        self.version += 1
        if played:
            self.departed[player] = person

    def forget_departed(self) -> None:
        self.departed = {}

    def reorder(self, players: Sequence[str]) -> None:
        if sorted(players) != sorted(self._seats):
            raise Refused("bad_request")
        self._seats = {player: self._seats[player] for player in players}

    # Changing a person

    def rename(self, player: str, name: str, named_by: NamedBy) -> None:
        self._change(player, name=name, named_by=named_by)

    def pick_pig(self, player: str, pig: int) -> None:
        if len(self) <= PIGS and any(other.pig == pig and other.id != player for other in self):
            raise Refused("pig_taken")
        self._change(player, pig=pig)

    def make_pigs_differ(self) -> None:
        """Follows a party, at which people may have had to share."""
        free = sorted(set(range(PIGS)) - {person.pig for person in self})
        seen = set()
        for person in list(self):
            if person.pig in seen:
                self._change(person.id, pig=free.pop(0))
            seen.add(person.pig)

    def give_help(self, player: str, helped: bool) -> None:
        self._change(player, helped=helped)

    def give_seat(self, player: str, token: str) -> None:
        self._change(player, token=token)

    def credit_wins(self, winners: Iterable[str]) -> None:
        for player in winners:
            if player in self.departed:
                self.departed[player] = self[player]._replace(wins=self[player].wins + 1)
            else:
                self._change(player, wins=self[player].wins + 1)

    # Presence and the host

    def update_presence(self, connected: Container[str], now: float) -> list[str]:
        """Returns those who have just gone away or come back."""
        changed = [
            player
            for token, player in self._by_token.items()
            if (token in connected) == (player in self._away_since)
        ]
        for player in changed:
            if self._away_since.pop(player, None) is None:
                self._away_since[player] = now
        away = self.organiser is not None and self.organiser not in connected
        self._organiser_away_since = min(self._organiser_away_since, now) if away else inf
        self.organiser_is_absent = now >= self._organiser_away_since + ORGANISER_GRACE_MS
        return changed

    def choose_host(self, now: float) -> None:
        people = [] if self.organiser else [person.id for person in self.people]
        near = (p for p in people if now < self._away_since.get(p, inf) + HOST_GRACE_MS)
        self.host = next(chain(near, people), None)

    def rights_may_change_at(self, now: float) -> float:
        ends = min(
            self._away_since.get(self.host or "", inf) + HOST_GRACE_MS,
            self._organiser_away_since + ORGANISER_GRACE_MS,
        )
        return ends if ends > now else inf

    def replace_organiser(self, player: str) -> None:
        self.organiser = None
        self.put_before(player, self.people[0].id)

    def put_before(self, player: str, other: str) -> None:
        """Puts `player` just ahead of `other` in the order of hosts.

        Anyone who is already ahead of `other` stays ahead of both. So if Ben stands in for Ana and
        makes Cat the host, Ana still gets the role back when she returns.
        """
        line = [person for person in self.people if person.seniority >= self[other].seniority]
        ids = [person.id for person in line]
        if player in ids:
            ids.insert(0, ids.pop(ids.index(player)))
            for moved, place in zip(ids, line, strict=True):
                self._change(moved, seniority=place.seniority)

    def put_last(self, player: str) -> None:
        self._change(player, seniority=self._next_number())

    def _next_number(self) -> int:
        self.ever_seated += 1
        return self.ever_seated

    def _change(self, player: str, **changes: Any) -> None:
        person = self._seats[player]
        if not person.gone:
            self._by_token.pop(person.token or "", None)
            self._by_name.pop(names.reading(person.name), None)
        self._put(person._replace(**changes))

    def _put(self, person: Person) -> Person:
        self.version += 1
        self._seats[person.id] = person
        if person.token:
            self._by_token[person.token] = person.id
        if not person.gone:
            self._by_name[names.reading(person.name)] = person.id
        return person
