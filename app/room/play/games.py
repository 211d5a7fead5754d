"""A room's games, one after another: its settings, and starting, pausing and leaving a game."""

from collections.abc import Container
from math import inf
from random import Random

from app.game.cards import MAX_PLAYERS, MIN_PLAYERS
from app.game.lives import Standing
from app.game.refusal import Refused
from app.game.result import Result
from app.game.settings import Settings
from app.room.effects import Finished
from app.room.people.names import Names
from app.room.people.person import Person, Status
from app.room.people.presence import Presence
from app.room.people.roster import Roster
from app.room.play.format import Format
from app.room.play.game import Game
from app.room.play.knockout import Knockout
from app.room.play.party.final import Final
from app.room.play.party.heats import Heats
from app.room.play.real_table import RealTable
from app.room.play.table import Table
from app.room.protocol.messages import NewsKind
from app.room.protocol.permissions import Condition, Conditions
from app.room.protocol.terms import PauseReason, Phase
from app.room.saving.record import Progress, Record
from app.room.timing import Timing

KNOCKOUTS: dict[str, type[Knockout]] = {"screen": Knockout, "table": RealTable}


class Games:
    def __init__(
        self, record: Record, timing: Timing, rng: Random, names: Names, now: float
    ) -> None:
        people = [player.person for player in record.players]
        self.roster = roster = Roster(people, record.guests, record.ever_seated, record.organiser)
        self.presence = Presence(roster, timing.away_wait_ms)
        self.settings = record.settings
        self._earlier_results = record.results
        self._finished_earlier: Finished | None = None
        self._in_charge: str | None = None
        self._absences = self.presence.absences
        results = (result for result in record.results if result.game == record.game)
        game = Game(record.game, record.settings, self.presence, timing, rng, names, results)
        game.pause(record.paused, record.paused_by, now)
        standings = {p.person.id: Standing(*p[1:]) for p in record.players if p.status != "waiting"}
        if not record.progress:  # The first release stored a racing leaver as still playing.
            for leaver in standings.keys() & roster.departed:
                standings[leaver].status = "out"
        self.format = self._format_for(game, standings, record.phase, record.progress)
        for table in self.format.tables:
            if table.phase == "countdown":
                table.tell("interrupted")

    # What the room's game is like

    @property
    def game(self) -> Game:
        return self.format.game

    @property
    def results_to_store(self) -> tuple[Result, ...]:
        """Nothing is dealt during a write, so a game with a result has seen the last one stored."""
        return self.game.results or self._earlier_results

    @property
    def last_finished(self) -> Finished | None:
        """The next game may begin before any snapshot has seen this one over, so it is kept."""
        if self.format.tables[0].phase != "over":
            return self._finished_earlier
        game, bots = self.game, len(self.roster.bots)
        people = len(self.roster) - bots
        return Finished(game.number, game.settings.format, people, bots, len(game.results))

    @property
    def free_seats(self) -> int:
        return self.settings.most_players - len(self.roster)

    @property
    def idle_at(self) -> float:
        """Returns when the game will pause by itself. A race is never interrupted for that."""
        passing = any(table.round and not table.racing for table in self.format.tables)
        return self.game.idle.due_at if passing else inf

    def is_playing(self, player: str) -> bool:
        return not self.format.between_games and self.format.standing(player).status == "playing"

    def conditions(self, table: Table) -> Conditions:
        format, paused = self.format, self.game.paused
        holds: dict[Condition, object] = {
            "can_pause": not (format.between_games or format.decided or paused),
            "pause_is_on": paused,
            "idle_pause": paused == "idle",
            "timed_wait": set(format.waiting_for(table)) - self._absences.missed,
            "real_table": KNOCKOUTS[self.settings.race] is RealTable,
        }
        held = (name for name, true in holds.items() if true)
        return Conditions((table.phase, *held, *format.conditions(table)))

    # Between games

    def configure(self, settings: Settings, now: float) -> None:
        if settings.format != self.settings.format:
            self._return_to_the_lobby()  # The last game's winners make no sense in another format.
        self.settings = settings
        if "real_table" in self.conditions(self.format.tables[0]):
            for bot in self.roster.bots:
                self.depart(bot.id, now)

    def clear_for_a_new_game(self) -> None:
        if sum(not person.has_left for person in self.roster) < MIN_PLAYERS:
            raise Refused("too_few_players")
        if self.format.decided and not self.format.between_games:
            self.format.finish_game()  # Its last result is still on show, and its winners count.
        self._return_to_the_lobby()

    def start(self) -> None:
        self._earlier_results = self.results_to_store
        standings = {p.id: Standing("playing", self.settings.lives) for p in self.roster}
        self.format = self._format_for(self.game.next(self.settings), standings, "countdown")

    # During a game

    def end_game(self, by: Person | None) -> None:
        """Nobody wins it (rule 34)."""
        was_on = not self.format.between_games
        self._return_to_the_lobby()
        if was_on:
            self.format.tables[0].tell("ended", by)

    def pause(self, why: PauseReason, now: float, by: Person | None = None) -> None:
        self.game.pause(why, by.id if by else None, now)
        for table in self.format.tables:
            if not table.racing:
                self.format.go_on(table)

    def resume(self, now: float) -> None:
        """Ends a pause if there is one, and otherwise the wait for those who are away."""
        if not self.game.paused:
            self.format.stop_waiting(now)
            return
        self.game.unpause()
        for table in self.format.tables:
            if table.phase == "paused":
                self.format.go_on(table)

    def depart(
        self, player: str, now: float, why: NewsKind | None = None, status: Status = "left"
    ) -> None:
        self.roster.stand_up(player, status)
        self.presence.note_leaving(player, now)
        self.format.presence_changed(player, now)
        self._take_out(self.roster[player], why, now)
        self.remove_departed()

    def put_out(self, person: Person, now: float) -> None:
        """Takes someone who is away out of this game. They keep their seat for the next."""
        if not (self.presence.is_away(person.id) and self.is_playing(person.id)):
            raise Refused("bad_request")
        self._take_out(person, "put_out", now)

    def skip_to_the_end(self) -> None:
        assert isinstance(self.format, Knockout)
        self.format.skip_to_the_end()

    def name_loser(self, deal: str, loser: str, by: Person | None, now: float) -> None:
        """`by` is None for the host, who alone can name whoever showed the four."""
        assert isinstance(self.format, RealTable)
        live = self.format.tables[0].round
        if by and live and by.id == live.first == loser:
            raise Refused("bad_request")
        self.format.name_loser(deal, loser, now)

    def next_deal(self) -> None:
        self.format.go_on(self.format.tables[0])

    def step(self, now: float, *, saving: bool) -> None:
        self.format.step(now, saving=saving)
        self.format = self.format.successor or self.format

    def advance(self, table: Table, now: float) -> None:
        """Lets a round do what is due: the bots' moves, passes for the slow, and the verdict."""
        if verdict := table.advance(now):
            self.format.finish_round(table, verdict, now)

    def update_presence(self, connected: Container[str], now: float) -> None:
        roster = self.roster
        for player in self.presence.update(connected, now):
            self.format.presence_changed(player, now)
        last, self._in_charge = self._in_charge, self.presence.host or roster.organiser
        if self.presence.host and last and last != self.presence.host:
            for table in self.format.tables:
                table.tell("new_host", roster[self.presence.host])
        self.format.tidy(now)
        self.game.idle.run(self.format.idleness_counts, now)

    def remove_departed(self) -> None:
        """Frees the seats of those who have left, unless a race still needs them."""
        for player in [person.id for person in self.roster if person.has_left]:
            if not self.format.awaits_verdict(player):
                self.roster.free_seat(player, played=self.format.has_played(player))
                self.presence.forget(player)

    def _take_out(self, person: Person, why: NewsKind | None, now: float) -> None:
        table = self.format.table_of(person.id)
        was_shown, live = person in self.format.seats(table), table.round
        self.format.put_out(person.id, now)
        # A crowd is not told of everyone who goes, or its traffic would grow with its size.
        in_a_crowd = self.format.between_games and len(self.roster) > MAX_PLAYERS
        if why and was_shown and not in_a_crowd:
            table.tell(why, person, voided=table.round is not live)

    def _return_to_the_lobby(self) -> None:
        self._finished_earlier = self.last_finished
        self.game.unpause()
        self.format = Format(self.game, self._absences)
        self.remove_departed()
        self.roster.forget_departed()

    def _format_for(
        self,
        game: Game,
        standings: dict[str, Standing],
        phase: Phase,
        progress: Progress | None = None,
    ) -> Format:
        if phase == "lobby":
            return Format(game, self._absences)
        if progress and progress.heat > progress.heats:
            return Final(game, self._absences, standings, phase, progress.heats)
        if game.settings.format == "party":
            return Heats(game, self._absences, standings, phase, progress)
        return KNOCKOUTS[game.settings.race](game, self._absences, standings, phase)
