"""Tells each connection what it does not know yet. It reads the room, and never changes it."""

from collections.abc import Sequence
from math import ceil, inf
from operator import attrgetter

from app.game.cards import MAX_PLAYERS
from app.game.round import Round
from app.room.effects import Outbox
from app.room.people.audience import Audience, Viewer
from app.room.protocol import messages
from app.room.views.feed import Feed
from app.room.views.listings import Listings
from app.room.views.podium import team_views
from app.room.views.snapshot import PersonalView, Snapshot, TableSnapshot
from app.room.views.throttle import Throttle

TOP_SHOWN = 10
# The larger the room, the less often it hears of the crowd, so that no phone's traffic grows.
CROWD_EVERY_MS = 500
CROWD_MORE_MS_PER_PERSON = 20


class Broadcaster:
    def __init__(self, audience: Audience, outbox: Outbox) -> None:
        self.feeds: dict[Round, Feed] = {}  # There is one for each round that is on show.
        self._audience = audience
        self._outbox = outbox
        self._listings = Listings(audience, outbox)
        self._crowd_throttle = Throttle()
        self._snapshot: Snapshot | None = None
        self._ends_at: Sequence[float] = ()
        self._saving = False
        self._audience_version = 0
        self._told: dict[Viewer, PersonalView] = {}
        self._told_crowd: dict[Viewer, messages.Crowd] = {}
        self._told_standings: dict[Viewer, object] = {}

    @property
    def wake_at(self) -> float:
        feeds = [feed.counts_due for feed in self.feeds.values()]
        return min(self._crowd_throttle.due_at, self._listings.throttle.due_at, *feeds)

    def has_told(self, viewer: Viewer) -> bool:
        return viewer in self._told

    def shows_a_break_to(self, viewer: Viewer) -> bool:
        """Says whether they have been told of the room, and are not watching a round."""
        if not (told := self._told.get(viewer)):
            return False
        return told.table_index is None or self._tables[told.table_index].round is None

    @property
    def is_one_crowd(self) -> bool:
        """Says whether more players than fit at a table all see the same thing."""
        people = self._snapshot.counts["people"] if self._snapshot else 0
        return len(self._tables) == 1 and people > MAX_PLAYERS

    def announce(
        self, snapshot: Snapshot, ends_at: Sequence[float], saving: bool, now: float
    ) -> None:
        """Sends `state` to those for whom it is news. `ends_at` has a time for each table."""
        changed = self._changed_tables(snapshot.tables, ends_at, saving)
        self._ends_at, occasion = ends_at, (saving, self._audience.version)
        if snapshot is self._snapshot and occasion == (self._saving, self._audience_version):
            return
        self._note_the_crowd(snapshot, now)
        self._snapshot = snapshot
        self._saving, self._audience_version = occasion
        told, self._told = self._told, {v: snapshot.view_of(v) for v in self._audience}
        for gone in told.keys() - self._told.keys():
            self._told_crowd.pop(gone, None)
            self._told_standings.pop(gone, None)
        # Watchers share one view, and so one message, which is encoded only once.
        behind: dict[tuple[int, bool], list[Viewer]] = {}
        for viewer, view in self._told.items():
            if view.table_index in changed or view != told.get(viewer):
                behind.setdefault((id(view), bool(viewer.link)), []).append(viewer)
        for viewers in behind.values():
            self._send_state(viewers, snapshot, now)
            self._send_standings(viewers, snapshot)
        self._update_feeds(now)
        self._listings.note_change(snapshot, now)
        self._listings.send_if_due(snapshot, now)

    def relay_what_is_due(self, now: float) -> None:
        for feed in self.feeds.values():
            if feed.counts_due <= now:
                feed.relay(now)
        if self._snapshot:
            self._listings.send_if_due(self._snapshot, now)
            if self._crowd_throttle.take(now):
                self._send_crowd(self._snapshot, now)

    def react(self, sender: Viewer, reaction: messages.Reaction, *, to_screens: bool) -> None:
        """A reaction reaches the sender's table, and perhaps the shared screens."""
        index, screens = self._told[sender].table_index, self._audience.subscribers
        to = [
            viewer
            for viewer, told in self._told.items()
            if told.table_index is not None
            and (to_screens if screens.get(viewer) else told.table_index == index)
        ]
        self._outbox.send(to, "reaction", reaction)

    @property
    def _tables(self) -> Sequence[TableSnapshot]:
        return self._snapshot.tables if self._snapshot else ()

    def _changed_tables(
        self, tables: Sequence[TableSnapshot], ends_at: Sequence[float], saving: bool
    ) -> set[int]:
        if saving != self._saving or len(tables) != len(self._tables):
            return set(range(len(tables)))
        pairs = enumerate(zip(tables, self._tables, strict=True))
        return {
            index
            for index, (new, old) in pairs
            if (new is not old and new.view != old.view)
            # The clock had not started when this was last sent, because a write was waiting.
            or ends_at[index] < self._ends_at[index] == inf
        }

    def _send_state(self, viewers: list[Viewer], snapshot: Snapshot, now: float) -> None:
        """All of these viewers have the same view."""
        view, crowd = self._told[viewers[0]], snapshot.crowd(viewers[0])
        if view.table_index is None:
            shared, signalled, left_ms, saving = snapshot.from_outside, [], inf, False
        else:
            table = snapshot.tables[view.table_index]
            signalled = table.round.signalled if table.round else table.signalled
            left_ms = self._ends_at[view.table_index] - now
            shared, saving = table.view, self._saving
        state: messages.State = {
            **shared,
            **view.personal,
            **crowd,
            "signalled": signalled,
            "ends_in_ms": None if left_ms == inf else max(0, ceil(left_ms)),
            "saving": saving,
            "linked": bool(viewers[0].link),
        }
        me = view.personal["me"]
        if me and shared["between_games"] and me not in shared["players"]:
            state["players"] = [*shared["players"], me]
            state["others"] = [other for other in shared["others"] if other != me]
        self._outbox.send(viewers, "state", state)
        self._told_crowd |= dict.fromkeys(viewers, crowd)

    def _send_standings(self, viewers: list[Viewer], snapshot: Snapshot) -> None:
        view = self._told[viewers[0]]
        if not snapshot.last_heat or view.table_index is None:
            return
        (game, heat, board, teams, before), you = snapshot.last_heat, view.personal["you"]
        behind = [v for v in viewers if self._told_standings.get(v) != (game, heat, you)]
        if not behind:
            return
        top, own = board.rows[:TOP_SHOWN], board.by_player.get(you or "")
        standings = messages.Standings(
            heat=heat,
            top=top,
            you=own,
            teams=team_views(teams),
            before=before.as_they_stood(top) if before else [],
            climb=before.biggest_climb(board) if before else None,
        )
        self._outbox.send(behind, "standings", standings)
        self._told_standings |= dict.fromkeys(behind, (game, heat, you))

    def _note_the_crowd(self, new: Snapshot, now: float) -> None:
        old = self._snapshot
        parts = attrgetter("counts", "places_in_line", "scoreboard")
        if old and parts(new) != parts(old):
            every_ms = CROWD_EVERY_MS + CROWD_MORE_MS_PER_PERSON * len(self._told)
            self._crowd_throttle.want(now, every_ms)

    def _send_crowd(self, snapshot: Snapshot, now: float) -> None:
        """Those in a round are left in peace, and catch up with its result."""
        for viewer in self._told:
            if not (self.shows_a_break_to(viewer) or self._audience.subscribers.get(viewer)):
                continue
            if (crowd := snapshot.crowd(viewer)) != self._told_crowd[viewer]:
                self._outbox.send([viewer], "crowd", crowd)
                self._told_crowd[viewer] = crowd

    def _update_feeds(self, now: float) -> None:
        """A round stays on show after it has ended, for as long as its result is being stored."""
        if not any(table.round for table in self._tables):
            self.feeds = {}
            return
        viewers: list[dict[Viewer, str | None]] = [{} for _ in self._tables]
        for viewer, told in self._told.items():
            if told.table_index is not None:
                viewers[told.table_index][viewer] = told.personal["you"]
        earlier, self.feeds = self.feeds, {}
        for table, its_viewers in zip(self._tables, viewers, strict=True):
            if live := table.round:
                self.feeds[live] = earlier.get(live) or Feed(live, self._outbox, now)
                self.feeds[live].show_to(its_viewers, now)
