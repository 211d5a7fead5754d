"""A stage that deals cards, and all that is the same in every format."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from math import inf

from app.game.awards import awards, best_reactions
from app.game.outcome import Outcome, Place, TieBreak
from app.game.refusal import Refused
from app.game.result import Result
from app.game.round import Verdict
from app.game.score import Ranking
from app.room.play.stages import Stage
from app.room.play.table import Table
from app.room.protocol.messages import PauseReason
from app.room.protocol.permissions import Condition
from app.room.timing import IdleClock

# A shorter stall only stops the room's clock. After a longer one, phones may have given up.
LONG_STALL_S = 3


class Format(Stage, ABC):
    """It decides what is dealt next, and to whom. It ends by putting its first table in `over`."""

    @abstractmethod
    def ranking(self) -> Ranking:
        """Gives everyone's place if it ended now. Nothing else decides a place, or a winner."""

    @property
    @abstractmethod
    def decided(self) -> bool:
        """Says whether the winners are known, though the last result may still be on show."""

    @abstractmethod
    def conditions(self, table: Table) -> dict[Condition, object]: ...

    @abstractmethod
    def ends_at(self, table: Table) -> float:
        """Returns when the table's phase will end by itself."""

    @abstractmethod
    def step(self, table: Table, now: float) -> None:
        """Ends a phase that has run out."""

    @abstractmethod
    def finish_round(self, table: Table, verdict: Verdict, now: float) -> None:
        """Turns a verdict into a result, and shows it."""

    @abstractmethod
    def next_phase(self, table: Table) -> None:
        """Moves the table to whatever comes next. A round that is still in play is void."""

    @abstractmethod
    def take_out(self, players: Sequence[str], now: float) -> None:
        """Takes players out of this game. They go together, so none outlasts another."""

    @abstractmethod
    def finish_early(self) -> None: ...

    @property
    def idle_at(self) -> float:
        """Returns when the game will pause by itself. A race is never interrupted for that."""
        passing = any(table.round and not table.racing for table in self.tables)
        return self._game.idle.due_at if passing else inf

    def tie_breaks(self) -> dict[str, TieBreak]:
        return {}

    def next_step_at(self, table: Table) -> float:
        return min(self.ends_at(table), inf if table.racing else table.called_off_at)

    def follow_changes(self, now: float) -> None:
        self._game.idle.run(any(table.has_people for table in self.tables), now)

    def pause(self, why: PauseReason, by: str | None) -> None:
        self._game.paused, self._game.paused_by, self._game.idle = why, by, IdleClock()
        for table in self.tables:
            if not table.racing:
                self.next_phase(table)

    def resume(self, now: float) -> None:
        """Ends a pause if there is one, and otherwise the wait for those who are away."""
        if not self._game.paused:
            self._presence.go_on_without(self._roster.seats)
        self._game.paused = self._game.paused_by = None
        for table in self.tables:
            table.count_down_again(now)
            if table.phase == "paused":
                self.next_phase(table)

    def follow_stall(self, seconds: float) -> None:
        """Phones give up on a server that is silent for long, so its rounds cannot be trusted."""
        for table in self.tables:
            if table.round and seconds < LONG_STALL_S:
                table.round.credit_stall(seconds * 1000)
            elif table.round:
                self.next_phase(table)
                table.tell("stall", voided=True)

    def write_out(self) -> Outcome | None:
        """Gives the game that is kept. One in which nobody has a place has nothing to keep."""
        if not (ranking := self.ranking()):
            return None
        game, results, roster = self._game, self._game.results, self._roster
        played = {entry.player for result in results for entry in result.entries} | ranking.keys()
        people = sorted((roster[p] for p in self.players if p in played), key=lambda it: it.since)
        ahead_on, best = self.tie_breaks(), best_reactions(results)
        teams = self.scoreboard.teams if self.scoreboard else []
        firsts = Counter(result.first for result in results)
        rows = [
            Place(
                it.id,
                it.id,
                "" if it.hidden else it.name,
                it.pig,
                bot=it.level is not None,
                place=ranking.get(it.id),
                won=ranking.get(it.id) == 1,
                points=self.standing(it.id).points,
                letters=self.standing(it.id).letters,
                first_signals=firsts[it.id],
                best_reaction_ms=best.get(it.id),
                ahead_on=ahead_on.get(it.id),
                removed=it.status == "removed",
                coat=it.coat,
                team=it.team if teams else None,
            )
            for it in people
        ]
        rows.sort(key=lambda row: row.place or inf)
        won = awards(results, {person.id for person in people if not roster.is_removed(person.id)})
        heading = game.number, game.settings.format, game.finished_after
        return Outcome(*heading, tuple(rows), tuple(won), tuple(teams))

    def skip_to_the_end(self) -> None:
        raise Refused("wrong_phase")

    def name_loser(self, deal: str, loser: str, by: str | None, now: float) -> None:
        raise Refused("wrong_phase")

    def _keep(self, result: Result, table: Table) -> None:
        self._game.add_results(result)
        lost, is_away = self.lost_while_away | {result.loser}, self._presence.is_away
        self.lost_while_away = {it for it in lost if is_away(it) or self.table_of(it) is not table}

    def _end(self) -> None:
        self.tables[0].show(None)
        self.tables[0].enter("over")
