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
from app.room.protocol.messages import PauseReason, Phase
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
    people: tuple[Person, ...] = ()
    owner: str | None = None
    # Until a game has a result, these are the last game's, which may not be stored yet.
    results: tuple[Result, ...] = ()
    language: str = "en"  # The names that the room gives out suit this language.
    paused_by: str | None = None
    outcome: Outcome | None = None  # This is the game on the podium. It is written by an order.
    orders: tuple[Order, ...] = ()  # The store carries out those that its last record lacked.
    winners: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # These are by game.
    dealt_by_owner: bool = True  # Otherwise a stand-in began the latest game.
    asleep: bool = False  # Waking is a change, so the routes learn of it before any guest does.
    deleted: bool = False
    # Nobody who keeps the room awake has been here for this long. Time alone needs no write.
    unattended_ms: float = field(default=0, compare=False)


def new_room(code: str, settings: Settings, organiser: str | None, language: str = "en") -> Record:
    """`organiser` is a token's hash. Without one, whoever sits down first will own the room."""
    people = (Person("p0", organiser, status="organiser"),) if organiser else ()
    owner = people[0].id if people else None
    return Record(code, settings, people=people, owner=owner, language=language)
