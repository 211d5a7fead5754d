"""A room's games, one after another. Every change of stage is made here.

lobby ── start ──▶ Knockout, RealTable or Party ──▶ Podium ── start, or end_game ──▶ lobby
"""

from dataclasses import replace
from operator import attrgetter

from app.game.cards import MAX_PLAYERS, MIN_PLAYERS
from app.game.refusal import Refused
from app.game.result import Result
from app.game.settings import Settings
from app.room.people.person import Person
from app.room.play.format import Format
from app.room.play.game import Game
from app.room.play.knockout import Knockout
from app.room.play.party import Party
from app.room.play.real_table import RealTable
from app.room.play.stages import Podium, Stage
from app.room.play.table import Table
from app.room.protocol.messages import News, NewsKind
from app.room.protocol.permissions import Condition, Conditions
from app.room.saving.archive import Archive
from app.room.saving.record import Bookmark, Record


class Play:
    def __init__(self, record: Record, game: Game, archive: Archive) -> None:
        self.game, self.roster, self.presence = game, game.roster, game.presence
        self.archive = archive
        self.settings = record.settings
        self.dealt_by_owner = record.dealt_by_owner
        game.paused, game.paused_by = record.paused, record.paused_by
        game.add_results(*(result for result in record.results if result.game == record.game))
        self.stage = Stage(game, Table(game, "lobby"))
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

    def is_playing(self, player: str) -> bool:
        return self.format is not None and self.format.standing(player).status == "playing"

    def format_of(self, table: Table, serial: int | None = None) -> Format | None:
        """Gives the game's format, unless that phase, or the table's heat or game, is over."""
        is_on = self.format and serial in (None, table.serial) and table in self.format.tables
        return self.format if is_on else None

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
        holds |= format.conditions(table) if format else {}
        return Conditions((table.phase, *(condition for condition, true in holds.items() if true)))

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
        self.game = replace(self.game, number=self.game.number + 1, settings=self.settings)
        self._begin()

    def delete_game(self, number: int) -> None:
        if number > self.game.number - (self.format is not None):
            raise Refused("bad_request")
        if self.stage.outcome and number == self.game.number:
            self._return_to_the_lobby()
        self.roster.add_wins(self.archive.delete(number), -1)

    # During a game

    def end_game(self, by: Person | None) -> None:
        """Abandons it, so that nobody wins."""
        was_on = self.format is not None
        self._return_to_the_lobby()
        if was_on:
            self.stage.tables[0].tell("ended", by)

    def depart(self, leaver: Person, now: float, why: NewsKind | None) -> None:
        """`leaver` is their record as it will be without a seat."""
        self.roster.put(leaver)
        self.presence.put_down.discard(leaver.id)
        self.stage.table_of(leaver.id).set_away(leaver.id, True, now)
        self._take_out([leaver], why, now)
        self.settle()

    def put_out(self, people: list[Person], now: float) -> None:
        """Takes people who are away out of this game. They keep their seats for the next."""
        if not all(self.stage.can_put_out(person.id) for person in people):
            raise Refused("bad_request")
        self.presence.go_on_without(person.id for person in people)
        self._take_out(people, "put_out", now)

    def follow_presence(self, came_or_went: list[str], now: float) -> None:
        presence = self.presence
        for player in came_or_went:
            if player in self.roster:
                self.stage.table_of(player).set_away(player, presence.is_away(player), now)
        last = self._in_charge
        self._in_charge = presence.host or (self.roster.organiser and "organiser")
        if presence.host and last and last != presence.host:
            for table in self.stage.tables:
                table.tell("new_host", self.roster[presence.host])
        if self.format:
            self.format.follow_changes(now)
        # Stale news goes for good, or "was removed" would be back when that person next left.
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
        seated = filter(self.roster.__contains__, idle - self.presence.put_down)
        noticed = {player for player in seated if self.roster[player].token}
        self.presence.put_down |= noticed
        return bool(noticed)

    def settle(self) -> None:
        """Follows anything that may have ended a game, or a race that kept a leaver's seat."""
        self._move_on()
        for player in list(self.roster.leaving):
            if not self.stage.table_of(player).is_dealt(player):
                self.roster.free_seat(player)

    def _take_out(self, people: list[Person], why: NewsKind | None, now: float) -> None:
        stage = self.stage
        seats = [(person, stage.table_of(person.id)) for person in people]
        news = [(it, at, at.round) for it, at in seats if it in stage.describe(at).seats]
        if self.format:
            self.format.take_out([person.id for person in people], now)
        # A crowd is not told of everyone who goes, or its traffic would grow with its size.
        if why and (self.format or len(self.roster) <= MAX_PLAYERS):
            for person, table, live in news:
                table.tell(why, person, voided=table.round is not live)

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
        if not (outcome := format.write_out()):
            self._return_to_the_lobby()
            self.stage.tables[0].tell("no_result")
            return
        self.roster.add_wins(self.archive.keep(outcome, self.dealt_by_owner), 1)
        game.paused = game.paused_by = None
        # A heat's table has a twist, fillers and news of its own, which are not for everyone.
        table = Table(game, "over") if format.heat else format.tables[0]
        self.stage, self.format = Podium(game, table, format.to_store(), self.archive), None

    def _return_to_the_lobby(self) -> None:
        self.game.paused = self.game.paused_by = None
        self.stage, self.format = Stage(self.game, Table(self.game, "lobby")), None
        self.settle()
