"""Party: heats of three rounds for points, at as many tables as it takes (rules 39 to 46).

Each table goes at its own speed, and all of them wait in `standings` for the last.

countdown → round → result → (twice more) → standings → the next heat, the final, or over
"""

from collections.abc import Iterable
from dataclasses import replace
from math import inf

from app.game import party
from app.game.cards import MIN_PLAYERS
from app.game.lives import Standing
from app.game.party import ROUNDS_PER_HEAT
from app.game.refusal import Refused
from app.game.round import Verdict
from app.room.people.absences import Absences
from app.room.people.person import Person
from app.room.play.format import NOT_IN_THE_GAME, Format
from app.room.play.game import Game
from app.room.play.party.final import Final
from app.room.play.party.heat_table import HeatTable
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol.permissions import Condition
from app.room.protocol.terms import Phase
from app.room.saving.record import Progress, TableProgress

CALL_OFF_MS = 60_000
PLAYING = Standing("playing", lives=1)


class Heats(Format):
    def __init__(
        self,
        game: Game,
        absences: Absences,
        standings: dict[str, Standing],
        phase: Phase,
        progress: Progress | None = None,
    ) -> None:
        """Begins a party, or takes one up again from its stored progress."""
        super().__init__(game, absences)
        # Nobody has lives here, so only those who were put out or have won need a standing.
        self.standings = {p: it for p, it in standings.items() if it.won or it.status == "out"}
        self._settings = replace(game.settings, false_grab="freeze")
        self._heats = progress.heats if progress else game.settings.heats
        self._tables: list[HeatTable] = []
        self._table_of: dict[str, HeatTable] = {}
        # Deals wait for the absent until this time. It is `inf` until somebody is here to wait.
        self._grace_ends: float | None = None
        if not progress:
            self._begin_next_heat()
            return
        self.heat = progress.heat
        if phase == "over":
            self.tables[0].enter("over")
        else:
            self._use(progress.tables)

    # What the game is like

    @property
    def heats_finished(self) -> int:
        return self.heat if self.between_games or self._all_wait else self.heat - 1

    @property
    def tables_playing(self) -> int:
        return sum(not table.finished or table.phase == "result" for table in self._tables)

    @property
    def idleness_counts(self) -> bool:
        """People who have finished the heat cannot move, so they are waiting and not idle.

        A pause would void the round that they are waiting for, just before it was called off.
        """
        done = (self._roster[p] for table in self._tables if table.finished for p in table.seated)
        waiting = any(person.token and not self._presence.is_away(person.id) for person in done)
        return super().idleness_counts and not waiting

    @property
    def phase_to_store(self) -> Phase:
        """The progress and the pause say the rest."""
        return "over" if self.between_games else "countdown"

    @property
    def progress(self) -> Progress:
        return Progress(self._heats, self.heat, tuple(table.progress for table in self._tables))

    def standing(self, player: str) -> Standing:
        too_late = self.between_games and player not in self.game.scores
        return self.standings.get(player, NOT_IN_THE_GAME if too_late else PLAYING)

    def has_played(self, player: str) -> bool:
        """Someone who has voided a round keeps their id, so that they are known if they return."""
        return super().has_played(player) or any(player in it.voided_by for it in self._tables)

    def awaits_verdict(self, player: str) -> bool:
        return self.table_of(player).is_dealt(player)

    # What each table is like

    def table_of(self, player: str | None) -> Table:
        return self._table_of.get(player or "") or self.tables[0]

    def seats(self, table: Table) -> list[Person]:
        return table.seats if isinstance(table, HeatTable) else super().seats(table)

    def round_number(self, table: Table) -> int:
        played = table.played if isinstance(table, HeatTable) else ROUNDS_PER_HEAT
        current = played if table.phase == "result" else min(played + 1, ROUNDS_PER_HEAT)
        return (self.heat - 1) * ROUNDS_PER_HEAT + current

    def size_of_next_deal(self, table: Table) -> int:
        if isinstance(table, HeatTable):
            return max(MIN_PLAYERS, len(table.due_cards))
        return super().size_of_next_deal(table)

    def stakes(self, table: Table) -> list[messages.Stake]:
        if table.phase == "standings" and self.heat == self._heats and self._all_wait:
            return ["final_next"] if self._rivals_for_final else []
        last = isinstance(table, HeatTable) and table.played == ROUNDS_PER_HEAT - 1
        if not last or self.heat < self._heats:
            return []
        return ["double", "match_point"] if len(self.tables) == 1 else ["double"]

    def ends_the_game(self, table: Table) -> bool:
        return self.heat == self._heats and len(self._tables) == 1 and self._tables[0].finished

    def waiting_for(self, table: Table) -> list[str]:
        waits = self._grace_ends is not None and table.phase == "countdown"
        return table.away if waits and isinstance(table, HeatTable) else []

    def wait(self, table: Table) -> messages.Wait | None:
        early = table.phase == "standings" and not self._all_wait
        return super().wait(table) or ("tables" if early else None)

    def conditions(self, table: Table) -> set[Condition]:
        return {"timed_wait"} if self._awaits_anybody else set()

    def ends_at(self, table: Table) -> float:
        if self.wait(table):
            return inf
        waits = self._awaits_anybody if table.phase == "standings" else self.waiting_for(table)
        return max(table.ends_at, self._grace_ends or 0) if waits else table.ends_at

    def next_step_at(self, *, saving: bool) -> float:
        breaks = [] if saving else [self.ends_at(table) for table in self._tables]
        return min([self._grace_ends or inf, *breaks, *map(_called_off_at, self._tables)])

    # What happens to it

    def step(self, now: float, *, saving: bool) -> None:
        if self._grace_ends is not None and self._grace_ends <= now:
            self._grace_ends = None
        overdue = [table for table in self._tables if _called_off_at(table) <= now]
        for table in overdue:
            table.count_round()
            self.go_on(table)
            table.tell("called_off")
        # Calling off needs a write, behind which a round that was dealt now would run unseen.
        if saving or overdue:
            return
        for table in [table for table in self._tables if self.ends_at(table) <= now]:
            if table.phase == "standings":
                self._end_heat()
                return
            if table.phase == "countdown":
                table.deal_to_those_here(self._settings, now)
            else:
                self.go_on(table)

    def tidy(self, now: float) -> None:
        if self.between_games:
            return
        if not self._presence.somebody_is_here:
            self._grace_ends = inf
        elif self._grace_ends == inf:
            self._grace_ends = now + self.game.timing.away_wait_ms
        for table in self._tables:
            table.forget_passers_by()
        self._find_members()
        for player in self._present:
            if player not in self._table_of:
                self._seat_latecomer(player)

    def finish_round(self, table: Table, verdict: Verdict, now: float) -> None:
        assert isinstance(table, HeatTable)
        result = table.result_of(verdict, self.round_number(table), now, out=False)
        result = party.with_points(result, double="double" in self.stakes(table))
        self.game.add_result(result)
        table.count_round()
        table.show(result)
        table.enter("result", self.game.timing.result_ms)

    def go_on(self, table: Table) -> None:
        assert isinstance(table, HeatTable)
        if self.game.paused or not table.finished:
            table.count_down()
            return
        table.enter("standings")
        if all(other.phase == "standings" for other in self._tables):
            for other in self._tables:
                other.enter("standings", self.game.timing.result_ms)

    def put_out(self, player: str, now: float) -> None:
        if self.between_games:
            return
        has_left, table = self._roster[player].has_left, self._table_of.get(player)
        if not has_left:  # Someone who has left may come back, and play on.
            self.standings[player] = Standing("out", lives=1)
        if table and table.is_dealt(player) and not table.racing:
            if has_left:
                table.voided_by[player] += 1
            self.go_on(table)

    def let_back_in(self, player: str, now: float) -> None:
        if self.between_games or player not in self.standings:
            raise Refused("bad_request")
        del self.standings[player]

    def recover_from_stall(self) -> None:
        super().recover_from_stall()
        if not self.between_games:
            self._grace_ends = inf

    def stop_waiting(self, now: float) -> None:
        self._grace_ends = None
        for table in self._tables:
            table.count_down_again(now)

    @property
    def _all_wait(self) -> bool:
        """Says whether every table has played its rounds and seen its last result."""
        return all(table.finished and table.phase != "result" for table in self._tables)

    @property
    def _awaits_anybody(self) -> bool:
        return self._grace_ends is not None and any(table.away for table in self._tables)

    @property
    def _unranked(self) -> frozenset[str]:
        return frozenset(p for p, standing in self.standings.items() if standing.status == "out")

    @property
    def _rivals(self) -> list[str]:
        return [person.id for person in self._roster if person.id not in self.standings]

    @property
    def _present(self) -> list[str]:
        return [player for player in self._rivals if not self._presence.is_away(player)]

    @property
    def _rivals_for_final(self) -> list[str]:
        """Lists those from whom finalists are chosen, or nobody if there will be no final."""
        people = [player for player in self._present if not self._roster[player].level]
        return people if len(self._tables) > 1 and len(people) >= MIN_PLAYERS else []

    def _seat_latecomer(self, player: str) -> None:
        if choices := [table for table in self._tables if table.takes_latecomers]:
            min(choices, key=lambda table: len(table.seated)).add(player)
            self._find_members()

    def _use(self, plans: Iterable[TableProgress]) -> None:
        tables = [HeatTable(self.game, n, self.standings, *plan) for n, plan in enumerate(plans, 1)]
        self._tables, self.tables = tables, [*tables]
        self._find_members()
        for table in tables:
            self.go_on(table)

    def _find_members(self) -> None:
        self._table_of = {player: table for table in self._tables for player in table.members}

    def _begin_next_heat(self) -> None:
        self.heat += 1
        # An organiser may deal while every phone is cut off. The deal waits for them all then.
        players = self._present if self._presence.somebody_is_here else self._rivals
        groups = party.make_tables(players, self.game.scores, self.game.rng)
        self._use(TableProgress(tuple(group), played=0) for group in groups)

    def _end_heat(self) -> None:
        if self.heat < self._heats:
            self._begin_next_heat()
            return
        if people := self._rivals_for_final:
            best = party.choose_finalists(people, self.game.scores)
            finalists = {player: Standing("playing", lives=1) for player in best}
            self.successor = Final(self.game, self._absences, finalists, "countdown", self._heats)
            return
        for player, place in party.places(self._rivals, self.game.scores).items():
            if place == 1:
                self.standings[player] = replace(PLAYING, won=True)
        self._tables, self._table_of, self.tables = [], {}, [Table(self.game)]
        self._grace_ends = None
        self.finish_game()


def _called_off_at(table: Table) -> float:
    return table.dealt_at + CALL_OFF_MS if table.round and not table.racing else inf
