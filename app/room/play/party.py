"""Party: heats of three rounds for points, at as many tables as it takes.

Each table goes at its own speed, and all of them wait in `standings` for the last.

countdown → round → result → (twice more) → standings → the next heat, or over
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import inf

from app.game import party, twists
from app.game.cards import MIN_PLAYERS
from app.game.outcome import TieBreak
from app.game.party import ROUNDS_PER_HEAT
from app.game.points import Points
from app.game.round import Verdict
from app.game.score import Ranking, Standing
from app.game.twists.twist import PLAIN, Circumstances
from app.room.play.format import Format
from app.room.play.game import Game
from app.room.play.heat_table import HeatTable
from app.room.play.scoreboard import Scoreboard, placing
from app.room.play.table import Table, TableFacts
from app.room.protocol import messages
from app.room.protocol.permissions import Condition
from app.room.saving.record import Bookmark, TableProgress


class Party(Format):
    name = "heat"
    tables: tuple[HeatTable, ...]

    def __init__(self, game: Game, stored: Bookmark | None = None) -> None:
        """Begins a party, or takes one up again from what was stored."""
        super().__init__(game)
        self.heat = stored.heat if stored else 0
        self._twists = stored.twists if stored else ()
        self._points = Points(game.results)
        # Only someone who has been dealt in has a place. This has the heat of their first deal.
        self.players = self._dealt = {
            entry.player: (result.round - 1) // ROUNDS_PER_HEAT + 1
            for result in reversed(game.results)
            for entry in result.entries
            if entry.player in game.roster.everyone  # A filler is in no roster.
        }
        self._boards: dict[int, tuple[object, Scoreboard]] = {}
        self._latecomers: tuple[int, list[str]] = (-1, [])  # This is as of a roster's version.
        if stored:
            self._use(stored.tables)
        else:
            self._begin_next_heat()

    # The score

    def ranking(self) -> Ranking:
        return self._ranking(self._points, self.heat)

    def tie_breaks(self) -> dict[str, TieBreak]:
        return self._points.tie_breaks(self.ranking())

    def standing(self, player: str) -> Standing:
        return Standing("playing", points=self._points[player].points)

    @property
    def decided(self) -> bool:
        """With several tables the champion is kept back for the podium."""
        return self._is_last_heat and len(self.tables) == 1 and self.tables[0].finished

    @property
    def scoreboard(self) -> Scoreboard:
        return self._board(self.heat, self._board(self.heat - 1))

    # What the game is like

    def table_of(self, player: str | None) -> Table:
        return self._table_of.get(player or "") or self.tables[0]

    def describe(self, table: Table) -> TableFacts:
        assert isinstance(table, HeatTable)
        return TableFacts(
            table.seats,
            self._round_number(table),
            max(MIN_PLAYERS, len(table.due_cards)),
            self._wait(table),
            table.awaited if table.phase == "countdown" else [],
            self._stakes(table),
        )

    def to_store(self) -> Bookmark:
        """The tables' progress and the pause say which phase each table is in."""
        tables = tuple(table.progress for table in self.tables)
        return Bookmark("countdown", {}, self.heat, tables, self._twists)

    def conditions(self, table: Table) -> dict[Condition, object]:
        outage = self._presence.outage
        return {"outage": outage, "timed_wait": not outage and any(self._awaited)}

    def ends_at(self, table: Table) -> float:
        assert isinstance(table, HeatTable)
        if self._wait(table):
            return inf
        awaited = table.awaited if table.phase == "countdown" else []
        awaited += self._awaited if table.phase == "standings" else ()
        return max([table.ends_at, *map(self._presence.gone_at, awaited)])

    # What happens to it

    def step(self, table: Table, now: float) -> None:
        assert isinstance(table, HeatTable)
        if table.phase == "round":
            table.count_round()
            self.next_phase(table)
            table.tell("called_off")
        elif table.phase == "standings" and self._is_last_heat:
            self._end()
        elif table.phase == "standings":
            self._begin_next_heat()
        elif table.phase == "countdown":
            table.deal_to_its_members(self._points, now)
            self._dealt |= {p: self.heat for p in table.due_cards if p not in self._dealt}
        else:
            self.next_phase(table)

    def follow_changes(self, now: float) -> None:
        """People who have finished a heat cannot move, so they are waiting and not idle.

        A pause would void the round that they are waiting for, just before it was called off.
        """
        self._seat_latecomers()
        super().follow_changes(now)
        if any(table.has_people_waiting for table in self.tables):
            self._game.idle.run(False, now)

    def _seat_latecomers(self) -> None:
        roster = self._roster
        if self._latecomers[0] != roster.version:
            unplaced = roster.seats.keys() - self._table_of.keys()
            self._latecomers = roster.version, sorted(unplaced, key=lambda it: roster[it].seat or 0)
        for player in self._latecomers[1]:
            if player in self._table_of or self._presence.is_away(player):
                continue
            if not (choices := [table for table in self.tables if table.takes_latecomers]):
                return
            table = self._table_of[player] = min(choices, key=lambda it: len(it.seated))
            self._table_of.pop(table.add(player) or "", None)

    def finish_round(self, table: Table, verdict: Verdict, now: float) -> None:
        assert isinstance(table, HeatTable)
        result = table.result_of(verdict, self._round_number(table), now, out=False)
        double = "double" in self._stakes(table)
        result = party.with_points(result, double=double, under=table.twist)
        if self._game.settings.teams:
            result = replace(result, teams=table.teams_at(result))
        self._keep(result, table)
        self._points.add(result)
        table.count_round()
        table.show(result)
        table.enter("result", self._game.timing.result_ms)

    def next_phase(self, table: Table) -> None:
        assert isinstance(table, HeatTable)
        if table.finished:
            self._playing.discard(table)
        self.tables_playing = len(self._playing)
        if self._game.paused or not table.finished:
            table.count_down()
            return
        table.enter("standings")
        if not self._playing and all(other.phase == "standings" for other in self.tables):
            for other in self.tables:
                other.enter("standings", self._game.timing.result_ms)

    def take_out(self, players: Sequence[str], now: float) -> None:
        for player in players:
            table = self._table_of.get(player)
            if table and table.is_dealt(player) and not table.racing:
                table.voided_by[player] += 1
                self.next_phase(table)

    def finish_early(self) -> None:
        if not (self._is_last_heat and all(table.finished for table in self.tables)):
            self._game.finished_after = self._game.last_round
        self._end()

    def _ranking(self, points: Points, heat: int) -> Ranking:
        """Someone who has left keeps their place, and can even win."""
        dealt = (self._roster[player] for player, first in self._dealt.items() if first <= heat)
        rivals = [person for person in dealt if not self._roster.is_removed(person.id)]
        rivals.sort(key=lambda person: person.since)
        last = {person.id for person in rivals if person.level and len(self.tables) > 1}
        return points.ranking((person.id for person in rivals), last)

    def _board(self, heat: int, before: Scoreboard | None = None) -> Scoreboard:
        """Every view of the room asks for this, so it is worked out only when it has changed."""
        roster, results = self._roster, self._game.results
        as_of = roster.version, before and (len(results), len(self._dealt))
        if self._boards.get(heat, [None])[0] != as_of:
            points = self._points if before else self._points_before
            places = self._ranking(points, heat).items()
            rows = [placing(roster[it], points[it].points, place) for it, place in places]
            teams = points.teams(self._game.settings.teams)
            self._boards[heat] = as_of, Scoreboard(heat, rows, teams, before)
        return self._boards[heat][1]

    def _round_number(self, table: HeatTable) -> int:
        current = table.played + (table.phase != "result")
        return (self.heat - 1) * ROUNDS_PER_HEAT + min(current, ROUNDS_PER_HEAT)

    def _stakes(self, table: HeatTable) -> list[messages.Stake]:
        if not self._is_last_heat:
            return []
        if table.phase == "standings" and not self._playing:
            return ["podium_next"]
        if table.played != ROUNDS_PER_HEAT - 1:
            return []
        return ["double", "match_point"] if len(self.tables) == 1 else ["double"]

    def _wait(self, table: Table) -> messages.Wait | None:
        early = table.phase == "standings" and self._playing
        cut_off = table.phase in ("countdown", "standings") and self._presence.outage
        return table.wait or ("outage" if cut_off else "tables" if early else None)

    @property
    def _is_last_heat(self) -> bool:
        return self.heat == self._game.settings.heats

    @property
    def _awaited(self) -> Iterator[str]:
        cut_off = filter(self._presence.was_cut_off, self._presence.on_the_clock)
        return (it for it in cut_off if it in self._table_of and it in self._roster)

    def _use(self, plans: Iterable[TableProgress]) -> None:
        twist = self._twists[-1] if self._twists else PLAIN
        self.tables = tuple(HeatTable(self._game, n, twist, it) for n, it in enumerate(plans, 1))
        self._playing, self._latecomers, self._boards = set(self.tables), (-1, []), {}
        # The first heat's tables are drawn by lot, so it has no leaders to feature.
        self.has_a_top_table = self._is_last_heat and self.heat > 1 and len(self.tables) > 1
        last_round = (self.heat - 1) * ROUNDS_PER_HEAT
        self._points_before = Points(it for it in self._game.results if it.round <= last_round)
        self._table_of = {player: table for table in self.tables for player in table.members}
        for table in self.tables:
            self.next_phase(table)

    def _begin_next_heat(self) -> None:
        self.heat += 1
        players = list(self._roster.seats)
        # An organiser may deal when every phone has gone. The deal waits for them all then.
        if self._presence.somebody_is_here:
            players = [player for player in players if not self._presence.has_gone(player)]
        rng, settings = self._game.rng, self._game.settings
        if self.heat > 1 and settings.twists:
            room = Circumstances(settings.variant, settings.ranks(MIN_PLAYERS))
            self._twists += (twists.draw(settings.twists, self._twists, room, rng),)
        groups = party.make_tables(players, self._points, rng)
        self._use(TableProgress(tuple(group), played=0) for group in groups)
