"""Everyone whom a room remembers, and which of them owns it. Nothing else writes their records."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any

from app.game.refusal import Refused
from app.game.text import reading
from app.room.people.audience import is_anonymous
from app.room.people.person import NO_PIG, Person, Status
from app.room.protocol.commands import PIGS

COATS = 208  # The pages can draw each pig in this many ways.
MOST_REMEMBERED = 1000
# The removed are kept for long, or someone could wipe out a removal by coming under new tokens.
FORGOTTEN_FIRST: list[Status] = ["watching", "left", "removed"]


class Roster:
    def __init__(self, people: Iterable[Person], owner: str | None, ever_seated: int) -> None:
        self.owner = owner
        self.ever_seated = ever_seated  # New ids, seats and seniority all count on from this.
        self.version = 0  # Any change to anybody raises this.
        # These have changed since the last commit. Each id gives the record as it was then.
        self.changed: dict[str, Person] = {}
        self.leaving: dict[str, None] = {}  # These keep a seat until their race has its verdict.
        self.team_sizes: Counter[int | None] = Counter()
        self.everyone: dict[str, Person] = {}
        self.warmed_up: set[str] = set()  # These have played the lesson. It is not worth storing.
        self.seats: dict[str, Person] = {}  # These are in seat order.
        self._wearers: list[dict[str, int]] = [{} for _ in range(PIGS)]  # These give coats by id.
        self._unseated: set[str] = set()
        self._stored: tuple[Person, ...] | None = None
        self._line: dict[str, Person] = {}
        self._by_token: dict[str, str] = {}
        self._seat_of_name: dict[str, str] = {}
        for person in people:
            self.put(person)
        self._sort_the_seats()

    def __iter__(self) -> Iterator[Person]:
        """Goes round the seats. Someone who leaves during a race keeps one until its verdict."""
        return iter(self.seats.values())

    def __len__(self) -> int:
        return len(self.seats)

    def __contains__(self, player: object) -> bool:
        return player in self.seats

    def __getitem__(self, player: str) -> Person:
        return self.everyone[player]

    @property
    def bots(self) -> list[Person]:
        return [person for person in self if person.level]

    @property
    def line(self) -> list[Person]:
        return sorted(self._line.values(), key=lambda person: person.line or 0)

    @property
    def organiser(self) -> Person | None:
        owner = self.everyone.get(self.owner or "")
        return owner if owner and owner.status == "organiser" else None

    def to_store(self) -> tuple[Person, ...]:
        """Someone with no token is remembered only while they are connected."""
        if self._stored is None:
            kept = self.everyone.copy()
            for player in self._unseated:
                if is_anonymous(self[player].token):
                    del kept[player]
            self._stored = tuple(kept.values())
        return self._stored

    def is_seated(self, player: str) -> bool:
        return player in self.seats and not self.seats[player].has_left

    def is_removed(self, player: str) -> bool:
        """A bot goes in no other way."""
        person = self[player]
        return person.status == "removed" or (person.has_left and person.level is not None)

    def find(self, player: str) -> Person:
        """Looks up a seat's id that a client has sent."""
        if not self.is_seated(player):
            raise Refused("bad_request")
        return self.seats[player]

    def record_of(self, token: str | None) -> Person:
        """Gives all that is known of somebody, which may be nothing."""
        player = self._by_token.get(token or "")
        return self.everyone[player] if player else Person(token=token or "")

    def with_link(self, link: str) -> Person | None:
        return next((person for person in self.everyone.values() if person.link == link), None)

    def named(self, name: str) -> Person | None:
        return self.seats.get(self._seat_of_name.get(reading(name), ""))

    def taken_pigs(self, *, for_a_newcomer: bool) -> list[int]:
        """Lists those that cannot be asked for. Pigs are shared once there are too few."""
        used = [pig for pig in range(PIGS) if self._wearers[pig]]
        if len(used) < PIGS if for_a_newcomer else len(self) <= PIGS:
            return used
        return [pig for pig in used if len(self._wearers[pig]) >= COATS]

    def free_coat(self, pig: int, liked: int = 0) -> int:
        worn = set(self._wearers[pig].values())
        return liked if liked not in worn else min(set(range(len(worn) + 1)) - worn)

    # Changing status

    def seat(self, person: Person) -> Person:
        """They get the pig that they asked for if it is free, or if none is."""
        for wearers in self._wearers:  # Someone who left during this race may have their own again.
            wearers.pop(person.id, None)
        users = [len(wearers) for wearers in self._wearers]
        pig, number, returns = person.pig, self._next_number(), person.seat is not None
        if pig == NO_PIG or (users[pig] and not all(users)) or users[pig] >= COATS:
            pig = min(range(PIGS), key=users.__getitem__)
        person = person._replace(
            id=person.id or f"p{number}",
            status="seated",
            seat=person.seat if returns else number,
            since=person.since if returns else number,
            line=None,
            pig=pig,
            coat=self.free_coat(pig, person.coat),
        )
        self.put(person)
        if returns:
            self._sort_the_seats()
        if person.token and not self.owner:
            self.owner = person.id
        return person

    def free_seat(self, player: str) -> None:
        self._unlist(self[player])
        del self.seats[player]
        self._list(self[player])
        self.warmed_up.discard(player)

    def note_warmed_up(self, player: str) -> None:
        self._note_change(self[player])
        self.warmed_up.add(player)

    def line_up(self, person: Person, *, first: bool = False) -> None:
        """Someone who is in line already keeps their place."""
        places = [other.line or 0 for other in self._line.values()] or [0]
        place = min(places) - 1 if first else max(places) + 1
        self.put(person if person.in_line else person._replace(line=place))

    def give_seat(self, player: str, token: str) -> None:
        """The seat keeps its wins and results. Owning the room does not go with it."""
        seat, claimant = self[player], self.record_of(token)
        if claimant.id:
            self.change(claimant.id, token="", link="", line=None)
        self.change(player, token=token, link="")
        former = Person(token=seat.token, status="left")
        if player == self.owner:
            self.owner = self.put(former._replace(link=seat.link, since=seat.since)).id
        else:
            self.put(former)

    def hand_over(self, player: str) -> None:
        if organiser := self.organiser:
            self.change(organiser.id, status="left", link="")
        self.owner = player

    def forget(self, player: str) -> None:
        self._unlist(self.everyone.pop(player))

    def forget_passers_by(self, named: Container[str]) -> None:
        """Lets go of those who can never return, and of any beyond the most that it remembers."""
        unseated = map(self.__getitem__, sorted(self._unseated - {self.owner}))
        others = [it for it in unseated if not (it.in_line or it.id in named)]
        others.sort(key=lambda it: (bool(it.token), FORGOTTEN_FIRST.index(it.status), it.since))
        for position, person in enumerate(others):
            if not person.token or position < len(others) - MOST_REMEMBERED:
                self.forget(person.id)

    # Changing the rest

    def put(self, person: Person) -> Person:
        person = person if person.id else person._replace(id=f"p{self._next_number()}")
        if person.id in self.everyone:
            self._unlist(self[person.id])
        self.everyone[person.id] = person
        self._list(person)
        return person

    def change(self, player: str, **changes: Any) -> None:
        self.put(self[player]._replace(**changes))

    def add_wins(self, players: Iterable[str], wins: int) -> None:
        for player in self.everyone.keys() & players:
            self.change(player, wins=max(0, self[player].wins + wins))

    def pick_pig(self, player: str, pig: int) -> None:
        if pig != self[player].pig:
            if pig in self.taken_pigs(for_a_newcomer=False):
                raise Refused("pig_taken")
            self.change(player, pig=pig, coat=self.free_coat(pig))

    def make_pigs_differ(self) -> None:
        """Follows a party, at which people may have had to share."""
        free = sorted(set(range(PIGS)) - {person.pig for person in self})
        seen = set()
        for person in list(self):
            if person.pig in seen:
                self.change(person.id, pig=free.pop(0), coat=0)
            seen.add(person.pig)

    def reorder(self, players: Sequence[str]) -> None:
        if sorted(players) != sorted(self.seats):
            raise Refused("bad_request")
        for seat, player in enumerate(players, 1):
            self.change(player, seat=seat)
        self._sort_the_seats()

    def _sort_the_seats(self) -> None:
        self.seats = {it.id: it for it in sorted(self, key=lambda it: (it.seat or 0, it.since))}

    def _note_change(self, before: Person) -> None:
        self.version, self._stored = self.version + 1, None
        self.changed.setdefault(before.id, before)

    def _next_number(self) -> int:
        self.ever_seated += 1
        return self.ever_seated

    def _list(self, person: Person) -> None:
        """These lists and tallies spare each arrival a look at everyone else."""
        self._note_change(person)
        if person.token:
            self._by_token[person.token] = person.id
        if person.in_line:
            self._line[person.id] = person
        if person.has_left and person.id not in self.seats:
            self._unseated.add(person.id)
            return
        self.seats[person.id] = person
        self._wearers[person.pig][person.id] = person.coat
        self.team_sizes[person.team] += 1
        if person.has_left:
            self.leaving[person.id] = None
        else:
            self._seat_of_name[reading(person.name)] = person.id

    def _unlist(self, person: Person) -> None:
        self._note_change(person)
        self._by_token.pop(person.token, None)
        self._unseated.discard(person.id)
        for group in self._line, self.leaving, self._wearers[person.pig]:
            group.pop(person.id, None)
        self.team_sizes[person.team] -= person.id in self.seats
        if not person.has_left:
            del self._seat_of_name[reading(person.name)]
