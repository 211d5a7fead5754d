"""All of a room that outlives the process. Cards and connections do not."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from app.game.bots import Level
from app.game.lives import Standing, Status
from app.game.result import Result
from app.game.settings import Settings
from app.room.door import Guest
from app.room.seats import Seat

Phase = Literal["lobby", "countdown", "round", "result", "paused", "over"]
PauseReason = Literal["host", "idle"]


class Player(NamedTuple):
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

    @classmethod
    def of(cls, s: Seat) -> "Player":
        game = s.standing
        person = (s.id, s.name, s.pig, s.seniority, s.token, s.level, s.helped, s.wins)
        return cls(*person, game.status, game.lives, game.letters, game.won, s.gone)

    def seat(self) -> Seat:
        status: Status = "out" if self.gone else self.status
        standing = Standing(status, self.lives, self.letters, self.won)
        person = (self.id, self.name, self.pig, self.seniority, self.token, self.level)
        return Seat(*person, self.helped, self.wins, standing, self.gone)


@dataclass(frozen=True, slots=True)
class Record:
    code: str
    settings: Settings = field(default_factory=Settings)
    phase: Phase = "lobby"  # Never `round`: a restart deals that again.
    paused: PauseReason | None = None
    game: int = 0
    locked: bool = False
    ever_seated: int = 0
    players: tuple[Player, ...] = ()  # In seat order.
    guests: tuple[Guest, ...] = ()
    results: tuple[Result, ...] = ()  # This game's, and any before that may not be stored yet.
