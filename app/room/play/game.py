"""What all the tables of one game share."""

from collections.abc import Iterable
from random import Random

from app.game import catch_up, party, teams
from app.game.highlights import Highlight, highlights
from app.game.result import Result
from app.game.settings import Settings
from app.room.people.names import Names
from app.room.people.presence import Presence
from app.room.play.scoreboard import Scoreboard
from app.room.protocol.terms import PauseReason
from app.room.timing import IdleClock, Timing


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
        self.results: tuple[Result, ...] = ()
        self.scores: dict[str, party.Score] = {}
        self.head_starts: dict[str, int] = {}
        self.lost_while_away: set[str] = set()  # These have not seen a result since.
        self.finished_after: int | None = None  # If it was finished early, this many rounds count.
        self.by_speed = settings.finale == "top_table"
        # A party has hundreds of results, so what follows from them is worked out only once.
        self._scoreboards: dict[int | None, tuple[object, Scoreboard]] = {}
        self._teams_after: dict[int, list[teams.TeamPlace]] = {}
        self._scores_after: dict[int, dict[str, party.Score]] = {}
        self._add(tuple(results))

    def next(self, settings: Settings) -> "Game":
        return Game(self.number + 1, settings, self.presence, self.timing, self.rng, self.names)

    def results_after(self, round: int) -> list[Result]:
        return [result for result in self.results if result.round > round]

    @property
    def counted(self) -> list[Result]:
        last = self.finished_after
        return [result for result in self.results if last is None or result.round <= last]

    def has_dealt(self, player: str) -> bool:
        return any(entry.player == player for result in self.results for entry in result.entries)

    def merit(self, player: str) -> party.Merit:
        return party.merit_of(player, self.scores, by_speed=self.by_speed)

    def highlights(self, result: Result) -> list[Highlight]:
        return highlights(result, [other for other in self.results if other.round < result.round])

    def scoreboard(self, after_heat: int | None, unranked: frozenset[str]) -> Scoreboard:
        """Ranks everyone as they stand now, or as they stood when a heat ended."""
        wanted = self.roster.version, unranked
        made_for, board = self._scoreboards.get(after_heat, (None, None))
        if board is None or made_for != wanted:
            scores = self._scores_after_heat(after_heat) if after_heat else self.scores
            people = (person for person in self.roster if person.id not in unranked)
            board = Scoreboard.of(people, scores, by_speed=self.by_speed)
            self._scoreboards[after_heat] = wanted, board
        return board

    def teams_after(self, rounds: int) -> list[teams.TeamPlace]:
        """Ranks the teams on rounds that every table has finished, so no team's points fall."""
        if rounds not in self._teams_after:
            results = (result for result in self.results if result.round <= rounds)
            self._teams_after[rounds] = teams.standings(self.settings.teams_in_play, results)
        return self._teams_after[rounds]

    def add_result(self, result: Result) -> None:
        self._add((result,))
        losers = self.lost_while_away | (set() if result.points else {result.loser})
        self.lost_while_away = set(filter(self.presence.is_away, losers))

    def correct_last_result(self, result: Result) -> None:
        """Only a real table does this, and it has neither points nor head starts."""
        self.results = (*self.results[:-1], result)

    def stop_after(self, rounds: int) -> None:
        """Whatever was played after this round counts for nothing (rule 52)."""
        self.finished_after = rounds
        self.scores = party.add_up(self.counted)

    def pause(self, why: PauseReason | None, by: str | None, now: float) -> None:
        self.paused, self.paused_by = why, by
        self.idle.reset(now)

    def unpause(self) -> None:
        self.paused = self.paused_by = None

    def _scores_after_heat(self, heat: int) -> dict[str, party.Score]:
        if heat not in self._scores_after:
            last_round = heat * party.ROUNDS_PER_HEAT
            self._scores_after[heat] = party.add_up(
                r for r in self.results if r.round <= last_round
            )
        return self._scores_after[heat]

    def _add(self, results: tuple[Result, ...]) -> None:
        self.results += results
        self.scores = party.add_up(results, self.scores)
        if self.settings.catch_up:
            self.head_starts = catch_up.head_starts(results, self.head_starts)
        self._scoreboards.pop(None, None)
