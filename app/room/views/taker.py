"""Freezes what each person may see in a snapshot, remaking only the parts that may have changed."""

from collections.abc import Iterable
from typing import get_args

from app.game.cards import MAX_PLAYERS
from app.room.limits import CROWD
from app.room.people.admission import Admission
from app.room.people.audience import ANONYMOUS
from app.room.people.person import Person
from app.room.play.play import Play
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol.terms import Outside
from app.room.views import podium, public
from app.room.views.personal import Claims, PersonalViews, claims_in
from app.room.views.snapshot import Boards, News, PersonalView, Snapshot, TableSnapshot
from app.room.views.throttle import Throttle

LINE_SHOWN = 10
# So a crowd's boards are remade about once a second for each thousand people.
BOARDS_EVERY_MS, MORE_MS_PER_PERSON = 250, 0.75


class SnapshotTaker:
    def __init__(self, code: str, build: str, play: Play, admission: Admission) -> None:
        self.boards = Throttle()
        self._code = code
        self._build = build
        self._play = play
        self._admission = admission
        self._audience = admission.audience
        self._last: Snapshot | None = None
        self._setting: object = None
        self._claims = Claims({}, [], {})
        self._index_of: dict[Table, int] = {}
        self._keys_at: list[dict[str, None]] = []  # These have a view of their own of each table.
        self._tables: dict[Table, None] = {}
        self._players: dict[str, None] = {}
        self._keys: dict[str, None] = {}
        self._boards_are_due = True

    def note(
        self, tables: Iterable[Table], players: Iterable[str], keys: Iterable[str], now: float
    ) -> None:
        """Notes what a commit has changed. Several may come between two snapshots."""
        self._tables |= dict.fromkeys(tables)
        self._players |= dict.fromkeys(players)
        self._keys |= dict.fromkeys(keys)
        people = len(self._play.roster)
        if people > CROWD and (self._tables or self._players or self._keys):
            self.boards.want(now, BOARDS_EVERY_MS + MORE_MS_PER_PERSON * people)
        self._boards_are_due |= self.boards.take(now) or people <= CROWD

    def take(self) -> Snapshot:
        play, admission, roster = self._play, self._admission, self._play.roster
        room = public.room_part(self._code, self._build, play, admission)
        players, claims = public.Players(play), claims_in(play, admission)
        setting = self._setting_of(room, players)
        last = self._last if setting == self._setting else None
        host = roster.everyone.get(play.presence.host or roster.owner or "", Person())
        if not last:
            self._note_everything()
        elif claims != self._claims:
            for it in claims, self._claims:
                self._keys |= dict.fromkeys([*it.made, *it.seats, host.token])
        self._setting, self._claims = setting, claims

        tables, indices = self._remake_tables(last, room, players)
        views = PersonalViews(play, admission, claims, players, tables, self._index_of)
        line = play.presence.waiting
        is_due = self._boards_are_due or not last
        boards = last.boards if last and not is_due else self._take_boards()
        # Whoever has no view of their own sees the first table, or nothing.
        others = last if last and 0 not in indices else None
        self._last = Snapshot(
            self._last.serial + 1 if self._last else 0,
            News(indices, self._keys) if last else None,
            tables,
            last.from_outside if last else public.from_outside(room),
            self._remake_views(last, views),
            admission.asleep,
            self._remember(last),
            others.views_of_others if others else _views_of_others(views),
            others.anonymous_stranger
            if others
            else views.of(Person(token=ANONYMOUS), admission.keeps_out(ANONYMOUS)),
            self._counts(line, boards),
            {person.token: place for place, person in enumerate(line, 1)},
            self._remake_seated(last, players),
            len(roster.bots) if line else 0,
            boards,
            host.token,
        )
        self._tables, self._players, self._keys, self._boards_are_due = {}, {}, {}, False
        return self._last

    def _setting_of(self, room: messages.RoomPart, players: public.Players) -> object:
        """Gathers all that everyone's views depend on. When any of it changes, all are remade."""
        play, roster, presence = self._play, self._play.roster, self._play.presence
        stage, first = play.stage, play.stage.tables[0]
        if stage.name == "knockout":  # Its one table is the whole room.
            return object()
        # A pause names these two at every table.
        named = [room["host"], room["paused_by"]] if room["paused"] else []
        return (
            (room, first, stage.outcome, stage.tables_playing == 0),
            play.conditions(first) - {first.phase, "timed_result"},
            (self._admission.asleep, roster.owner, presence.somebody_is_here),
            [roster.taken_pigs(for_a_newcomer=it) for it in (False, True)],
            [players[it] for it in named if it and players.can_name(it)],
        )

    def _note_everything(self) -> None:
        roster, tables = self._play.roster, self._play.stage.tables
        self._index_of = {table: index for index, table in enumerate(tables)}
        self._keys_at = [{} for _ in tables]
        self._tables, self._players = dict.fromkeys(tables), dict.fromkeys(roster.seats)
        tokens = (person.token for person in roster.everyone.values() if person.token)
        self._keys = dict.fromkeys([*tokens, *self._admission.claims.by_token])

    def _remake_tables(
        self, last: Snapshot | None, room: messages.RoomPart, players: public.Players
    ) -> tuple[list[TableSnapshot], list[int]]:
        """Also notes everyone who sees a table that has changed."""
        play = self._play
        tables = dict(enumerate(last.tables)) if last else {}
        asked = [*self._tables, *map(play.stage.table_of, self._players)]
        indices = sorted({self._index_of[it] for it in asked if it in self._index_of})
        for index in indices:
            table = play.stage.tables[index]
            view = public.table_part(room, table, index + 1, play, players)
            if last and view == tables[index].view:
                view = tables[index].view
            if last and (table in self._tables or view is not tables[index].view):
                self._keys |= self._keys_at[index]
                seated = (play.roster.everyone.get(it["id"]) for it in view["players"])
                self._keys |= {person.token: None for person in seated if person and person.token}
            signalled = list(table.result.times) if table.result else []
            tables[index] = TableSnapshot(table, table.serial, table.round, view, signalled)
        return list(tables.values()), indices

    def _remake_views(self, last: Snapshot | None, views: PersonalViews) -> dict[str, PersonalView]:
        """A room may remember a thousand passers-by. Only those who matter now get a view each."""
        roster, admission = self._play.roster, self._admission
        made = last.views.copy() if last else {}
        for key in self._keys:
            if key in made and (index := made.pop(key).table_index) is not None:
                del self._keys_at[index][key]
            person = roster.record_of(key)
            is_expected = person.id in roster or person.in_line or person.id == roster.owner
            is_about = key in self._audience or key in admission.claims.given_away
            if is_expected or (person.id and is_about) or key in admission.claims.by_token:
                made[key] = view = views.of(person, admission.keeps_out(key))
                if view.table_index is not None:
                    self._keys_at[view.table_index][key] = None
        return made

    def _remember(self, last: Snapshot | None) -> dict[str, Person]:
        """Someone with no view of their own may connect while this snapshot is the latest."""
        roster, known = self._play.roster, last.remembered.copy() if last else {}
        for key in self._keys:
            known.pop(key, None)
            if (person := roster.record_of(key)).id and person.has_left:
                known[key] = person
        return known

    def _remake_seated(
        self, last: Snapshot | None, players: public.Players
    ) -> dict[str, messages.Player]:
        roster, seated = self._play.roster, last.seated.copy() if last else {}
        for player in [*self._players, *players]:
            if roster.is_seated(player):
                seated[player] = players[player]
            else:
                seated.pop(player, None)
        if self._boards_are_due:
            return {player: seated[player] for player in roster.seats if player in seated}
        return seated

    def _counts(self, line: list[Person], boards: Boards) -> messages.Counts:
        play, roster = self._play, self._play.roster
        in_a_party = play.settings.format == "party"
        return {
            "people": len(roster),
            "line": [person.name for person in line[:LINE_SHOWN]],
            "line_length": len(line),
            "watchers": len(self._admission.watchers),
            "absent": play.presence.gone_count,
            "warmed_up": len(roster.warmed_up),
            "teams": boards.teams,
            "tables_playing": play.stage.tables_playing,
            "screen": self._admission.has_a_screen,
            "someone_locked_out": self._admission.someone_is_locked_out,
            "outgrown": not in_a_party and len(roster) - len(roster.bots) + len(line) > MAX_PLAYERS,
        }

    def _take_boards(self) -> Boards:
        stage = self._play.stage
        guests = self._guest_lists(self._admission.watching) if self._audience.subscribers else None
        return Boards(stage.scoreboard, podium.team_views(stage.teams), stage.last_heat, guests)

    def _guest_lists(self, watching: list[Person]) -> messages.GuestLists:
        roster, screens = self._play.roster, self._audience.screens

        def listed(people: Iterable[Person]) -> list[messages.Unseated]:
            return [
                {
                    "id": person.id,
                    "name": person.name or None,
                    "away": person.token not in self._audience,
                    "screen": person.token in screens,
                }
                for person in people
            ]

        return {
            "line": listed(roster.line),
            "watching": listed(watching),
            "removed": listed(it for it in roster.everyone.values() if it.status == "removed"),
        }


def _views_of_others(views: PersonalViews) -> dict[Outside | None, PersonalView]:
    return {why: views.of(Person(token="a token"), why) for why in (None, *get_args(Outside))}
