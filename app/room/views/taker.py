"""Freezes what each person may see in a snapshot, remaking only the parts that may have changed."""

from collections.abc import Iterable
from itertools import count
from typing import get_args

from app.room.limits import CROWD
from app.room.people.audience import ANONYMOUS
from app.room.people.person import Person
from app.room.play.scoreboard import Scoreboard
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.state import RoomState
from app.room.timing import Throttle
from app.room.views import public
from app.room.views.personal import PersonalViews
from app.room.views.snapshot import Guests, PersonalView, Snapshot, TableSnapshot


class SnapshotTaker:
    def __init__(self, room: RoomState) -> None:
        # So a crowd's boards are remade about once a second for each thousand people.
        self.boards = Throttle(every_ms=250, more_per_person=0.75)
        self._room = room
        self._serials = count()
        self._setting: object = None
        self._in_claims: list[str] = []
        self._start_afresh()

    def _start_afresh(self) -> None:
        room, tables = self._room, self._room.play.stage.tables
        self._index_of = {table: index for index, table in enumerate(tables)}
        self._tables: dict[Table, TableSnapshot] = {}
        self._views: dict[str, PersonalView] = {}
        self._keys_at: list[dict[str, None]] = [{} for _ in tables]  # These have views of each.
        self._kept_out = {"": room.admission.keeps_out(None)}
        self._seated: dict[str, messages.Player] = {}
        self._boards: tuple[Scoreboard | None, Guests | None] | None = None
        tokens = (person.token for person in room.roster.everyone.values() if person.token)
        self._noted_keys = dict.fromkeys([*tokens, *room.claims, *room.audience])
        self._noted_tables = dict.fromkeys(tables)
        self._noted_players = dict.fromkeys(room.roster.seats)

    def note(self, players: Iterable[str], keys: Iterable[str], now: float) -> None:
        """Notes what a commit has changed. Several may come between two snapshots."""
        self._noted_tables |= self._room.play.game.touched
        self._noted_players |= dict.fromkeys(players)
        self._noted_keys |= dict.fromkeys(keys)
        people = len(self._room.roster)
        if people > CROWD and (self._noted_tables or self._noted_players or self._noted_keys):
            self.boards.want(now, people)
        if self.boards.take(now) or people <= CROWD:
            self._boards = None

    def take(self) -> Snapshot:
        room, roster, line = self._room, self._room.roster, self._room.presence.waiting
        shared, players = public.room_part(room), public.Players(room)
        if (setting := self._setting_of(shared, players)) != self._setting:
            self._setting = setting
            self._start_afresh()
        indices = self._remake_tables(shared, players)
        views = PersonalViews(players, self._tables)
        host = roster.everyone.get(room.presence.host or roster.owner or "", Person())
        # Claims are few, so all who have a part in one, or have just had, are looked at each time.
        before, self._in_claims = self._in_claims, [*room.claims, *views.seats]
        if before or self._in_claims:
            self._noted_keys |= dict.fromkeys([*before, *self._in_claims, host.token])
        self._remake_views(views)
        if 0 in indices:  # Whoever has no view of their own sees the first table, or nothing.
            self._shared_views = {
                (why, has_token): views.of(Person(token="a token" if has_token else ANONYMOUS), why)
                for why in (None, *get_args(messages.Outside))
                for has_token in (True, False)
            }
        for player in [*self._noted_players, *players]:
            if roster.is_seated(player):
                self._seated[player] = players[player]
            else:
                self._seated.pop(player, None)
        if not self._boards:
            self._seated = {it: self._seated[it] for it in roster.seats if it in self._seated}
            guests = self._list_the_guests() if room.audience.subscribers else None
            self._boards = room.play.stage.scoreboard, guests
        keys, self._noted_keys = self._noted_keys, {}
        self._noted_tables, self._noted_players = {}, {}
        return Snapshot(
            next(self._serials),
            indices,
            keys,
            list(self._tables.values()),
            self._views.copy(),
            room.admission.asleep,
            self._kept_out.copy(),
            self._shared_views,
            public.counts(room, line, self._boards[0]),
            {person.token: place for place, person in enumerate(line, 1)},
            self._seated.copy(),
            len(roster.bots) if line else 0,
            *self._boards,
            host.token,
        )

    def _setting_of(self, shared: messages.RoomPart, players: public.Players) -> object:
        """Gathers all that everyone's views depend on. When any of it changes, all are remade."""
        room, stage, first = self._room, self._room.play.stage, self._room.play.stage.tables[0]
        if stage.name == "knockout":  # Its one table is the whole room.
            return object()
        # A pause names these two at every table.
        named = [shared["host"], shared["paused_by"]] if shared["paused"] else []
        return (
            (shared, first, stage.outcome, stage.tables_playing == 0),
            room.play.conditions(first) - {first.phase, "timed_result"},
            (room.admission.asleep, room.roster.owner, room.presence.somebody_is_here),
            [room.roster.taken_pigs(for_a_newcomer=it) for it in (False, True)],
            [players[it] for it in named if it and players.can_name(it)],
        )

    def _remake_tables(self, shared: messages.RoomPart, players: public.Players) -> list[int]:
        """Also notes everyone who sees a table that has changed."""
        play = self._room.play
        asked = [*self._noted_tables, *map(play.stage.table_of, self._noted_players)]
        indices = sorted({self._index_of[it] for it in asked if it in self._index_of})
        for index in indices:
            table = play.stage.tables[index]
            view = public.table_part(shared, table, index + 1, players)
            if table in self._noted_tables or view != self._tables[table].view:
                seated = (play.roster.everyone.get(it["id"]) for it in view["players"])
                self._noted_keys |= self._keys_at[index]
                self._noted_keys |= {it.token: None for it in seated if it and it.token}
            signalled = list(table.result.times) if table.result else []
            self._tables[table] = TableSnapshot(table, table.serial, table.round, view, signalled)
        return indices

    def _remake_views(self, views: PersonalViews) -> None:
        """A room may remember a thousand passers-by. Only those who matter now get a view each."""
        room, roster = self._room, self._room.roster
        for key in filter(None, self._noted_keys):
            if key in self._views and (index := self._views.pop(key).table_index) is not None:
                del self._keys_at[index][key]
            person, why = roster.record_of(key), room.admission.keeps_out(key)
            is_expected = person.id in roster or person.in_line or person.id == roster.owner
            is_about = key in room.audience or key in room.claims.given_away
            self._kept_out.pop(key, None)
            if is_expected or (person.id and is_about) or key in room.claims:
                self._views[key] = view = views.of(person, why)
                if view.table_index is not None:
                    self._keys_at[view.table_index][key] = None
            elif person.id:  # They may connect while this snapshot is the latest.
                self._kept_out[key] = why

    def _list_the_guests(self) -> Guests:
        room, screens = self._room, self._room.audience.screens

        def listed(it: Person) -> messages.Unseated:
            away, screen = it.token not in room.audience, it.token in screens
            return {"id": it.id, "name": it.name or None, "away": away, "screen": screen}

        removed = (it for it in room.roster.everyone.values() if it.status == "removed")
        lists = room.roster.line, room.admission.watching, removed
        return tuple(list(map(listed, people)) for people in lists)
