"""All of a room that outlives the process. Cards and connections do not."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from app.game.bots import Level
from app.game.lives import Standing, Status
from app.game.result import Result
from app.game.settings import Settings
from app.room.people.admission import Guest
from app.room.people.roster import NamedBy, Person

Phase = Literal["lobby", "countdown", "round", "result", "standings", "paused", "over"]
PauseReason = Literal["host", "idle"]


class Player(NamedTuple):
    """A person, and how they stand in the game."""

    id: str
    name: str
    pig: int
    seniority: int
    token: str | None
    level: Level | None
    helped: bool
    wins: int
    status: Status
    lives: int
    letters: str
    won: bool
    gone: bool
    named_by: NamedBy = None

    @classmethod
    def of(cls, p: Person, standing: Standing) -> "Player":
        person = (p.id, p.name, p.pig, p.seniority, p.token, p.level, p.helped, p.wins)
        game = (standing.status, standing.lives, standing.letters, standing.won)
        return cls._make((*person, *game, p.gone, p.named_by))

    def person(self) -> Person:
        return Person(*(getattr(self, name) for name in Person._fields))

    def standing(self) -> Standing:
        return Standing(self.status, self.lives, self.letters, self.won)


class TableProgress(NamedTuple):
    members: tuple[str, ...]
    played: int  # This counts the heat's rounds, including any that were called off.


class Progress(NamedTuple):
    """How far a party has got. Its points are not here, because they add up from its results."""

    heats: int
    heat: int  # In the final, this is one more than `heats`.
    tables: tuple[TableProgress, ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    code: str
    settings: Settings = field(default_factory=Settings)
    phase: Phase = "lobby"  # It is never `round`, because a restart deals that again.
    paused: PauseReason | None = None
    game: int = 0
    locked: bool = False
    ever_seated: int = 0
    players: tuple[Player, ...] = ()  # These are in seat order.
    guests: tuple[Guest, ...] = ()
    # Until a game has a result, these are the last game's, which may not be stored yet.
    results: tuple[Result, ...] = ()
    organiser: str | None = None  # This is a token's hash.
    language: str = "en"  # The names that the room gives out suit this language.
    paused_by: str | None = None
    progress: Progress | None = None
