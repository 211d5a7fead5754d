"""The room's one face to the world.

Tell it what happened and when. Then take `effects()`, and call `wake` at `wake_at`.
"""

from dataclasses import replace
from math import inf
from random import Random
from typing import NamedTuple

from app.game.refusal import Refused
from app.game.round import Round
from app.room.actions import seating
from app.room.actions.handlers import handle
from app.room.limits import CROWD, Limits
from app.room.people.audience import Send, Viewer, is_anonymous
from app.room.people.names import Names
from app.room.people.person import Person
from app.room.play.table import Table
from app.room.protocol import commands, messages, permissions
from app.room.saving.gate import Gate
from app.room.saving.record import Record
from app.room.state import RoomState
from app.room.timing import Agenda, Timing
from app.room.views.broadcaster import Broadcaster
from app.room.views.snapshot import Snapshot
from app.room.views.taker import SnapshotTaker

# Each kind of connection has its own limit, so that none can crowd out another.
MOST_PER_PERSON = 10
MOST_WATCHERS = 250
MOST_OUTSIDE = 30
# In a crowd, those who connect or drop within a moment of each other share one commit.
SHARED_COMMIT_MS = 25
# A heat's tables are all dealt at once. After so many, the server has a turn for everything else.
STEPS_AT_ONCE = 10


class Census(NamedTuple):
    """Each commit replaces it whole, so another thread can read it."""

    players: int  # These are seated and connected.
    watchers: int
    playing: bool


class Room(RoomState):
    def __init__(
        self, record: Record, timing: Timing, build: str, rng: Random, now: float, names: Names
    ) -> None:
        super().__init__(record, timing, build, rng, now, names)
        self.wake_at = inf
        self.was_visited = False  # Somebody has been inside since it was loaded.
        self._to_write: list[Record] = []
        self._limits = Limits()
        self._commit_at = inf  # Something other than a round needs attention at this time.
        self._shared_commit_at = inf
        self._breaks: Agenda[Table] = Agenda()  # These tables' phases may have run out.
        self._door = (False, False)  # Heads were last counted with it so locked and so asleep.
        self._taker = SnapshotTaker(self)
        self.teams.place_newcomers()
        self._take_in_changes(now)
        # A stranger's knock at a sleeping room is no reason to write it.
        self.gate = Gate(replace(record, asleep=self.admission.asleep), self._taker.take)
        self._planned: Snapshot | None = None
        self._broadcaster = Broadcaster(self, self.gate.passed)
        self._commit(now)

    def effects(self) -> list[Record | Send]:
        """After a record to store, the room asks for no other until it is told of `saved`."""
        effects: list[Record | Send] = [*self._to_write, *self.audience.outbox]
        self._to_write, self.audience.outbox = [], []
        return effects

    def expects(self, viewer: Viewer) -> bool:
        """Says whether they own the room, have a seat or are in line for one."""
        person = self.roster.record_of(self.admission.way_in(viewer)[1])
        return not person.has_left or person.in_line or person.id == self.roster.owner

    def connect(self, viewer: Viewer, now: float) -> None:
        link, token = self.admission.way_in(viewer)
        self._check_for_room(token, self.expects(viewer))
        self.audience.add(viewer, link, token)
        self._commit_presence(viewer, now)

    def disconnect(self, viewer: Viewer, now: float) -> None:
        self.audience.unsubscribe(viewer)
        self.audience.remove(viewer)
        self._broadcaster.forget(viewer, now)
        if is_anonymous(viewer.key) and (watcher := self.roster.record_of(viewer.key).id):
            self.roster.forget(watcher)
        self._commit_presence(viewer, now)

    def apply(self, viewer: Viewer, command: commands.Command, now: float) -> None:
        if viewer not in self._broadcaster.told:  # Their first `state` must come first.
            self._commit(now)
        person, outside = self.roster.record_of(viewer.key), self.admission.keeps_out(viewer.key)
        is_player = not (person.has_left or outside)
        if is_player and self.play.note_tap(person.id):
            self._commit(now)
        table = self.play.stage.table_of(person.id if is_player else None)
        roles, is_move = self.roles_of(person, outside, table), isinstance(command, commands.Move)
        conditions = frozenset((table.phase,)) if is_move else self.play.conditions(table)
        try:
            if code := permissions.refusal(command.event, roles, conditions):
                raise Refused(code)
            if isinstance(command, commands.Move):
                self._move(person.id, command, table, now)
            elif isinstance(command, commands.React):
                self._react(viewer, person if is_player else None, command, now)
            else:
                self._change(viewer, command, "host" in roles, now)
        except Refused:
            if isinstance(command, commands.Pass):
                self.resend_hand(viewer, now)
            raise

    def resend_hand(self, viewer: Viewer, now: float) -> None:
        """Follows a refused pass, because the phone has moved the card already."""
        person = self.roster.record_of(viewer.token)
        feed = self._broadcaster.feeds.get(self.play.stage.table_of(person.id).round)
        if feed and not person.has_left:
            feed.send_hand(person.id, now)

    def wake(self, now: float) -> None:
        if self.play.format and self.play.format.idle_at <= now:
            self.play.format.pause("idle", None)
            self._commit(now)
        due, on_now = self.play.game.rounds.take(now), self.play.stage.tables
        self._advance([table for table in due if table.round and table in on_now], now)
        if self._commit_at <= now:
            self._commit(now)
        breaks = self._breaks.take(now)
        for _ in range(STEPS_AT_ONCE):
            # While a write is under way nothing is dealt, because nobody could be told of it.
            if self.gate.saving or not (table := next(breaks, None)):
                break
            self._step(table, now)
        self._broadcaster.relay_what_is_due(now)
        self._set_wake_at()

    def follow_stall(self, seconds: float, now: float) -> None:
        if self.play.format:
            self.play.format.follow_stall(seconds)
            self._commit(now)

    def saved(self, now: float) -> None:
        self.archive.stored = self.gate.record.orders
        self.gate.saved()
        self._announce(now)
        # What was just announced is out of date if anyone has connected or dropped since.
        if self.gate.is_behind or self._shared_commit_at < inf:
            self._commit(now)
        else:
            self._plan_next_commit(now)

    def _check_for_room(self, token: str | None, is_expected: bool) -> None:
        admission = self.admission
        if is_expected or token in self.audience:
            if len(self.audience.get(token or "", ())) >= MOST_PER_PERSON:
                raise Refused("rate_limited")
        elif admission.keeps_out(token):
            # All who wait for a room to wake are outside, and that may be a whole class.
            if len(admission.outside) >= (MOST_WATCHERS if admission.asleep else MOST_OUTSIDE):
                raise Refused("rate_limited")
        else:
            # Until they have typed a name, a party's players cannot be told from its watchers.
            arriving = self.play.free_seats if self.play.settings.format == "party" else 0
            organiser = self.roster.organiser
            organisers = organiser is not None and organiser.token in self.audience
            if len(admission.guests) - organisers >= MOST_WATCHERS + arriving:
                raise Refused("room_full")

    def _move(self, player: str, move: commands.Move, table: Table, now: float) -> None:
        """This is the hot path. It touches one table, and stores nothing before the verdict."""
        try:
            table.move(player, move, now, is_ghost=self.play.stage.is_ghost(player))
        finally:
            self._relay(table.round, now)
        self.wake_at = min(self.wake_at, self.play.game.rounds.next_at)
        if isinstance(move, commands.Grab) and table.wake_at <= now:
            self._advance([table], now)
        elif move.event == "show_four":
            self._commit(now)

    def _react(self, viewer: Viewer, by: Person | None, react: commands.React, now: float) -> None:
        if not self._broadcaster.shows_a_break_to(viewer):
            raise Refused("wrong_phase")  # The round is over, but its result is still being stored.
        # Watchers, and a party that is all in one place, share a limit that spares the phones.
        in_a_crowd = not by or self._broadcaster.is_one_crowd
        to_screens = self._limits.react(viewer, now, in_a_crowd=in_a_crowd)
        player, name = (by.id, by.name) if by else (None, None)
        reaction = messages.Reaction(player=player, name=name, reaction=react.reaction)
        self._broadcaster.react(viewer, reaction, to_screens=to_screens)

    def _change(self, viewer: Viewer, command: commands.Command, is_host: bool, now: float) -> None:
        stage, person = self.play.stage, self.roster.record_of(viewer.key)
        # The crowd sees the first table, and the head of the line.
        on_show = person.in_line or person in stage.describe(stage.tables[0]).seats
        if not (is_host or command.event == "leave"):
            self._limits.check_change(viewer.key, now)
        handle(self, command, viewer, is_host, now)
        if on_show and command.event not in ("ready", "here"):
            self._limits.count_change(viewer.key, len(self.audience), now)
        self._commit(now)

    def _step(self, table: Table, now: float) -> None:
        if self._shared_commit_at < inf:  # The step may turn on who is here by now.
            self._commit(now)
        if not (format := self.play.format_of(table)):
            return
        self.presence.advance(now)
        if self.gate.saving or format.next_step_at(table) > now:
            self._breaks.want(table, format.next_step_at(table))
        else:
            format.step(table, now)
            self._commit(now)

    def _advance(self, tables: list[Table], now: float) -> None:
        for table in tables:
            live = table.round
            if (verdict := table.advance(now)) and self.play.format:
                self.play.format.finish_round(table, verdict, now)
            self._relay(live, now)
        put_down = [self.play.notice_phones_put_down(table) for table in tables]
        if any(put_down) or not all(table.round for table in tables):
            self._commit(now)

    def _relay(self, live: Round | None, now: float) -> None:
        if feed := self._broadcaster.feeds.get(live):
            feed.relay(now)
            self.wake_at = min(self.wake_at, self._broadcaster.wake_at)

    def _commit_presence(self, viewer: Viewer, now: float) -> None:
        if len(self.audience) <= CROWD:
            self._commit(now)
            return
        self.admission.count_heads([viewer.key])
        self._shared_commit_at = min(self._shared_commit_at, now + SHARED_COMMIT_MS)
        self._plan_next_commit(now)

    def _commit(self, now: float) -> None:
        """Follows anything but a card's move: it settles the room, stores it, and announces it."""
        self.play.settle()
        self.admission.shut_out_cancelled_links()
        self._update_the_door(now)
        if not self.admission.asleep:
            seating.seat_the_line(self, now)
        self.teams.place_newcomers()
        self.claims.tidy(self.presence)
        self.roster.forget_passers_by(self.play.stage.players)
        self._take_in_changes(now)
        if self.gate.offer(record := self.to_store(now), now):
            self._to_write.append(record)
        self._announce(now)
        inside, guests = len(self.audience) - len(self.admission.outside), self.admission.guests
        self.census = Census(inside - len(guests), len(guests), self.play.format is not None)
        self.was_visited |= inside > 0
        self._shared_commit_at = inf
        self._plan_next_commit(now)

    def _update_the_door(self, now: float) -> None:
        """Only a room that has had a game falls asleep."""
        self.presence.advance(now)
        game = self.play.game
        self.admission.sleep_or_wake(game.timing.sleep_after_ms if game.number else inf, now)

    def _take_in_changes(self, now: float) -> None:
        """Works out what follows from all that has changed, and tells whoever must look again."""
        play, admission, roster, presence = self.play, self.admission, self.roster, self.presence
        self._update_the_door(now)
        if self._door[1] and not admission.asleep and play.stage.outcome:
            play.end_game(None)  # The podium of another day is no news.
        before, roster.changed = roster.changed, {}
        keys, self.audience.changed = self.audience.changed, {}
        if self._door != (door := (admission.locked, admission.asleep)):
            self._door, keys = door, keys | dict.fromkeys(self.audience)
        ids = [*before, *filter(None, (roster.record_of(key).id for key in keys))]
        inside = () if admission.asleep else self.audience
        came_or_went = presence.update(ids, inside, self.claims, in_a_game=play.format is not None)
        play.follow_presence(came_or_went, now)

        ids = [it for it in presence.changed if it in roster.everyone or it in before]
        records = [*before.values(), *(roster.everyone.get(it, Person()) for it in ids)]
        keys |= {person.token: None for person in records if person.token}
        admission.count_heads(keys)
        # A shared screen replays a result only where there is one table.
        on_a_screen = admission.has_a_screen and len(play.stage.tables) == 1
        for table in {play.stage.tables[0], *play.game.touched, *map(play.stage.table_of, ids)}:
            table.go_on_if_all_are_ready(now, on_a_screen=on_a_screen)
        self._taker.note(ids, keys, now)
        play.game.touched, presence.changed = {}, {}

    def _announce(self, now: float) -> None:
        snapshot = self.gate.passed
        if snapshot is not self._planned:
            self._planned = snapshot
            for shown in map(snapshot.tables.__getitem__, snapshot.new_tables):
                if format := self.play.format_of(shown.table, shown.serial):
                    shown.table.start_clock(now)
                    self._breaks.want(shown.table, format.next_step_at(shown.table))
        # Whoever wakes a room is told nothing until that is stored, rather than that it is asleep.
        if self.admission.asleep or not snapshot.asleep:
            self._broadcaster.announce(snapshot, now >= self.gate.slow_at, now)

    def _plan_next_commit(self, now: float) -> None:
        self._commit_at = min(
            self._shared_commit_at,
            self._taker.boards.due_at,
            self.presence.next_change_at,
            self.admission.sleeps_at,
            self.gate.slow_at if self.gate.slow_at > now else inf,
        )
        self._set_wake_at()

    def _set_wake_at(self) -> None:
        self.wake_at = min(
            self.play.game.rounds.next_at,
            inf if self.gate.saving else self._breaks.next_at,
            self._commit_at,
            self.play.format.idle_at if self.play.format else inf,
            self._broadcaster.wake_at,
        )
