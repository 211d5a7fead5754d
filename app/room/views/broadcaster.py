"""Tells each connection what it does not know yet. It reads the room, and never changes it."""

from collections import defaultdict
from collections.abc import Collection
from math import ceil, inf
from operator import attrgetter

from app.game.cards import MAX_PLAYERS
from app.game.round import Round
from app.room.people.audience import Viewer
from app.room.protocol import messages
from app.room.state import RoomState
from app.room.timing import Agenda, Throttle
from app.room.views import public
from app.room.views.feed import Feed
from app.room.views.listings import Listings
from app.room.views.snapshot import PersonalView, Snapshot, TableSnapshot

# The crowd's figures go to a few at a time, so that no room's traffic grows with its square.
CROWD_SLOWEST_MS, CROWD_AT_A_TIME = 1000, 100
_ABOUT_THE_CROWD = attrgetter("counts", "places_in_line", "scoreboard")


class Broadcaster:
    def __init__(self, room: RoomState, snapshot: Snapshot) -> None:
        self.feeds: dict[Round | None, Feed] = {}  # There is one for each round that is on show.
        self.told: dict[Viewer, PersonalView] = {}
        self._play, self._audience, self._snapshot = room.play, room.audience, snapshot
        self._listings = Listings(room.audience)
        self._crowd = Throttle(every_ms=500, more_per_person=20, slowest_ms=CROWD_SLOWEST_MS)
        self._told_crowd: dict[Viewer, messages.Crowd] = {}
        self._turns: list[Viewer] = []  # These have yet to hear of the crowd, from the last.
        self._crowd_has_changed = False  # It has changed since those turns began.
        self._counts: Agenda[tuple[Feed, int]] = Agenda()
        self._saving = False
        self._told_standings: dict[Viewer, object] = {}
        # This has those who see each table, and which player each of them is.
        self._at: defaultdict[int | None, dict[Viewer, str | None]] = defaultdict(dict)
        # These tables' clocks had not started when they were sent, because a write was waiting.
        self._untimed: set[int] = set()

    @property
    def wake_at(self) -> float:
        return min(self._crowd.due_at, self._listings.throttle.due_at, self._counts.next_at)

    @property
    def is_one_crowd(self) -> bool:
        """Says whether more players than fit at a table all see the same thing."""
        return len(self._snapshot.tables) == 1 and self._snapshot.counts["people"] > MAX_PLAYERS

    def shows_a_break_to(self, viewer: Viewer) -> bool:
        """Says whether they have been told of the room, and are not watching a round."""
        return viewer in self.told and not self._round_at(self.told[viewer].table_index)

    def forget(self, viewer: Viewer, now: float) -> None:
        self._told_standings.pop(viewer, None)
        self._told_crowd.pop(viewer, None)
        if told := self.told.pop(viewer, None):
            del self._at[told.table_index][viewer]
            self._update_feed(told.table_index, now)

    def announce(self, snapshot: Snapshot, saving: bool, now: float) -> None:
        """Sends `state` to those for whom it is news."""
        old, self._snapshot = self._snapshot, snapshot
        indices, keys = ((), ()) if snapshot is old else (snapshot.new_tables, snapshot.new_keys)
        if saving != self._saving or snapshot.serial > old.serial + 1:
            indices, keys = range(len(snapshot.tables)), self._audience.keys()
        changed = self._changed_tables(old, indices, saving)
        self._saving = saving
        newcomers, self._audience.untold = self._audience.untold, {}
        viewers = [viewer for key in keys for viewer in self._audience.get(key, ())]
        viewers += (viewer for index in changed for viewer in self._at[index])

        # Watchers share one view, and so one message, which is encoded only once.
        behind: dict[tuple[int, bool], list[Viewer]] = {}
        affected: set[int | None] = set(indices)
        for viewer in dict.fromkeys(viewers) | newcomers:
            view, told = snapshot.view_of(viewer), self.told.get(viewer)
            if view.table_index in changed or view != told:
                behind.setdefault((id(view), bool(viewer.link)), []).append(viewer)
                if told:
                    del self._at[told.table_index][viewer]
                self.told[viewer] = view
                self._at[view.table_index][viewer] = view.personal["you"]
                affected |= {view.table_index, told.table_index if told else None}
        for alike in behind.values():
            self._send_state(alike, now)
            self._send_standings(alike)

        # A round stays on show after it has ended, for as long as its result is being stored.
        for ended in self.feeds.keys() - map(attrgetter("round"), snapshot.tables):
            self.feeds.pop(ended).show_to({}, 0, now)
        for index in affected:
            self._update_feed(index, now)
        if _ABOUT_THE_CROWD(snapshot) != _ABOUT_THE_CROWD(old):
            self._crowd_has_changed = True
            self._crowd.want(now, len(self.told))
        self._listings.note_change(snapshot, now)

    def relay_what_is_due(self, now: float) -> None:
        for feed, within_ms in self._counts.take(now):
            feed.send_counts(within_ms, now)
        self._listings.send_if_due(self._snapshot, now)
        if self._crowd.take(now):
            self._take_turns(now)

    def react(self, sender: Viewer, reaction: messages.Reaction, *, to_screens: bool) -> None:
        """A reaction reaches the sender's table, and perhaps the shared screens."""
        screens = [it for it, wish in self._audience.subscribers.items() if wish.screen]
        to = [it for it in self._at[self.told[sender].table_index] if it not in screens]
        if to_screens:
            to += (it for it in screens if it in self.told and it not in self._at[None])
        self._audience.send(to, "reaction", reaction)

    def _round_at(self, index: int | None) -> Round | None:
        tables = self._snapshot.tables
        return tables[index].round if index is not None and index < len(tables) else None

    def _ends_at(self, shown: TableSnapshot) -> float:
        format = self._play.format_of(shown.table, shown.serial)
        return format.ends_at(shown.table) if format else inf

    def _changed_tables(self, old: Snapshot, indices: Collection[int], saving: bool) -> set[int]:
        tables = self._snapshot.tables
        if saving != self._saving or len(tables) != len(old.tables):
            changed, self._untimed = set(indices), set()
        else:
            changed = {it for it in indices if tables[it].view != old.tables[it].view}
            changed |= {it for it in self._untimed if self._ends_at(tables[it]) < inf}
        self._untimed -= changed
        return changed

    def _send_state(self, viewers: list[Viewer], now: float) -> None:
        """All of these viewers have the same view."""
        (index, personal), crowd = self.told[viewers[0]], self._snapshot.crowd(viewers[0])
        if index is None:
            shared, signalled, left_ms = public.from_outside(self._snapshot.tables[0].view), [], inf
        else:
            table = self._snapshot.tables[index]
            signalled = table.round.signalled if table.round else table.signalled
            shared, left_ms = table.view, self._ends_at(table) - now
            if left_ms == inf and not shared["wait"] and shared["phase"] != "round":
                self._untimed.add(index)
        state: messages.State = {
            **shared,
            **personal,
            **crowd,
            "signalled": signalled,
            "ends_in_ms": None if left_ms == inf else max(0, ceil(left_ms)),
            "saving": self._saving and index is not None,
            "linked": bool(viewers[0].link),
        }
        if (me := personal["me"]) and shared["between_games"] and me not in shared["players"]:
            state["players"] = [*shared["players"], me]
            state["others"] = [other for other in shared["others"] if other != me]
        self._audience.send(viewers, "state", state)
        self._told_crowd |= dict.fromkeys(viewers, crowd)

    def _send_standings(self, viewers: list[Viewer]) -> None:
        (index, personal), board = self.told[viewers[0]], self._snapshot.scoreboard
        if board and self._snapshot.counts["tables_playing"]:  # The last heat's are the latest.
            board = board.before if board.heat > 1 else None
        if board and index is not None:
            you, game = personal["you"] or "", self._snapshot.tables[index].view["game"]
            which, own = (game, board.heat, you), board.by_player.get(you)
            behind = [it for it in viewers if self._told_standings.get(it) != which]
            self._audience.send(behind, "standings", board.standings | {"you": own})
            self._told_standings |= dict.fromkeys(behind, which)

    def _take_turns(self, now: float) -> None:
        """Sends `crowd`. Those in a round are left in peace, and catch up with its result."""
        audience, sent = self._audience, 0
        if not self._turns and self._crowd_has_changed:
            self._turns, self._crowd_has_changed = list(reversed(self._told_crowd)), False
        # A host and a shared screen do not wait for their turn.
        hosts = filter(self.shows_a_break_to, audience.get(self._snapshot.hosts_key, ()))
        for viewer in [*audience.subscribers, *hosts]:
            self._send_crowd(viewer)
        while self._turns and sent < CROWD_AT_A_TIME:
            viewer = self._turns.pop()
            sent += self.shows_a_break_to(viewer) and self._send_crowd(viewer)
        if self._turns or self._crowd_has_changed:
            self._crowd.want(now, len(self.told))

    def _send_crowd(self, viewer: Viewer) -> bool:
        crowd = self._snapshot.crowd(viewer)
        if is_news := self._told_crowd.get(viewer, crowd) != crowd:
            self._audience.send([viewer], "crowd", crowd)
            self._told_crowd[viewer] = crowd
        return is_news

    def _update_feed(self, index: int | None, now: float) -> None:
        if live := self._round_at(index):
            if live not in self.feeds:
                self.feeds[live] = Feed(live, self._audience, self._counts, now)
            self.feeds[live].show_to(self._at[index], self._snapshot.counts["people"], now)
