"""The room's one face to the world.

Tell it what happened and when. Then take `effects()`, and call `wake` at `wake_at`.
"""

from dataclasses import replace
from math import inf
from random import Random
from typing import NamedTuple

from app.game.refusal import Refused
from app.game.round import Round
from app.room.actions.handlers import Handlers
from app.room.agenda import Agenda
from app.room.effects import Effect, Outbox, Save
from app.room.limits import CROWD, Limits
from app.room.people.admission import Admission
from app.room.people.audience import Viewer, is_anonymous
from app.room.people.names import Names
from app.room.people.naming import Naming
from app.room.people.person import Person
from app.room.people.presence import Presence
from app.room.people.roster import Roster
from app.room.people.teams import Teams
from app.room.play.play import Play
from app.room.play.roles import roles_of
from app.room.play.stages import Format
from app.room.play.table import Table
from app.room.protocol import commands, messages, permissions
from app.room.saving.archive import Archive
from app.room.saving.gate import Gate
from app.room.saving.record import Record
from app.room.timing import Timing
from app.room.views.broadcaster import Broadcaster
from app.room.views.snapshot import Snapshot, TableSnapshot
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
    players: int  # These are seated and connected.
    watchers: int
    playing: bool


class Room:
    def __init__(
        self,
        record: Record,
        timing: Timing,
        build: str,
        rng: Random,
        now: float,
        names: Names,
    ) -> None:
        self.code = record.code
        self.roster = Roster(record.people, record.owner, record.ever_seated)
        presence = Presence(self.roster, timing.away_wait_ms)
        archive = Archive(record.outcome, record.orders, record.winners)
        self.play = Play(record, presence, archive, timing, rng, names, now)
        self.admission = Admission(
            record.code, record.locked, self.roster, now - record.unattended_ms
        )
        self.audience = self.admission.audience
        self.wake_at = inf
        self.was_visited = False  # Somebody has been inside since it was loaded.
        self._outbox = Outbox()
        self._limits = Limits()
        naming = Naming(presence, names, rng)
        teams = Teams(self.roster, len(record.settings.teams), rng)
        self._handlers = Handlers(self.play, self.admission, naming, teams)
        self._language = record.language
        self._commit_at = inf  # Something other than a round needs attention at this time.
        self._shared_commit_at = inf
        self._census = Census(0, 0, False)
        self._breaks: Agenda[Table] = Agenda()  # Each table's phase runs out at this time.
        self._door = (False, False)  # Heads were last counted with it so locked and so asleep.
        self._arrivals: list[
            str
        ] = []  # These keys may have connections that have been told nothing.
        self._taker = SnapshotTaker(self.code, build, self.play, self.admission)
        teams.place_newcomers()
        self._take_in_changes(now)
        # A stranger's knock at a sleeping room is no reason to write it.
        stored = replace(record, asleep=self.admission.asleep)
        self.gate = Gate(stored, self._taker.take)
        self._planned: Snapshot | None = None
        self._broadcaster = Broadcaster(
            self.audience, self._outbox, self.gate.passed, self._ends_at
        )
        self._commit(now)

    def effects(self) -> list[Effect]:
        return self._outbox.take()

    def census(self) -> Census:
        """Counts who is here. It is safe to call from another thread."""
        return self._census

    def expects(self, viewer: Viewer) -> bool:
        """Says whether they own the room, have a seat or are in line for one."""
        person = self.roster.record_of(self.admission.token_for(viewer))
        return not person.has_left or person.in_line or person.id == self.roster.owner

    def connect(self, viewer: Viewer, now: float) -> None:
        self._check_for_room(viewer)
        self.admission.let_in(viewer)
        self._commit_presence(viewer, now)

    def disconnect(self, viewer: Viewer, now: float) -> None:
        self.audience.remove(viewer)
        self._broadcaster.forget(viewer, now)
        if is_anonymous(viewer.key) and (watcher := self.roster.record_of(viewer.key).id):
            self.roster.forget(watcher)
        self._commit_presence(viewer, now)

    def apply(self, viewer: Viewer, command: commands.Command, now: float) -> None:
        if not self._broadcaster.has_told(viewer):  # Their first `state` must come first.
            self._commit(now)
        person, outside = self.roster.record_of(viewer.key), self.admission.keeps_out(viewer.key)
        is_player = not (person.has_left or outside)
        if is_player and self.play.note_tap(person.id):
            self._commit(now)
        table = self.play.stage.table_of(person.id if is_player else None)
        its_roles = roles_of(person, outside, table, self.play, self.admission)
        if isinstance(command, commands.Move):
            self._move(viewer, person, command, its_roles, table, now)
            return
        if code := permissions.refusal(type(command), its_roles, self.play.conditions(table)):
            raise Refused(code)
        if isinstance(command, commands.React):
            self._react(viewer, person if is_player else None, command, now)
        else:
            is_host, on_show = "host" in its_roles, self._is_on_show(person)
            if not (is_host or isinstance(command, commands.Leave)):
                self._limits.check_change(viewer.key, now)
            self._handlers.handle(command, viewer, is_host, now)
            if on_show and not isinstance(command, commands.Ready | commands.Here):
                self._limits.count_change(viewer.key, len(self.audience), now)
            self._commit(now)

    def resend_hand(self, viewer: Viewer, now: float) -> None:
        """Follows a refused pass, because the phone has moved the card already."""
        if person := self.roster.with_token(viewer.token):
            live = self.play.stage.table_of(person.id).round
            if live and (feed := self._broadcaster.feeds.get(live)):
                feed.send_hand(person.id, now)

    def wake(self, now: float) -> None:
        if self.play.idle_at <= now:
            self.play.pause("idle", now)
            self._commit(now)
        self._advance(list(iter(lambda: self.play.game.rounds.take(now), None)), now)
        if self._commit_at <= now:
            self._commit(now)
        for _ in range(STEPS_AT_ONCE):
            # While a write is under way nothing is dealt, because nobody could be told of it.
            if self.gate.saving or not (table := self._breaks.take(now)):
                break
            self._step(table, now)
        self._broadcaster.relay_what_is_due(now)
        self._set_wake_at()

    def credit_stall(self, ms: float) -> None:
        """Follows a stall of the whole process that the rounds in play outlast."""
        for table in self.play.stage.tables:
            if table.round:
                table.round.credit_stall(ms)

    def recover_from_stall(self, now: float) -> None:
        """Follows a stall of the whole process that was long enough for phones to give up."""
        if self.play.format:
            self.play.format.recover_from_stall()
        self._commit(now)

    def saved(self, now: float) -> None:
        self.play.archive.note_stored(self.gate.record.orders)
        self.gate.saved()
        self._announce(now)
        # What was just announced is out of date if anyone has connected or dropped since.
        if self.gate.is_behind or self._shared_commit_at < inf:
            self._commit(now)
        else:
            self._plan_next_commit(now)

    def _is_on_show(self, person: Person) -> bool:
        """Says whether the crowd sees them. It sees the first table, and the head of the line."""
        stage = self.play.stage
        return person.in_line or person in stage.describe(stage.tables[0]).seats

    def _check_for_room(self, viewer: Viewer) -> None:
        admission, token = self.admission, self.admission.token_for(viewer)
        if self.expects(viewer) or token in self.audience:
            if len(self.audience.of(token)) >= MOST_PER_PERSON:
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

    def _react(
        self, viewer: Viewer, player: Person | None, react: commands.React, now: float
    ) -> None:
        if not self._broadcaster.shows_a_break_to(viewer):
            raise Refused("wrong_phase")  # The round is over, but its result is still being stored.
        # Watchers, and a party that is all in one place, share a limit that spares the phones.
        in_a_crowd = not player or self._broadcaster.is_one_crowd
        to_screens = self._limits.react(viewer, now, in_a_crowd=in_a_crowd)
        reaction = messages.Reaction(
            player=player.id if player else None,
            name=player.name if player else None,
            reaction=react.reaction,
        )
        self._broadcaster.react(viewer, reaction, to_screens=to_screens)

    def _move(
        self,
        viewer: Viewer,
        person: Person,
        move: commands.Move,
        its_roles: permissions.Roles,
        table: Table,
        now: float,
    ) -> None:
        """This is the hot path. It touches one table, and stores nothing before the verdict."""
        try:
            if code := permissions.refusal(type(move), its_roles, frozenset((table.phase,))):
                raise Refused(code)
            is_ghost = self.play.is_ghost(person.id)
            table.move(person.id, move, now, is_ghost=is_ghost)
            if not is_ghost:  # A ghost must not keep a game going that its players have left.
                self.play.game.idle.reset(now)
        except Refused:
            if isinstance(move, commands.Pass):
                self.resend_hand(viewer, now)
            raise
        finally:
            self._relay(table.round, now)
        self.wake_at = min(self.wake_at, table.wake_at)
        if isinstance(move, commands.Grab) and table.wake_at <= now:
            self._advance([table], now)
        elif isinstance(move, commands.ShowFour):
            self._commit(now)

    def _step(self, table: Table, now: float) -> None:
        if self._shared_commit_at < inf:  # The step may turn on who is here by now.
            self._commit(now)
        if not (format := self._format_of(table)):
            return
        self.play.presence.advance(now)
        self._breaks[table] = format.next_step_at(table)
        if not self.gate.saving and self._breaks[table] <= now:
            self._breaks[table] = inf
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
        if live and (feed := self._broadcaster.feeds.get(live)):
            feed.relay(now)
            self.wake_at = min(self.wake_at, self._broadcaster.wake_at)

    def _commit_presence(self, viewer: Viewer, now: float) -> None:
        if len(self.audience) <= CROWD:
            self._commit(now)
            return
        self.admission.count_heads([viewer.key])
        self._shared_commit_at = min(self._shared_commit_at, now + SHARED_COMMIT_MS)
        self._plan_next_commit(now)

    def _update_the_door(self, now: float) -> None:
        """Only a room that has had a game falls asleep."""
        self.play.presence.advance(now)
        game = self.play.game
        self.admission.sleep_or_wake(game.timing.sleep_after_ms if game.number else inf, now)

    def _take_in_changes(self, now: float) -> None:
        """Works out what follows from all that has changed, and tells whoever must look again."""
        play, admission, roster, presence = (
            self.play,
            self.admission,
            self.roster,
            self.play.presence,
        )
        self._update_the_door(now)
        if self._door[1] and not admission.asleep and play.stage.outcome:
            play.end_game(None)  # The podium of another day is no news.
        before, roster.changed = roster.changed, {}
        keys, self.audience.changed = self.audience.changed, {}
        if self._door != (door := (admission.locked, admission.asleep)):
            self._door, keys = door, keys | dict.fromkeys(self.audience.keys)
        arrivals = list(keys)
        ids = [*before, *filter(None, (roster.record_of(key).id for key in keys))]
        inside = () if admission.asleep else self.audience
        play.update_presence(ids, inside, admission.claims.by_token, now)
        play.take_back_stale_news()

        ids, presence.changed = (
            [it for it in presence.changed if it in roster.everyone or it in before],
            {},
        )
        records = [*before.values(), *(roster.everyone.get(it, Person()) for it in ids)]
        keys |= {person.token: None for person in records if person.token}
        admission.count_heads(keys)
        tables = [play.stage.tables[0], *play.game.touched, *map(play.stage.table_of, ids)]
        play.go_on_where_ready(dict.fromkeys(tables), now, has_a_screen=admission.has_a_screen)
        touched, play.game.touched = play.game.touched, {}
        self._taker.note(touched, ids, keys, now)
        self._arrivals += arrivals

    def _commit(self, now: float) -> None:
        """Follows anything but a card's move: it settles the room, stores it, and announces it."""
        self.play.settle()
        self.admission.shut_out_cancelled_links()
        self._update_the_door(now)
        self._handlers.seating.tidy(now)
        self._take_in_changes(now)
        if self.gate.offer(record := self._record(now), now):
            self._outbox.add(Save(record))
        self._announce(now)
        self._count_heads()
        self._shared_commit_at = inf
        self._plan_next_commit(now)

    def _plan_next_commit(self, now: float) -> None:
        self._commit_at = min(
            self._shared_commit_at,
            self._taker.boards.due_at,
            self.play.presence.next_change_at,
            self.admission.sleeps_at,
            self.gate.slow_at if self.gate.slow_at > now else inf,
        )
        self._set_wake_at()

    def _announce(self, now: float) -> None:
        snapshot = self.gate.passed
        if snapshot is not self._planned:
            self._planned = snapshot
            self._start_clocks(snapshot, now)
        # Whoever wakes a room is told nothing until that is stored, rather than that it is asleep.
        if self.admission.asleep or not snapshot.asleep:
            arrivals, self._arrivals = self._arrivals, []
            self._broadcaster.announce(snapshot, arrivals, now >= self.gate.slow_at, now)

    def _start_clocks(self, snapshot: Snapshot, now: float) -> None:
        if not snapshot.news:
            self._breaks.clear()
        for index in snapshot.news.tables if snapshot.news else range(len(snapshot.tables)):
            table, serial, *_ = snapshot.tables[index]
            if serial == table.serial and (format := self._format_of(table)):
                table.start_clock(now)
                self._breaks[table] = format.next_step_at(table)

    def _ends_at(self, shown: TableSnapshot) -> float:
        format = self._format_of(shown.table)
        return format.ends_at(shown.table) if format and shown.serial == shown.table.serial else inf

    def _format_of(self, table: Table) -> Format | None:
        """Gives the game's format, unless the table belongs to a heat or a game that is over."""
        format = self.play.format
        return format if format and table in format.tables else None

    def _set_wake_at(self) -> None:
        self.wake_at = min(
            self.play.game.rounds.next_at,
            inf if self.gate.saving else self._breaks.next_at,
            self._commit_at,
            self.play.idle_at,
            self._broadcaster.wake_at,
        )

    def _count_heads(self) -> None:
        inside, guests = (
            len(self.audience) - len(self.admission.outside),
            len(self.admission.guests),
        )
        self.was_visited |= inside > 0
        self._census = Census(inside - guests, guests, self.play.format is not None)

    def _record(self, now: float) -> Record:
        play, roster = self.play, self.roster
        return Record(
            code=self.code,
            settings=play.settings,
            bookmark=play.stage.to_store(),
            paused=play.game.paused,
            paused_by=play.game.paused_by,
            game=play.game.number,
            dealt_by_owner=play.dealt_by_owner,
            results=play.results_to_store,
            outcome=play.stage.outcome,
            orders=play.archive.orders,
            winners=play.archive.winners,
            people=roster.to_store(),
            owner=roster.owner,
            ever_seated=roster.ever_seated,
            language=self._language,
            locked=self.admission.locked,
            asleep=self.admission.asleep,
            unattended_ms=self.admission.unattended_ms(now),
            deleted=self._handlers.room_is_deleted,
        )
