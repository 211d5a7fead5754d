"""A room's games, one after another. Every change of stage is made here.

Lobby ── start ──▶ Knockout, RealTable or Heats ──▶ Podium ── start, or end_game ──▶ Lobby
                                          └─▶ Final ──┘
"""

from collections.abc import Container
from dataclasses import replace
from math import inf
from random import Random

from app.game.cards import MAX_PLAYERS, MIN_PLAYERS
from app.game.lives import Standing
from app.game.outcome import Outcome
from app.game.party import ROUNDS_PER_HEAT
from app.game.refusal import Refused
from app.game.result import Result
from app.game.settings import Settings
from app.game.teams import TeamPlace
from app.room.effects import Finished
from app.room.people.names import Names
from app.room.people.person import Person, Status
from app.room.people.presence import Presence
from app.room.people.roster import Roster
from app.room.people.teams import Teams
from app.room.play.ending import outcome_of
from app.room.play.game import Game
from app.room.play.knockout import Knockout
from app.room.play.lobby import Lobby, Podium
from app.room.play.party.final import Final
from app.room.play.party.heat_table import HeatTable
from app.room.play.party.heats import Heats
from app.room.play.real_table import RealTable
from app.room.play.stages import Format, Stage
from app.room.play.standings import Standings
from app.room.play.table import Table
from app.room.protocol.messages import NewsKind
from app.room.protocol.permissions import Condition, Conditions
from app.room.protocol.terms import PauseReason, Phase
from app.room.saving.archive import Archive
from app.room.saving.record import Progress, Record
from app.room.timing import Timing


class Games:
    def __init__(
        self, record: Record, timing: Timing, rng: Random, names: Names, now: float
    ) -> None:
        people = [player.person for player in record.players]
        self.roster = Roster(
            people, record.guests, record.ever_seated, record.organiser, record.organiser_link
        )
        self.teams = Teams(self.roster, len(record.settings.teams))
        self.archive = Archive(record.outcome, record.orders)
        self.presence = Presence(self.roster, timing.away_wait_ms)
        self.settings = record.settings
        results = (result for result in record.results if result.game == record.game)
        self.game = Game(record.game, record.settings, self.presence, timing, rng, names, results)
        self.game.pause(record.paused, record.paused_by, now)
        self.stage: Stage = Lobby(self.game)
        self.format: Format | None = None  # This is the stage, during a game.
        self._earlier_results = record.results
        self._finished_earlier: Finished | None = None
        self._in_charge: str | None = None
        if record.phase != "lobby":
            self._begin(record.standings(), record.phase, record.progress)
        for table in self.stage.tables:
            if table.phase == "countdown":
                table.tell("interrupted")

    # What the room's game is like

    @property
    def results_to_store(self) -> tuple[Result, ...]:
        """Nothing is dealt during a write, so a game with a result has seen the last one stored."""
        return self.game.results or self._earlier_results

    @property
    def last_finished(self) -> Finished | None:
        """The next game may begin before any snapshot has seen this one over, so it is kept."""
        if not isinstance(self.stage, Podium):
            return self._finished_earlier
        game, bots = self.game, len(self.roster.bots)
        people = len(self.roster) - bots
        return Finished(game.number, game.settings.format, people, bots, len(game.results))

    @property
    def free_seats(self) -> int:
        return self.settings.most_players - len(self.roster)

    @property
    def in_final(self) -> bool:
        return self.stage.heat > 0 and not self.stage.standings.by_points

    @property
    def outcome(self) -> Outcome | None:
        return self.archive.latest if isinstance(self.stage, Podium) else None

    @property
    def team_standings(self) -> list[TeamPlace]:
        if isinstance(self.stage, Heats):
            return self.game.teams_after(self.stage.rounds_finished)
        if isinstance(self.stage, Final):
            return self.game.teams_after(self.game.settings.heats * ROUNDS_PER_HEAT)
        return list(self.outcome.teams) if self.outcome else []

    @property
    def sure_winners(self) -> list[str]:
        """Lists the winners as soon as the last result has settled them."""
        stage = self.stage
        if isinstance(stage, Heats) and stage.describe(stage.tables[0]).ends_the_game:
            return stage.champions
        return [player for player in stage.standings if stage.standings[player].won]

    @property
    def idle_at(self) -> float:
        """Returns when the game will pause by itself. A race is never interrupted for that."""
        passing = any(table.round and not table.racing for table in self.stage.tables)
        return self.game.idle.due_at if passing else inf

    def is_playing(self, player: str) -> bool:
        return self.format is not None and self.stage.standings[player].status == "playing"

    def can_put_out(self, player: str) -> bool:
        """Those who act for an absent organiser must wait until the player has gone (rule 49)."""
        presence = self.presence
        absent = presence.has_gone if presence.organiser_is_absent else presence.is_away
        return absent(player) and self.roster.is_seated(player) and self.is_playing(player)

    def can_put_back(self, player: str) -> bool:
        standings = self.stage.standings
        withdrawn = standings[player].withdrawn and not self._decided
        undoable = withdrawn or player in standings.leaving
        return undoable and self.format is not None and self.roster.is_seated(player)

    def conditions(self, table: Table) -> Conditions:
        paused = self.game.paused
        holds: dict[Condition, object] = {
            "timed_result": table.phase == "result" and self.settings.race == "screen",
            "can_pause": self.format and not (self._decided or paused),
            "pause_is_on": paused,
            "idle_pause": paused == "idle",
            "real_table": self.settings.race == "table",
        }
        held = (condition for condition, true in holds.items() if true)
        return Conditions(
            (table.phase, *held, *(self.format.conditions(table) if self.format else ()))
        )

    # Between games

    def configure(self, settings: Settings, now: float) -> None:
        if settings.format != self.settings.format:
            self._return_to_the_lobby()  # The last game's winners make no sense in another format.
        elif self.outcome and replace(settings, title=self.settings.title) != self.settings:
            self.stage.tables[0].tell("settings")
        self.settings = settings
        self.teams.set_count(len(settings.teams))
        if settings.race == "table":
            for bot in self.roster.bots:
                self.depart(bot.id, now)

    def clear_for_a_new_game(self) -> None:
        if sum(not person.has_left for person in self.roster) < MIN_PLAYERS:
            raise Refused("too_few_players")
        if self._decided:  # Its last result is still on show, and its winners count.
            self.stage.tables[0].enter("over")
            self._move_on()
        self._return_to_the_lobby()

    def start(self) -> None:
        self._earlier_results = self.results_to_store
        self.game = self.game.next(self.settings)
        self._begin({p.id: Standing("playing", self.settings.lives) for p in self.roster})

    def delete_game(self, number: int) -> None:
        if number > self.game.number:
            raise Refused("bad_request")
        if self.outcome and self.outcome.game == number:
            self._return_to_the_lobby()
        self.archive.delete(number)

    # During a game

    def finish(self) -> None:
        assert self.format
        self.format.finish_early()
        self._move_on()

    def end_game(self, by: Person | None) -> None:
        """Nobody wins it (rule 34)."""
        was_on = self.format is not None
        self._return_to_the_lobby()
        if was_on:
            self.stage.tables[0].tell("ended", by)

    def pause(self, why: PauseReason, now: float, by: Person | None = None) -> None:
        assert self.format
        self.game.pause(why, by.id if by else None, now)
        for table in self.format.tables:
            if not table.racing:
                self.format.next_phase(table)

    def resume(self, now: float) -> None:
        """Ends a pause if there is one, and otherwise the wait for those who are away."""
        assert self.format
        if not self.game.paused:
            self.presence.end_the_outage()
            self.format.stop_waiting(now, by_the_host=not self.presence.organiser_is_absent)
            return
        self.game.unpause()
        for table in self.format.tables:
            if table.phase == "paused":
                self.format.next_phase(table)

    def depart(
        self, player: str, now: float, why: NewsKind | None = None, status: Status = "left"
    ) -> None:
        if not self.stage.heat:
            self.stage.standings.note_leaving(player)
        self.roster.stand_up(player, status)
        self.presence.note_leaving(player, now)
        self.stage.table_of(player).set_away(player, True, now)
        self._take_out([self.roster[player]], why, now)
        self.settle()

    def put_out(self, people: list[Person], now: float) -> None:
        """Takes people who are away out of this game. They keep their seats for the next."""
        if not all(self.can_put_out(person.id) for person in people):
            raise Refused("bad_request")
        self.presence.go_on_without(person.id for person in people)
        self._take_out(people, "put_out", now)

    def put_back(self, player: str) -> None:
        if not self.can_put_back(player):
            raise Refused("bad_request")
        self.stage.standings.put_back(player)

    def update_presence(self, connected: Container[str], now: float) -> None:
        presence = self.presence
        for player in presence.update(connected, now, in_a_game=self.format is not None):
            self.stage.table_of(player).set_away(player, presence.is_away(player), now)
        last, self._in_charge = self._in_charge, presence.host or self.roster.organiser
        if presence.host and last and last != presence.host:
            for table in self.stage.tables:
                table.tell("new_host", self.roster[presence.host])
        if self.format:
            self.format.note_presence(now)
        self._move_on()
        self.game.idle.run(self._idleness_counts, now)

    def go_on_where_ready(self, now: float, *, has_a_screen: bool) -> None:
        """A shared screen replays a result only where there is one table."""
        for table in (tables := self.stage.tables):
            table.go_on_if_all_are_ready(now, on_a_screen=has_a_screen and len(tables) == 1)

    def settle(self) -> None:
        """Follows anything that may have ended a game, or a race that kept a leaver's seat."""
        self._move_on()
        stage, standings = self.stage, self.stage.standings
        for player in [person.id for person in self.roster if person.has_left]:
            if player in standings.leaving or stage.table_of(player).is_dealt(player):
                continue
            # Someone who has voided a round keeps their id, so that they are known if they return.
            voided = any(player in table.voided_by for table in stage.tables)
            scored = stage.heat > 0 and self.game.has_dealt(player)
            self.roster.free_seat(player, played=player in standings or scored or voided)
            self.presence.forget(player)

    @property
    def _decided(self) -> bool:
        return isinstance(self.format, Knockout) and self.format.decided

    @property
    def _idleness_counts(self) -> bool:
        """People who have finished a heat cannot move, so they are waiting and not idle (rule 44).

        A pause would void the round that they are waiting for, just before it was called off.
        """
        tables = self.stage.tables
        waiting = any(isinstance(it, HeatTable) and it.has_people_waiting for it in tables)
        return not waiting and any(table.has_people for table in tables)

    def _take_out(self, people: list[Person], why: NewsKind | None, now: float) -> None:
        stage = self.stage
        seats = [(person, stage.table_of(person.id)) for person in people]
        news = [
            (it, table, table.round) for it, table in seats if it in stage.describe(table).seats
        ]
        if self.format:
            self.format.put_out([person.id for person in people], now)
        elif not stage.standings.by_points:
            for person in people:
                stage.standings.put_out(person.id)
        self._move_on()
        # A crowd is not told of everyone who goes, or its traffic would grow with its size.
        if why and (self.format or len(self.roster) <= MAX_PLAYERS):
            for person, table, live in news:
                table.tell(why, person, voided=table.round is not live)

    # Changes of stage

    def _begin(
        self,
        listed: dict[str, Standing],
        phase: Phase = "countdown",
        progress: Progress | None = None,
    ) -> None:
        """Begins a game or its final, or takes one up again from what was stored."""
        game, in_final = self.game, progress is not None and progress.heat > progress.heats
        by_points = game.settings.format == "party" and not in_final
        standings = Standings(listed, progress.unranked if progress else (), by_points=by_points)
        if phase == "over":
            self.stage = Podium.from_storage(game, standings, progress, self.archive)
            return
        if progress and in_final:
            self.format = Final(game, standings, phase, progress.heats)
        elif standings.by_points:
            self.format = Heats(game, standings, progress)
        else:
            kind = RealTable if game.settings.race == "table" else Knockout
            self.format = kind(game, standings, phase)
        self.stage = self.format
        self._move_on()

    def _move_on(self) -> None:
        format = self.format
        if isinstance(format, Heats) and format.finalists:
            finalists = {player: Standing("playing", lives=1) for player in format.finalists}
            unranked = tuple(sorted(format.standings.unranked))
            self._begin(finalists, progress=Progress(format.heat, format.heat + 1, (), unranked))
        elif format and format.tables[0].phase == "over":
            outcome = self.archive.keep(outcome_of(self.game, format.standings))
            self.roster.credit_wins(outcome.winners)
            self.game.unpause()
            _, progress = format.to_store()
            self.stage = Podium(self.game, format.tables[0], format.standings, progress, outcome)
            self.format = None

    def _return_to_the_lobby(self) -> None:
        self._finished_earlier = self.last_finished
        self.game.unpause()
        self.stage, self.format = Lobby(self.game), None
        self.settle()
        self.roster.forget_departed()
