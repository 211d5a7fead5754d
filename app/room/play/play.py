"""A room's games, one after another. Every change of stage is made here.

Lobby ── start ──▶ Knockout, RealTable or Party ──▶ Podium ── start, or end_game ──▶ Lobby
"""

from collections.abc import Collection, Container, Iterable
from dataclasses import replace
from math import inf
from operator import attrgetter
from random import Random

from app.game.cards import MAX_PLAYERS, MIN_PLAYERS
from app.game.refusal import Refused
from app.game.result import Result
from app.game.settings import Settings
from app.room.people.names import Names
from app.room.people.person import Person
from app.room.people.presence import Presence
from app.room.play.ending import outcome_of
from app.room.play.game import Game
from app.room.play.knockout import Knockout
from app.room.play.lobby import Lobby, Podium
from app.room.play.party import Party
from app.room.play.real_table import RealTable
from app.room.play.stages import Format, Stage
from app.room.play.table import Table
from app.room.protocol.messages import News, NewsKind
from app.room.protocol.permissions import Condition, Conditions
from app.room.protocol.terms import PauseReason
from app.room.saving.archive import Archive
from app.room.saving.record import Bookmark, Record
from app.room.timing import Timing


class Play:
    def __init__(
        self,
        record: Record,
        presence: Presence,
        archive: Archive,
        timing: Timing,
        rng: Random,
        names: Names,
        now: float,
    ) -> None:
        self.roster = presence.roster
        self.presence = presence
        self.archive = archive
        self.settings = record.settings
        self.dealt_by_owner = record.dealt_by_owner
        results = (result for result in record.results if result.game == record.game)
        self.game = Game(record.game, record.settings, presence, timing, rng, names, results)
        self.game.pause(record.paused, record.paused_by, now)
        self.stage: Stage = Lobby(self.game)
        self.format: Format | None = None  # This is the stage, during a game.
        self._earlier_results = record.results
        self._in_charge: str | None = None
        self._take_up(record.bookmark)

    # What the room's game is like

    @property
    def results_to_store(self) -> tuple[Result, ...]:
        """Nothing is dealt during a write, so a game with a result has seen the last one stored."""
        return self.game.results or self._earlier_results

    @property
    def free_seats(self) -> int:
        return self.settings.most_players - len(self.roster)

    @property
    def idle_at(self) -> float:
        """Returns when the game will pause by itself. A race is never interrupted for that."""
        passing = any(table.round and not table.racing for table in self.stage.tables)
        return self.game.idle.due_at if passing else inf

    @property
    def departed(self) -> list[str]:
        """Finds those who played in this game, and have no seat."""
        return [p for p in self.stage.players if p not in self.roster and p in self.roster.everyone]

    def is_playing(self, player: str) -> bool:
        return self.format is not None and self.format.standing(player).status == "playing"

    def is_ghost(self, player: str) -> bool:
        """Only Classic puts anybody out, and a real table has no feints."""
        if self.format is None or self.settings.race != "screen":
            return False
        standing = self.format.standing(player)
        return standing.status == "out" and not (standing.lives or self.format.decided)

    def can_put_out(self, player: str) -> bool:
        """Those who act for an absent organiser must wait until the player has gone."""
        presence, format = self.presence, self.format
        absent = presence.has_gone if presence.organiser_has_gone else presence.is_away
        seated = absent(player) and self.roster.is_seated(player)
        return seated and format is not None and format.can_put_out(player)

    def can_put_back(self, player: str) -> bool:
        format = self.format
        return format is not None and format.can_put_back(player) and self.roster.is_seated(player)

    def conditions(self, table: Table) -> Conditions:
        paused, format = self.game.paused, self.format
        holds: dict[Condition, object] = {
            "timed_result": table.phase == "result" and self.settings.race == "screen",
            "can_pause": format and not (format.decided or paused),
            "nothing_to_lose": not self.game.results if format else self.stage.outcome,
            "pause_is_on": paused,
            "idle_pause": paused == "idle",
            "real_table": self.settings.race == "table",
        }
        held = (condition for condition, true in holds.items() if true)
        return Conditions((table.phase, *held, *(format.conditions(table) if format else ())))

    # Between games

    def configure(self, settings: Settings) -> None:
        if settings.format != self.settings.format:
            self._return_to_the_lobby()  # The last game's winners make no sense in another format.
        elif self.stage.outcome and replace(settings, title=self.settings.title) != self.settings:
            self.stage.tables[0].tell("settings")
        self.settings = settings

    def clear_for_a_new_game(self) -> None:
        if sum(not person.has_left for person in self.roster) < MIN_PLAYERS:
            raise Refused("too_few_players")
        if self.format:  # Only bots are left in it, and its results are not to be lost.
            self.format.skip_to_the_end()
            self._move_on()
        self._return_to_the_lobby()

    def start(self, by: Person) -> None:
        self.dealt_by_owner = by.id == self.roster.owner
        self._earlier_results = self.results_to_store
        self.game = self.game.next(self.settings)
        self._begin()

    def delete_game(self, number: int) -> None:
        if number > self.game.number - (self.format is not None):
            raise Refused("bad_request")
        if self.stage.outcome and number == self.game.number:
            self._return_to_the_lobby()
        self.roster.add_wins(self.archive.delete(number), -1)

    # During a game

    def finish(self) -> None:
        assert self.format
        self.format.finish_early()
        self._move_on()

    def end_game(self, by: Person | None) -> None:
        """Abandons it, so that nobody wins."""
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
            self.presence.go_on_without(person.id for person in self.roster)
            for table in self.format.tables:
                table.count_down_again(now)
            return
        self.game.unpause()
        for table in self.format.tables:
            if table.phase == "paused":
                self.format.next_phase(table)

    def depart(self, leaver: Person, now: float, why: NewsKind | None) -> None:
        """`leaver` is their record as it will be without a seat."""
        self.roster.put(leaver)
        self.presence.put_down.discard(leaver.id)
        self.stage.table_of(leaver.id).set_away(leaver.id, True, now)
        self._take_out([leaver], why, now)
        self.settle()

    def put_out(self, people: list[Person], now: float) -> None:
        """Takes people who are away out of this game. They keep their seats for the next."""
        if not all(self.can_put_out(person.id) for person in people):
            raise Refused("bad_request")
        self.presence.go_on_without(person.id for person in people)
        self._take_out(people, "put_out", now)

    def put_back(self, player: str) -> None:
        if not (self.format and self.can_put_back(player)):
            raise Refused("bad_request")
        self.format.put_back(player)

    def update_presence(
        self, ids: Iterable[str], connected: Container[str], claimants: Collection[str], now: float
    ) -> None:
        presence, in_a_game = self.presence, self.format is not None
        for player in presence.update(ids, connected, claimants, now, in_a_game=in_a_game):
            if player in self.roster:
                self.stage.table_of(player).set_away(player, presence.is_away(player), now)
        last, self._in_charge = (
            self._in_charge,
            presence.host or (self.roster.organiser and "organiser"),
        )
        if presence.host and last and last != presence.host:
            for table in self.stage.tables:
                table.tell("new_host", self.roster[presence.host])
        if self.format:
            self.format.seat_latecomers()
        self.game.idle.run(self.format is not None and self.format.may_be_idle, now)

    def take_back_stale_news(self) -> None:
        """It goes for good, or "was removed" would be back when that person next left."""
        for table in filter(attrgetter("news"), self.stage.tables):
            if (news := list(filter(self._is_still_true, table.news))) != table.news:
                table.news = news
                table.touch()

    def _is_still_true(self, news: News) -> bool:
        player, roster = news["player"] or "", self.roster
        match news["kind"]:
            case "new_host":
                return player == self.presence.host
            case "left":
                return not roster.is_seated(player)
            case "removed":
                # Being let back may bring only a place in line, where a removed owner is anyway.
                in_line = roster.everyone.get(player, Person()).in_line and player != roster.owner
                return not (roster.is_seated(player) or in_line)
            case "put_out":
                return not self.is_playing(player)
        return True

    def note_tap(self, player: str) -> bool:
        """Returns whether it brings them back, after they had put their phone down."""
        if (live := self.stage.table_of(player).round) and player in live.hands:
            live.ring.note_tap(live.hands[player])
        was_put_down = player in self.presence.put_down
        self.presence.put_down.discard(player)
        return was_put_down

    def notice_phones_put_down(self, table: Table) -> bool:
        """Returns whether there were any. It matters only where other tables would have to wait."""
        idle = table.round.ring.put_down if table.round and len(self.stage.tables) > 1 else set()
        noticed = {
            p for p in idle - self.presence.put_down if p in self.roster and self.roster[p].token
        }
        self.presence.put_down |= noticed
        return bool(noticed)

    def go_on_where_ready(self, tables: Iterable[Table], now: float, *, has_a_screen: bool) -> None:
        """A shared screen replays a result only where there is one table."""
        on_a_screen = has_a_screen and len(self.stage.tables) == 1
        for table in tables:
            table.go_on_if_all_are_ready(now, on_a_screen=on_a_screen)

    def settle(self) -> None:
        """Follows anything that may have ended a game, or a race that kept a leaver's seat."""
        self._move_on()
        for player in list(self.roster.leaving):
            if not self.stage.table_of(player).is_dealt(player):
                self.roster.free_seat(player)

    def _take_out(self, people: list[Person], why: NewsKind | None, now: float) -> None:
        stage = self.stage
        seats = [(person, stage.table_of(person.id)) for person in people]
        news = [
            (it, table, table.round) for it, table in seats if it in stage.describe(table).seats
        ]
        if self.format:
            self.format.take_out([person.id for person in people], now)
        # A crowd is not told of everyone who goes, or its traffic would grow with its size.
        if why and (self.format or len(self.roster) <= MAX_PLAYERS):
            for person, table, live in news:
                table.tell(why, person, voided=table.round is not live)
        self._move_on()

    # Changes of stage

    def _take_up(self, stored: Bookmark) -> None:
        if stored.phase not in ("lobby", "over"):
            self._begin(stored)
        elif stored.phase == "over" and self.archive.latest:
            table = Table(self.game, "over")
            if self.game.results and not (stored.heat or self.archive.latest.finished_after):
                table.show(self.game.results[-1])
            self.stage = Podium(self.game, table, stored, self.archive)
        for table in self.stage.tables:
            if table.phase == "countdown":
                table.tell("interrupted")

    def _begin(self, stored: Bookmark | None = None) -> None:
        settings = self.game.settings
        classic = RealTable if settings.race == "table" else Knockout
        kind = Party if settings.format == "party" else classic
        self.stage = self.format = kind(self.game, stored)
        self._move_on()

    def _move_on(self) -> None:
        format, game = self.format, self.game
        if not format or format.tables[0].phase != "over":
            return
        if not (outcome := outcome_of(game, format)):
            self._return_to_the_lobby()
            self.stage.tables[0].tell("no_result")
            return
        self.roster.add_wins(self.archive.keep(outcome, self.dealt_by_owner), 1)
        game.unpause()
        game.rounds.clear()
        # A heat's table has a twist, fillers and news of its own, which are not for everyone.
        table = Table(game, "over") if format.heat else format.tables[0]
        self.stage, self.format = Podium(game, table, format.to_store(), self.archive), None

    def _return_to_the_lobby(self) -> None:
        self.game.unpause()
        self.game.rounds.clear()
        self.stage, self.format = Lobby(self.game), None
        self.settle()
