"""Who sits where, and who is the host (rules 22 and 25)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from math import inf

from app.game.bots import Level
from app.game.cards import MAX_PLAYERS
from app.game.lives import Standing
from app.game.refusal import Refused
from app.room.names import reading

PIGS = 16
HOST_GRACE_MS = 10_000
BOT_NAMES = (
    *("Bacon", "Truffle", "Chorizo", "Pickle", "Waffle", "Nacho", "Mochi"),
    *("Churro", "Noodle", "Pepper", "Biscuit", "Olive", "Taco"),
)


@dataclass(slots=True, eq=False)
class Seat:
    id: str
    name: str
    pig: int
    seniority: int  # The lowest is first in line to be host.
    token: str | None = None  # Its hash. A bot has none, nor has someone who left.
    level: Level | None = None  # A bot's.
    helped: bool = False
    wins: int = 0
    standing: Standing = field(default_factory=Standing)
    gone: bool = False
    away_since: float | None = None
    awaited_until: float | None = None  # Rule 23, for this absence.
    sits_out: bool = False

    @property
    def away(self) -> bool:
        return self.away_since is not None

    @property
    def playing(self) -> bool:
        return self.standing.status == "playing"


class Seats:
    def __init__(self, seats: Iterable[Seat], ever_seated: int) -> None:
        everyone = list(seats)
        self.ring = [seat for seat in everyone if not seat.gone]
        self.departed = [seat for seat in everyone if seat.gone]  # The game still names them.
        self.ever_seated = ever_seated

    def __iter__(self) -> Iterator[Seat]:
        return iter(self.ring)

    def __len__(self) -> int:
        return len(self.ring)

    @property
    def full(self) -> bool:
        return len(self.ring) >= MAX_PLAYERS

    @property
    def everyone(self) -> list[Seat]:
        return self.ring + self.departed

    @property
    def people(self) -> list[Seat]:
        """In line to be host."""
        return sorted((seat for seat in self.ring if seat.token), key=lambda seat: seat.seniority)

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.ring if seat.playing]

    def get(self, player: str) -> Seat:
        for seat in self.ring:
            if seat.id == player and not seat.gone:
                return seat
        raise Refused("bad_request")

    def of(self, token: str | None) -> Seat | None:
        if token:
            for seat in self.ring:
                if seat.token == token:
                    return seat
        return None

    def named(self, name: str) -> Seat | None:
        wanted = reading(name)
        return next((s for s in self.ring if not s.gone and reading(s.name) == wanted), None)

    def host(self, now: float) -> Seat | None:
        people = self.people
        near = (s for s in people if s.away_since is None or now < s.away_since + HOST_GRACE_MS)
        return next(chain(near, people), None)

    def host_may_change_at(self, now: float) -> float:
        ends = (s.away_since + HOST_GRACE_MS for s in self.ring if s.away_since is not None)
        return min((end for end in ends if end > now), default=inf)

    def add(self, name: str, pig: int | None = None, token: str | None = None) -> Seat:
        if self.full:
            raise Refused("room_full")
        taken = {seat.pig for seat in self.ring}
        if pig is None or pig in taken:
            pig = min(set(range(PIGS)) - taken)
        number = self.next_number()
        seat = Seat(f"p{number}", name, pig, seniority=number, token=token)
        self.ring.append(seat)
        return seat

    def add_bot(self, level: Level) -> None:
        if self.full:
            raise Refused("room_full")
        self.add(next(name for name in BOT_NAMES if not self.named(name))).level = level

    def next_number(self) -> int:
        self.ever_seated += 1
        return self.ever_seated

    def put_before(self, seat: Seat, host: Seat) -> None:
        """In the host's line. Those for whom the host only stands in keep their places."""
        line = [other for other in self.people if other.seniority >= host.seniority]
        if seat in line:
            places = [other.seniority for other in line]
            line.insert(0, line.pop(line.index(seat)))
            for other, place in zip(line, places, strict=True):
                other.seniority = place

    def remove(self, seat: Seat) -> None:
        self.ring.remove(seat)
        if seat.standing.status != "waiting":
            seat.standing.status = "out"
            self.departed.append(seat)
