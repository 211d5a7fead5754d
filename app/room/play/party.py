"""Party: heats of three rounds for points, at as many tables as it takes.

Each table goes at its own speed, and all of them wait in `standings` for the last.

countdown → round → result → (twice more) → standings → the next heat, or over
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from math import inf

from app.game import party, twists
from app.game.cards import MIN_PLAYERS
from app.game.outcome import TeamPlace, TieBreak
from app.game.party import ROUNDS_PER_HEAT
from app.game.points import Points
from app.game.round import Verdict
from app.game.score import Ranking, Standing
from app.game.twists.twist import PLAIN, Circumstances
from app.room.play.game import Game
from app.room.play.heat_table import HeatTable
from app.room.play.scoreboard import HeatEnd, Scoreboard, placing
from app.room.play.stages import Format
from app.room.play.table import Table, TableFacts
from app.room.protocol import messages
from app.room.protocol.permissions import Condition
from app.room.saving.record import Bookmark, TableProgress


class Party(Format):
    name = "heat"
    tables: list[HeatTable]

    def __init__(self, game: Game, stored: Bookmark | None = None) -> None:
        """Begins a party, or takes one up again from what was stored."""
        self.heat = stored.heat if stored else 0
        self.lost_while_away: set[str] = set()
        self._game = game
        self._roster = game.roster
        self._presence = game.presence
        self._settings = replace(game.settings, false_grab="freeze")
        self._twists = stored.twists if stored else ()
        self._points = Points(game.results)
        self._points_before = self._points_of_earlier_heats()
        # Only someone who has been dealt in has a place. This has the heat of their first deal.
        self._dealt = {
            entry.player: (result.round - 1) // ROUNDS_PER_HEAT + 1
            for result in reversed(game.results)
            for entry in result.entries
            if entry.player in game.roster.everyone  # A filler is in no roster.
        }
        self._boards: dict[bool, tuple[object, HeatEnd]] = {}
        self._table_of: dict[str, HeatTable] = {}
        self._playing: set[Table] = set()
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
    def players(self) -> Collection[str]:
        return self._dealt

    @property
    def decided(self) -> bool:
        """With several tables the champion is kept back for the podium."""
        return self._is_last_heat and len(self.tables) == 1 and self.tables[0].finished

    @property
    def scoreboard(self) -> Scoreboard:
        return self._board(before_this_heat=False).scoreboard

    @property
    def teams(self) -> Sequence[TeamPlace]:
        return self._board(before_this_heat=False).teams

    @property
    def last_heat(self) -> HeatEnd | None:
        earlier = self._board(before_this_heat=True)
        if self._all_wait:
            return self._board(before_this_heat=False)._replace(before=earlier.scoreboard)
        return earlier if earlier.heat else None

    # What the game is like

    @property
    def tables_playing(self) -> int:
        return len(self._playing)

    @property
    def has_a_top_table(self) -> bool:
        """The first heat's tables are drawn by lot, so it has no leaders to feature."""
        return self._is_last_heat and self.heat > 1 and len(self.tables) > 1

    @property
    def may_be_idle(self) -> bool:
        """People who have finished a heat cannot move, so they are waiting and not idle.

        A pause would void the round that they are waiting for, just before it was called off.
        """
        return super().may_be_idle and not any(it.has_people_waiting for it in self.tables)

    def table_of(self, player: str | None) -> Table:
        return self._table_of.get(player or "") or self.tables[0]

    def describe(self, table: Table) -> TableFacts:
        assert isinstance(table, HeatTable)
        return TableFacts(
            table.seats,
            self._round_number(table),
            max(MIN_PLAYERS, len(table.due_cards)),
            self._wait(table),
            self.decided,
            table.awaited if table.phase == "countdown" else [],
            self._stakes(table),
        )

    def to_store(self) -> Bookmark:
        """The tables' progress and the pause say which phase each table is in."""
        tables = tuple(table.progress for table in self.tables)
        return Bookmark("countdown", {}, self.heat, tables, self._twists)

    def conditions(self, table: Table) -> set[Condition]:
        if self._presence.in_an_outage:
            return {"outage"}
        return {"timed_wait"} if any(self._awaited) else set()

    def ends_at(self, table: Table) -> float:
        assert isinstance(table, HeatTable)
        if self._wait(table):
            return inf
        if table.phase == "standings":
            awaited = list(self._awaited)
        else:
            awaited = table.awaited if table.phase == "countdown" else []
        return max([table.ends_at, *map(self._presence.gone_at, awaited)])

    def next_step_at(self, table: Table) -> float:
        assert isinstance(table, HeatTable)
        return min(self.ends_at(table), table.called_off_at)

    # What happens to it

    def step(self, table: Table, now: float) -> None:
        assert isinstance(table, HeatTable)
        if table.phase == "round":
            table.count_round()
            self.next_phase(table)
            table.tell("called_off")
        elif table.phase == "standings":
            self._end_heat()
        elif table.phase == "countdown":
            table.deal_to_its_members(self._settings, self._points, now)
            self._dealt |= {p: self.heat for p in table.due_cards if p not in self._dealt}
        else:
            self.next_phase(table)

    def seat_latecomers(self) -> None:
        roster = self._roster
        if self._latecomers[0] != roster.version:
            unplaced = roster.seats - self._table_of.keys()
            self._latecomers = roster.version, sorted(unplaced, key=lambda it: roster[it].seat or 0)
        for player in self._latecomers[1]:
            if player in self._table_of or self._presence.is_away(player):
                continue
            if not (choices := [table for table in self.tables if table.takes_latecomers]):
                return
            min(choices, key=lambda table: len(table.seated)).add(player)
            self._find_members()

    def finish_round(self, table: Table, verdict: Verdict, now: float) -> None:
        assert isinstance(table, HeatTable)
        result = table.result_of(verdict, self._round_number(table), now, out=False)
        result = party.with_points(
            result, double="double" in self._stakes(table), under=table.twist
        )
        if self._settings.teams:
            result = replace(result, teams=table.teams_at(result))
        self._game.add_result(result)
        self._points.add(result)
        away = filter(
            self._presence.is_away, self.lost_while_away & {*table.members} | {result.loser}
        )
        self.lost_while_away = self.lost_while_away - {*table.members} | set(away)
        table.count_round()
        table.show(result)
        table.enter("result", self._game.timing.result_ms)

    def next_phase(self, table: Table) -> None:
        if table.finished:
            self._playing.discard(table)
        if self._game.paused or not table.finished:
            table.count_down()
            return
        table.enter("standings")
        if self._all_wait and all(other.phase == "standings" for other in self.tables):
            for other in self.tables:
                other.enter("standings", self._game.timing.result_ms)

    def take_out(self, players: Sequence[str], now: float) -> None:
        for player in players:
            if (
                (table := self._table_of.get(player))
                and table.is_dealt(player)
                and not table.racing
            ):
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

    def _board(self, *, before_this_heat: bool) -> HeatEnd:
        """Every view of the room asks for this, so it is worked out only when it has changed."""
        roster, heat = self._roster, self.heat - before_this_heat
        points = self._points_before if before_this_heat else self._points
        rounds = () if before_this_heat else (len(self._game.results), len(self._dealt))
        made_for, board = self._boards.get(before_this_heat, (None, None))
        if not board or made_for != (roster.version, heat, rounds):
            scoreboard = Scoreboard(
                placing(roster[player], roster[player].name, points[player].points, place)
                for player, place in self._ranking(points, heat).items()
            )
            board = HeatEnd(self._game.number, heat, scoreboard, points.teams(self._settings.teams))
            self._boards[before_this_heat] = (roster.version, heat, rounds), board
        return board

    def _points_of_earlier_heats(self) -> Points:
        last_round = (self.heat - 1) * ROUNDS_PER_HEAT
        return Points(result for result in self._game.results if result.round <= last_round)

    def _round_number(self, table: HeatTable) -> int:
        current = table.played + (table.phase != "result")
        return (self.heat - 1) * ROUNDS_PER_HEAT + min(current, ROUNDS_PER_HEAT)

    def _stakes(self, table: HeatTable) -> list[messages.Stake]:
        if not self._is_last_heat:
            return []
        if table.phase == "standings" and self._all_wait:
            return ["podium_next"]
        if table.played != ROUNDS_PER_HEAT - 1:
            return []
        return ["double", "match_point"] if len(self.tables) == 1 else ["double"]

    def _wait(self, table: Table) -> messages.Wait | None:
        early = table.phase == "standings" and not self._all_wait
        cut_off = table.phase in ("countdown", "standings") and self._presence.in_an_outage
        return table.wait or ("outage" if cut_off else "tables" if early else None)

    @property
    def _is_last_heat(self) -> bool:
        return self.heat == self._settings.heats

    @property
    def _all_wait(self) -> bool:
        return not self._playing

    @property
    def _awaited(self) -> Iterator[str]:
        return (it for it in self._presence.cut_off if it in self._table_of and it in self._roster)

    def _use(self, plans: Iterable[TableProgress]) -> None:
        twist = self._twists[-1] if self._twists else PLAIN
        self.tables = [HeatTable(self._game, n, twist, *plan) for n, plan in enumerate(plans, 1)]
        self._playing, self._latecomers = set(self.tables), (-1, [])
        self._find_members()
        for table in self.tables:
            self.next_phase(table)

    def _find_members(self) -> None:
        self._table_of = {player: table for table in self.tables for player in table.members}

    def _begin_next_heat(self) -> None:
        self.heat += 1
        self._points_before = self._points_of_earlier_heats()
        players = [person.id for person in self._roster]
        # An organiser may deal when every phone has gone. The deal waits for them all then.
        if self._presence.somebody_is_here:
            players = [player for player in players if not self._presence.has_gone(player)]
        rng, settings = self._game.rng, self._settings
        if self.heat > 1 and settings.twists:
            room = Circumstances(settings.variant, settings.ranks(MIN_PLAYERS))
            self._twists += (twists.draw(settings.twists, self._twists, room, rng),)
        groups = party.make_tables(players, self._points, rng)
        self._use(TableProgress(tuple(group), played=0) for group in groups)

    def _end_heat(self) -> None:
        if self._is_last_heat:
            self._end()
        else:
            self._begin_next_heat()

    def _end(self) -> None:
        self.tables[0].show(None)
        self.tables[0].enter("over")
