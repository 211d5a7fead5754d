"""What all the tables of one game share."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from app.game import catch_up
from app.game.highlights import Highlight, highlights
from app.game.result import Result
from app.game.settings import Settings
from app.room.people.names import Names
from app.room.people.presence import Presence
from app.room.protocol.messages import PauseReason
from app.room.timing import Agenda, IdleClock, Timing

if TYPE_CHECKING:
    from app.room.play.table import Table


@dataclass
class Game:
    number: int
    settings: Settings  # These stay as they were when the game began.
    presence: Presence
    timing: Timing
    rng: Random
    names: Names

    def __post_init__(self) -> None:
        self.roster = self.presence.roster
        self.paused: PauseReason | None = None
        self.paused_by: str | None = None
        self.idle = IdleClock()
        self.rounds: Agenda[Table] = Agenda()  # These may have something to do by themselves.
        self.touched: dict[Table, None] = {}  # These have changed since the last commit.
        self.results: tuple[Result, ...] = ()
        self.head_starts: dict[str, int] = {}
        self.finished_after: int | None = None  # If it was finished early, this is its last round.
        self._results_of: defaultdict[str, dict[int, Result]] = defaultdict(dict)

    @property
    def last_round(self) -> int:
        return max((result.round for result in self.results), default=0)

    def highlights(self, result: Result) -> list[Highlight]:
        earlier = self._results_of[result.first or ""].values()
        return highlights(result, [other for other in earlier if other.round < result.round])

    def add_results(self, *results: Result) -> None:
        self.results += results
        for result in results:
            for entry in result.entries:
                self._results_of[entry.player][result.round] = result
        if self.settings.catch_up:
            self.head_starts = catch_up.head_starts(results, self.head_starts)
