"""Tells each connection what it does not know yet. It reads the room, and never changes it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from math import ceil, inf
from operator import attrgetter

from app.game.cards import MAX_PLAYERS
from app.game.round import Round
from app.room.agenda import Agenda
from app.room.effects import Outbox
from app.room.people.audience import Audience, Viewer
from app.room.play.scoreboard import HeatEnd, Scoreboard
from app.room.protocol import messages
from app.room.views.crowd import CrowdNews
from app.room.views.feed import Counts, Feed
from app.room.views.listings import Listings
from app.room.views.overview import TOP_SHOWN
from app.room.views.podium import team_views
from app.room.views.snapshot import PersonalView, Snapshot, TableSnapshot

_ABOUT_THE_CROWD = attrgetter("counts", "places_in_line", "boards.scoreboard")


class Broadcaster:
    def __init__(
        self,
        audience: Audience,
        outbox: Outbox,
        snapshot: Snapshot,
        ends_at: Callable[[TableSnapshot], float],
    ) -> None:
        self.feeds: dict[Round, Feed] = {}  # There is one for each round that is on show.
        self._audience = audience
        self._outbox = outbox
        self._snapshot = snapshot
        self._ends_at = ends_at
        self._listings = Listings(audience, outbox)
        self._crowd = CrowdNews(audience, outbox, self.shows_a_break_to)
        self._counts_due: Agenda[Counts] = Agenda()
        self._saving = False
        self._told: dict[Viewer, PersonalView] = {}
        self._told_standings: dict[Viewer, object] = {}
        # This has those who see each table, and which player each of them is.
        self._at: defaultdict[int | None, dict[Viewer, str | None]] = defaultdict(dict)
        # These tables' clocks had not started when they were sent, because a write was waiting.
        self._untimed: set[int] = set()

    @property
    def wake_at(self) -> float:
        return min(
            self._crowd.throttle.due_at, self._listings.throttle.due_at, self._counts_due.next_at
        )

    def has_told(self, viewer: Viewer) -> bool:
        return viewer in self._told

    def shows_a_break_to(self, viewer: Viewer) -> bool:
        """Says whether they have been told of the room, and are not watching a round."""
        if not (told := self._told.get(viewer)):
            return False
        return told.table_index is None or self._snapshot.tables[told.table_index].round is None

    @property
    def is_one_crowd(self) -> bool:
        """Says whether more players than fit at a table all see the same thing."""
        return len(self._snapshot.tables) == 1 and self._snapshot.counts["people"] > MAX_PLAYERS

    def forget(self, viewer: Viewer, now: float) -> None:
        self._told_standings.pop(viewer, None)
        self._crowd.forget(viewer)
        if told := self._told.pop(viewer, None):
            del self._at[told.table_index][viewer]
            self._update_feed(told.table_index, now)

    def announce(
        self, snapshot: Snapshot, arrivals: Iterable[str], saving: bool, now: float
    ) -> None:
        """Sends `state` to those for whom it is news."""
        old, self._snapshot = self._snapshot, snapshot
        indices, keys = self._news_since(old, everything=saving != self._saving)
        changed = self._changed_tables(old, indices, saving)
        self._saving = saving
        viewers = [viewer for key in [*keys, *arrivals] for viewer in self._audience.of(key)]
        viewers += (viewer for index in changed for viewer in self._at[index])

        # Watchers share one view, and so one message, which is encoded only once.
        behind: dict[tuple[int, bool], list[Viewer]] = {}
        affected: set[int | None] = set(indices)
        for viewer in dict.fromkeys(viewers):
            view, told = snapshot.view_of(viewer), self._told.get(viewer)
            if view.table_index in changed or view != told:
                behind.setdefault((id(view), bool(viewer.link)), []).append(viewer)
                if told:
                    del self._at[told.table_index][viewer]
                self._told[viewer] = view
                self._at[view.table_index][viewer] = view.personal["you"]
                affected |= {view.table_index, told.table_index if told else None}
        for alike in behind.values():
            self._send_state(alike, snapshot, now)
            self._send_standings(alike, snapshot)

        self._end_feeds(old, indices)
        for index in affected:
            self._update_feed(index, now)
        if _ABOUT_THE_CROWD(snapshot) != _ABOUT_THE_CROWD(old):
            self._crowd.note_change(now)
        self._listings.note_change(snapshot, now)
        self._listings.send_if_due(snapshot, now)

    def relay_what_is_due(self, now: float) -> None:
        while counts := self._counts_due.take(now):
            counts.send(now)
        self._listings.send_if_due(self._snapshot, now)
        self._crowd.send_if_due(self._snapshot, now)

    def react(self, sender: Viewer, reaction: messages.Reaction, *, to_screens: bool) -> None:
        """A reaction reaches the sender's table, and perhaps the shared screens."""
        screens = [it for it, wish in self._audience.subscribers.items() if wish.screen]
        to = [it for it in self._at[self._told[sender].table_index] if it not in screens]
        if to_screens:
            to += (it for it in screens if it in self._told and it not in self._at[None])
        self._outbox.send(to, "reaction", reaction)

    def _news_since(
        self, old: Snapshot, *, everything: bool
    ) -> tuple[Collection[int], Collection[str]]:
        new = self._snapshot
        if new is old and not everything:
            return (), ()
        if everything or new.serial != old.serial + 1 or not new.news:
            return range(len(new.tables)), self._audience.keys
        return new.news

    def _changed_tables(self, old: Snapshot, indices: Collection[int], saving: bool) -> set[int]:
        tables = self._snapshot.tables
        if saving != self._saving or len(tables) != len(old.tables):
            changed, self._untimed = set(indices), set()
        else:
            changed = {it for it in indices if tables[it].view != old.tables[it].view}
            changed |= {it for it in self._untimed if self._ends_at(tables[it]) < inf}
        self._untimed -= changed
        return changed

    def _send_state(self, viewers: list[Viewer], snapshot: Snapshot, now: float) -> None:
        """All of these viewers have the same view."""
        view, crowd = self._told[viewers[0]], snapshot.crowd(viewers[0])
        if view.table_index is None:
            shared, signalled, left_ms, saving = snapshot.from_outside, [], inf, False
        else:
            table = snapshot.tables[view.table_index]
            signalled = table.round.signalled if table.round else table.signalled
            left_ms = self._ends_at(table) - now
            shared, saving = table.view, self._saving
            if left_ms == inf and not shared["wait"] and shared["phase"] != "round":
                self._untimed.add(view.table_index)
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
        self._crowd.note_told(viewers, crowd)

    def _send_standings(self, viewers: list[Viewer], snapshot: Snapshot) -> None:
        view = self._told[viewers[0]]
        if not snapshot.boards.last_heat or view.table_index is None:
            return
        (game, heat, board, *_), you = snapshot.boards.last_heat, view.personal["you"]
        behind = [v for v in viewers if self._told_standings.get(v) != (game, heat, you)]
        if not behind:
            return
        own = board.by_player.get(you or "")
        standings: messages.Standings = {**_standings(snapshot.boards.last_heat), "you": own}
        self._outbox.send(behind, "standings", standings)
        self._told_standings |= dict.fromkeys(behind, (game, heat, you))

    def _end_feeds(self, old: Snapshot, indices: Collection[int]) -> None:
        """A round stays on show after it has ended, for as long as its result is being stored."""
        tables = self._snapshot.tables
        for index in [*indices, *range(len(tables), len(old.tables))]:
            live = old.tables[index].round if index < len(old.tables) else None
            if (
                live
                and live in self.feeds
                and (index >= len(tables) or tables[index].round is not live)
            ):
                self.feeds.pop(live).end()

    def _update_feed(self, index: int | None, now: float) -> None:
        if (
            index is not None
            and index < len(self._snapshot.tables)
            and (live := self._snapshot.tables[index].round)
        ):
            if live not in self.feeds:
                self.feeds[live] = Feed(live, self._outbox, self._counts_due, now)
            self.feeds[live].show_to(self._at[index], self._snapshot.counts["people"], now)


def _standings(end: HeatEnd) -> messages.Standings:
    """Gives the part that is the same for everyone."""
    top = end.scoreboard.rows[:TOP_SHOWN]
    before, climb = _changes(end.before, end.scoreboard) if end.before else ([], None)
    return {
        "heat": end.heat,
        "top": top,
        "you": None,
        "teams": team_views(end.teams),
        "before": before,
        "climb": climb,
    }


@lru_cache(maxsize=8)
def _changes(
    before: Scoreboard, after: Scoreboard
) -> tuple[list[messages.Earlier], messages.Climb | None]:
    return before.as_they_stood(after.rows[:TOP_SHOWN]), before.biggest_climb(after)
