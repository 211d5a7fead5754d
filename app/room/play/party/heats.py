"""Party: heats of three rounds for points, at as many tables as it takes (rules 39 to 46).

Each table goes at its own speed, and all of them wait in `standings` for the last.

countdown → round → result → (twice more) → standings → the next heat, the final, or over
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf

from app.game import party, twists
from app.game.cards import MIN_PLAYERS
from app.game.party import ROUNDS_PER_HEAT
from app.game.round import Verdict
from app.game.twists.twist import PLAIN, Circumstances
from app.room.play.game import Game
from app.room.play.party.heat_table import HeatTable
from app.room.play.party.regrouping import Regrouping
from app.room.play.standings import Standings
from app.room.play.table import Table, TableFacts
from app.room.protocol import messages
from app.room.protocol.permissions import Condition
from app.room.protocol.terms import Phase, StageName
from app.room.saving.record import Progress, TableProgress

CALL_OFF_MS = 60_000


class Heats:
    name: StageName = "heat"

    def __init__(self, game: Game, standings: Standings, progress: Progress | None) -> None:
        """Begins a party, or takes one up again from its stored progress."""
        self.standings = standings
        self.heat = progress.heat if progress else 0
        self.tables: Sequence[Table] = []
        self.finalists: list[str] = []  # Once these are chosen, the game goes on as their final.
        self._game = game
        self._roster = game.roster
        self._presence = game.presence
        self._settings = replace(game.settings, false_grab="freeze")
        self._heats = progress.heats if progress else game.settings.heats
        self._twists = progress.twists if progress else ()
        self._tables: list[HeatTable] = []
        self._table_of: dict[str, HeatTable] = {}
        self._regrouping = Regrouping(game.timing.away_wait_ms)
        if progress:
            self._use(progress.tables)
        else:
            self._begin_next_heat()

    # What the game is like

    @property
    def has_a_top_table(self) -> bool:
        """The first heat's tables are drawn by lot, so it has no leaders to feature (rule 51)."""
        is_last = self.heat == self._heats and self.heat > 1
        return is_last and len(self._tables) > 1 and self._settings.finale == "top_table"

    @property
    def rounds_finished(self) -> int:
        """Counts those that every table has finished."""
        return (self.heat - 1) * ROUNDS_PER_HEAT + min(table.played for table in self._tables)

    @property
    def champions(self) -> list[str]:
        """Lists those who would win if it ended now. Someone who has left keeps their place."""
        game, barred = self._game, self._roster.removed_players | self.standings.unranked
        early_or_top = game.finished_after is not None or self._settings.finale == "top_table"
        bots_may = len(self._tables) == 1 or not early_or_top
        people = (it for it in self._roster.everyone if bots_may or not it.level)
        rivals = (person.id for person in people if person.id not in barred)
        return party.leaders(rivals, game.scores, by_speed=game.by_speed)

    def table_of(self, player: str | None) -> Table:
        return self._table_of.get(player or "") or self.tables[0]

    def describe(self, table: Table) -> TableFacts:
        assert isinstance(table, HeatTable)
        return TableFacts(
            table.seats,
            self._round_number(table),
            max(MIN_PLAYERS, len(table.due_cards)),
            self._wait(table),
            self.heat == self._heats and len(self._tables) == 1 and table.finished,
            table.away if self._is_regrouping and table.phase == "countdown" else [],
            self._stakes(table),
        )

    def to_store(self) -> tuple[Phase, Progress]:
        """The progress and the pause say which phase each table is in."""
        tables = tuple(table.progress for table in self._tables)
        return "countdown", Progress(self._heats, self.heat, tables, twists=self._twists)

    def conditions(self, table: Table) -> set[Condition]:
        if self._presence.in_an_outage:
            return {"outage"}
        return {"timed_wait"} if self._awaits_anybody else set()

    def ends_at(self, table: Table) -> float:
        assert isinstance(table, HeatTable)
        if self._wait(table):
            return inf
        if table.phase == "standings":
            waits = self._awaits_anybody
        else:
            waits = self._is_regrouping and table.phase == "countdown" and bool(table.away)
        return max(table.ends_at, self._regrouping.ends_at) if waits else table.ends_at

    def next_step_at(self, *, saving: bool) -> float:
        breaks = [] if saving else [self.ends_at(table) for table in self._tables]
        return min([self._regrouping.ends_at, *breaks, *map(_called_off_at, self._tables)])

    # What happens to it

    def step(self, now: float, *, saving: bool) -> None:
        if self._regrouping.ends_at <= now:
            self._regrouping.end()
        overdue = [table for table in self._tables if _called_off_at(table) <= now]
        for table in overdue:
            table.count_round()
            self.next_phase(table)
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
                self.next_phase(table)

    def note_presence(self, now: float) -> None:
        self._regrouping.note_presence(self._presence.waits_run, now)
        for table in self._tables:
            table.forget_passers_by()
        self._find_members()
        for player in self._rivals:
            if player not in self._table_of and not self._presence.is_away(player):
                self._seat_latecomer(player)

    def finish_round(self, table: Table, verdict: Verdict, now: float) -> None:
        assert isinstance(table, HeatTable)
        result = table.result_of(verdict, self._round_number(table), now, out=False)
        result = party.with_points(
            result, double="double" in self._stakes(table), under=table.twist
        )
        if self._settings.teams:
            result = replace(result, teams=table.teams_at(result))
        self._game.add_result(result)
        table.count_round()
        table.show(result)
        table.enter("result", self._game.timing.result_ms)

    def next_phase(self, table: Table) -> None:
        assert isinstance(table, HeatTable)
        if self._game.paused or not table.finished:
            table.count_down()
            return
        table.enter("standings")
        if all(other.phase == "standings" for other in self._tables):
            for other in self._tables:
                other.enter("standings", self._game.timing.result_ms)

    def put_out(self, players: Sequence[str], now: float) -> None:
        for player in players:
            has_left, table = self._roster[player].has_left, self._table_of.get(player)
            if not has_left:  # Someone who has left may come back, and play on.
                self.standings.put_out(player)
            if table and table.is_dealt(player) and not table.racing:
                if has_left:
                    table.voided_by[player] += 1
                self.next_phase(table)

    def finish_early(self) -> None:
        if self.rounds_finished < self._heats * ROUNDS_PER_HEAT or self._rivals_for_final:
            self._game.stop_after(self.rounds_finished)
        self._crown()

    def recover_from_stall(self) -> None:
        for table in self._tables:
            if table.round:
                self.next_phase(table)
                table.tell("stall", voided=True)
        self._regrouping.scatter()

    def stop_waiting(self, now: float, *, by_the_host: bool) -> None:
        self._regrouping.end()
        for table in self._tables:
            table.count_down_again(now)

    def _round_number(self, table: HeatTable) -> int:
        current = table.played + (table.phase != "result")
        return (self.heat - 1) * ROUNDS_PER_HEAT + min(current, ROUNDS_PER_HEAT)

    def _stakes(self, table: HeatTable) -> list[messages.Stake]:
        if self.heat < self._heats:
            return []
        if table.phase == "standings" and self._all_wait:
            if self._settings.finale == "top_table":
                return ["podium_next"]
            return ["final_next"] if self._rivals_for_final else []
        if table.played != ROUNDS_PER_HEAT - 1:
            return []
        return ["double", "match_point"] if len(self.tables) == 1 else ["double"]

    def _wait(self, table: Table) -> messages.Wait | None:
        early = table.phase == "standings" and not self._all_wait
        cut_off = table.phase in ("countdown", "standings") and self._presence.in_an_outage
        return table.wait or ("outage" if cut_off else "tables" if early else None)

    @property
    def _all_wait(self) -> bool:
        return not any(table.is_playing for table in self._tables)

    @property
    def _is_regrouping(self) -> bool:
        return self._regrouping.state != "playing"

    @property
    def _awaits_anybody(self) -> bool:
        return self._is_regrouping and any(table.away for table in self._tables)

    @property
    def _rivals(self) -> list[str]:
        return [person.id for person in self._roster if person.id not in self.standings]

    @property
    def _present(self) -> list[str]:
        """Until someone has gone, they count as here for tables and for the final (rule 49)."""
        return [player for player in self._rivals if not self._presence.has_gone(player)]

    @property
    def _rivals_for_final(self) -> list[str]:
        """Lists those from whom finalists are chosen, or nobody if there will be no final."""
        people = [player for player in self._present if not self._roster[player].level]
        wanted = self._settings.finale == "knockout" and len(self._tables) > 1
        return people if wanted and len(people) >= MIN_PLAYERS else []

    def _seat_latecomer(self, player: str) -> None:
        if choices := [table for table in self._tables if table.takes_latecomers]:
            min(choices, key=lambda table: len(table.seated)).add(player)
            self._find_members()

    def _use(self, plans: Iterable[TableProgress]) -> None:
        twist = self._twists[-1] if self._twists else PLAIN
        self.tables = self._tables = [
            HeatTable(self._game, n, self.standings, twist, *plan)
            for n, plan in enumerate(plans, 1)
        ]
        self._find_members()
        for table in self._tables:
            self.next_phase(table)

    def _find_members(self) -> None:
        self._table_of = {player: table for table in self._tables for player in table.members}

    def _begin_next_heat(self) -> None:
        self.heat += 1
        # An organiser may deal when every phone has gone. The deal waits for them all then.
        players = self._present if self._presence.somebody_is_here else self._rivals
        game, settings = self._game, self._settings
        if self.heat > 1 and settings.twists:
            room = Circumstances(settings.variant, settings.ranks(MIN_PLAYERS))
            self._twists += (twists.draw(settings.twists, self._twists, room, game.rng),)
        groups = party.make_tables(players, game.scores, game.rng, by_speed=game.by_speed)
        self._use(TableProgress(tuple(group), played=0) for group in groups)

    def _end_heat(self) -> None:
        if self.heat < self._heats:
            self._begin_next_heat()
        elif people := self._rivals_for_final:
            self.finalists = party.choose_finalists(people, self._game.scores)
        else:
            self._crown()

    def _crown(self) -> None:
        winners = self.champions
        self.standings.close(self._game.scores)
        self.standings.crown_these(winners)
        self._tables, self._table_of, self.tables = [], {}, [Table(self._game, "over")]


def _called_off_at(table: Table) -> float:
    return table.dealt_at + CALL_OFF_MS if table.round and not table.racing else inf
