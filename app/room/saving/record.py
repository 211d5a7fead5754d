"""All of a room that outlives the process. Cards and connections do not."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from app.game.outcome import Outcome
from app.game.result import Result
from app.game.score import Standing
from app.game.settings import Settings
from app.game.twists.twist import Twist
from app.room.people.person import Person
from app.room.protocol.terms import PauseReason, Phase
from app.room.saving.archive import Order


class TableProgress(NamedTuple):
    members: tuple[str, ...]
    played: int  # This counts the heat's rounds, including any that were called off.


class Bookmark(NamedTuple):
    """How far a game has got. Points are not here, because they add up from its results."""

    phase: Phase = "lobby"  # It is never `round`, because a restart deals that again.
    standings: Mapping[str, Standing] = {}  # These are Classic's, and the rest are a party's.
    heat: int = 0
    tables: tuple[TableProgress, ...] = ()
    twists: tuple[Twist, ...] = ()  # The last of these is this heat's.


@dataclass(frozen=True, slots=True)
class Record:
    code: str
    settings: Settings = field(default_factory=Settings)
    bookmark: Bookmark = field(default_factory=Bookmark)
    paused: PauseReason | None = None
    game: int = 0
    locked: bool = False
    ever_seated: int = 0
    players: tuple[Person, ...] = ()  # These are in seat order.
    guests: tuple[Person, ...] = ()  # Those who are in line come last, in its order.
    # Until a game has a result, these are the last game's, which may not be stored yet.
    results: tuple[Result, ...] = ()
    organiser: str | None = None  # This is a token's hash.
    language: str = "en"  # The names that the room gives out suit this language.
    paused_by: str | None = None
    organiser_link: str = ""  # This is the hash of a private link's secret.
    outcome: Outcome | None = None  # This is the game on the podium. It is written by an order.
    orders: tuple[Order, ...] = ()  # The store carries out those that its last record lacked.
    winners: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # These are by game.
