"""The one record that a room keeps of somebody, with a seat or without."""

from typing import Literal, NamedTuple

from app.game.bots import Level

NO_PIG = -1  # They will be given one when they sit down.

NamedBy = Literal["host", "room"] | None
Status = Literal[
    "seated",
    "organiser",  # They own the room, and run it without a seat.
    "watching",  # A lock keeps them from a seat, but they may go on watching if they were inside.
    "left",  # They once had a seat or a place in line, and no lock keeps them from another.
    "removed",  # They stay out until the host lets them back in.
]


class Person(NamedTuple):
    """It cannot be changed: the roster swaps in a new one."""

    id: str = ""  # It comes when the room first remembers them, and lasts as long as the room.
    token: str = ""  # This is a hash, and a bot has none.
    link: str = ""  # This is the hash of their private link's secret.
    status: Status = "watching"
    # Seats go round in this order. Someone who lost theirs unasked keeps it, to return to.
    seat: int | None = None
    since: int = 0  # Whoever has been seated longest has the lowest. It is 0 until they have sat.
    line: int | None = None  # Those who wait for a seat get one in this order.
    name: str = ""
    named_by: NamedBy = None  # Only someone who chose their own name can change it.
    typed_name: str | None = None  # It is theirs again when the room stops giving out names.
    hidden: bool = False  # While they have this name, the results leave it out.
    pig: int = NO_PIG
    coat: int = 0  # No two with a seat have the same pig and the same coat.
    team: int | None = None
    level: Level | None = None  # Only a bot has a level.
    helped: bool = False
    wins: int = 0

    @property
    def has_left(self) -> bool:
        return self.status != "seated"

    @property
    def in_line(self) -> bool:
        return self.line is not None

    def called(self, name: str, named_by: NamedBy, typed_name: str | None = None) -> "Person":
        hidden = self.hidden and name == self.name
        return self._replace(name=name, named_by=named_by, typed_name=typed_name, hidden=hidden)
