"""The one record that a room keeps of somebody, with a seat or without."""

from typing import Literal, NamedTuple

from app.game.bots import Level

NO_PIG = -1  # They will be given one when they sit down.

NamedBy = Literal["host", "room"] | None
Status = Literal[
    "seated",
    "watching",  # A lock keeps them from a seat, but they may go on watching if they were inside.
    "left",  # They once had a seat or a place in line, and no lock keeps them from another.
    "removed",  # They stay out until the host lets them back in.
    "let_back",  # Their removal was undone, so they return to the game that they were in.
    "owed",  # A stand-in took this host's seat. They pass any lock, and are host again.
]


class Person(NamedTuple):
    """It cannot be changed: the roster swaps in a new one."""

    id: str = ""  # It comes with their first seat.
    name: str = ""
    pig: int = NO_PIG
    seniority: int = 0  # Whoever has the lowest is first in line to be host.
    token: str = ""  # A bot has none.
    status: Status = "watching"
    in_line: bool = False  # Waiting for a seat changes nothing that their status allows.
    level: Level | None = None  # Only a bot has a level.
    helped: bool = False
    wins: int = 0
    named_by: NamedBy = None  # Only someone who chose their own name can change it.
    typed_name: str | None = None  # It is theirs again when the room stops giving out names.
    first_id: str = ""  # They had this before they left and sat down again under another.
    link: str = ""  # This is the hash of their private link's secret (rule 55).
    coat: int = 0  # No two with a seat have the same pig and the same coat (rule 56).
    team: int | None = None
    hidden: bool = False  # While they have this name, the results leave it out.

    @property
    def key(self) -> str:
        """Names them in the room's results, from one game to the next."""
        return self.first_id or self.id

    @property
    def has_left(self) -> bool:
        return self.status == "left"

    def called(self, name: str, named_by: NamedBy, typed_name: str | None = None) -> "Person":
        hidden = self.hidden and name == self.name
        return self._replace(name=name, named_by=named_by, typed_name=typed_name, hidden=hidden)
