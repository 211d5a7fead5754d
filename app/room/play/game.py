"""What all the tables of one game share."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from app.game import catch_up
from app.game.highlights import Highlight, highlights
from app.game.result import Result
from app.game.settings import Settings
from app.room.agenda import Agenda
from app.room.people.names import Names
from app.room.people.presence import Presence
from app.room.protocol.terms import PauseReason
from app.room.timing import IdleClock, Timing

if TYPE_CHECKING:
    from app.room.play.table import Table


class Game:
    def __init__(
        self,
        number: int,
        settings: Settings,
        presence: Presence,
        timing: Timing,
        rng: Random,
        names: Names,
        results: Iterable[Result] = (),
    ) -> None:
        self.number = number
        self.settings = settings  # These stay as they were when the game began.
        self.presence = presence
        self.roster = presence.roster
        self.timing = timing
        self.rng = rng
        self.names = names
        self.paused: PauseReason | None = None
        self.paused_by: str | None = None
        self.idle = IdleClock()
        self.rounds: Agenda[Table] = Agenda()  # Each has something to do by itself at this time.
        self.touched: dict[Table, None] = {}  # These have changed since the last commit.
        self.results = tuple(results)
        self._results_of: defaultdict[str, list[Result]] = defaultdict(list)
        for result in self.results:
            self._index(result)
        self.head_starts = catch_up.head_starts(self.results) if settings.catch_up else {}
        self.finished_after: int | None = None  # If it was finished early, this is its last round.

    def next(self, settings: Settings) -> "Game":
        return Game(self.number + 1, settings, self.presence, self.timing, self.rng, self.names)

    @property
    def last_round(self) -> int:
        """Gives the latest round that has a result at any table."""
        return max((result.round for result in self.results), default=0)

    def highlights(self, result: Result) -> list[Highlight]:
        earlier = self._results_of[result.first or ""]
        return highlights(result, [other for other in earlier if other.round < result.round])

    def add_result(self, result: Result) -> None:
        self.results += (result,)
        self._index(result)
        if self.settings.catch_up:
            self.head_starts = catch_up.head_starts([result], self.head_starts)

    def correct_last_result(self, result: Result) -> None:
        """Only a real table does this, and it has no head starts."""
        self.results = (*self.results[:-1], result)
        for entry in result.entries:
            self._results_of[entry.player][-1] = result

    def pause(self, why: PauseReason | None, by: str | None, now: float) -> None:
        self.paused, self.paused_by = why, by
        self.idle.reset(now)

    def unpause(self) -> None:
        self.paused = self.paused_by = None

    def _index(self, result: Result) -> None:
        for entry in result.entries:
            self._results_of[entry.player].append(result)
