"""All of a room that outlives the process. Cards and connections do not."""

from dataclasses import dataclass, field
from typing import NamedTuple

from app.game.lives import Standing, Status
from app.game.outcome import Outcome
from app.game.result import Result
from app.game.settings import Settings
from app.game.twists.twist import Twist
from app.room.people.person import Person
from app.room.protocol.terms import PauseReason, Phase
from app.room.saving.archive import Order


class Player(NamedTuple):
    """A person, and how they stand in the game."""

    person: Person
    status: Status
    lives: int
    letters: str
    won: bool


class TableProgress(NamedTuple):
    members: tuple[str, ...]
    played: int  # This counts the heat's rounds, including any that were called off.


class Progress(NamedTuple):
    """How far a party has got. Its points are not here, because they add up from its results."""

    heats: int
    heat: int  # In the final, this is one more than `heats`.
    tables: tuple[TableProgress, ...] = ()
    unranked: tuple[str, ...] = ()  # From the final on, these are those put out of the heats.
    twists: tuple[Twist, ...] = ()  # The last of these is this heat's.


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
    guests: tuple[Person, ...] = ()  # Those who are in line come last, in its order.
    # Until a game has a result, these are the last game's, which may not be stored yet.
    results: tuple[Result, ...] = ()
    organiser: str | None = None  # This is a token's hash.
    language: str = "en"  # The names that the room gives out suit this language.
    paused_by: str | None = None
    progress: Progress | None = None
    organiser_link: str = ""  # This is the hash of a private link's secret.
    outcome: Outcome | None = None  # This is the game on the podium. It is written by an order.
    orders: tuple[Order, ...] = ()  # The store carries out those that its last record lacked.

    def standings(self) -> dict[str, Standing]:
        """The first release stored someone who left during a race as still playing."""
        return {
            person.id: Standing(
                "out" if person.has_left and not self.progress else status, lives, letters, won
            )
            for person, status, lives, letters, won in self.players
            if status != "waiting"
        }
