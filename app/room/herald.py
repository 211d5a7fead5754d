"""Tells each connection what it does not know yet."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil, inf

from app.game.round import Round
from app.room import views
from app.room.audience import Audience, Viewer
from app.room.effects import Effect, Send
from app.room.play import Play
from app.room.views import Notice, Personal, View

# Within the 200 ms that the interface promises, with room for a busy loop.
TABLE_WITHIN_MS = 175
# At a busy table a pass waits for those that follow it. After so long a lull it is shown at once.
LULL_MS = 400


class Herald:
    def __init__(self, play: Play, audience: Audience, heading: View) -> None:
        self.effects: list[Effect] = []
        self.notice: Notice | None = None  # The last that was safe to tell.
        self._play = play
        self._audience = audience
        self._heading = heading
        self._inside: list[Viewer] = []
        self._owners: dict[str, list[Viewer]] = {}
        self._saving = False
        self._table_at = -inf
        self._table_due = inf

    @property
    def wake_at(self) -> float:
        return self._table_due if self._play.round else inf

    def to_all(self, event: str, data: View) -> None:
        self._send(self._inside, event, data)

    def announce(self, notice: Notice, saving: bool, now: float) -> None:
        """Sends `state` to those for whom it is news."""
        news = not self.notice or notice.shared != self.notice.shared or saving != self._saving
        self.notice, self._saving = notice, saving
        current = notice.turn == self._play.turn
        if current:
            self._play.announced(now)
        self._inside, self._owners = [], defaultdict(list)
        behind: dict[Personal, list[Viewer]] = defaultdict(list)
        for viewer in self._audience:
            personal = notice.for_viewer(viewer)
            viewer.inside = not personal.outside
            if viewer.inside:
                self._inside.append(viewer)
            if personal.you:
                self._owners[personal.you].append(viewer)
            if personal != viewer.told or (news and viewer.inside):
                viewer.told = personal
                behind[personal].append(viewer)
        live = notice.round  # Still on show, even if it has ended and its result is being stored.
        ends_at = self._play.ends_at if current else inf
        inside = notice.shared | {
            "signalled": live.signalled if live else notice.signalled,
            "ends_in_ms": None if ends_at == inf else max(0, ceil(ends_at - now)),
            "saving": saving,
        }
        for personal, viewers in behind.items():
            room = views.from_outside(bool(inside["locked"])) if personal.outside else inside
            self._send(viewers, "state", self._heading | room | personal.view())
        if live:
            self._catch_up(live, notice, now)

    def follow(self, live: Round, now: float) -> None:
        """Sends what has happened in the round. None of it waits for the database."""
        for kind, player in live.gestures:
            self.to_all(kind, {"deal": live.deal, "player": player})
        live.gestures.clear()
        for player in live.changed:
            if owners := self._owners.get(player):
                self._send(owners, "hand", views.hand(live, player, now))
        live.changed.clear()
        if live.ring.moved and self._table_due == inf:
            self._table_due = now if now >= self._table_at + LULL_MS else now + TABLE_WITHIN_MS
        if self._table_due <= now:
            self.to_all("table", views.table(live))
            self._table_shown(live, now)

    def _catch_up(self, live: Round, notice: Notice, now: float) -> None:
        """A new deal, a new connection or a new owner of a seat: show the cards as they stand."""
        newcomers = []
        for viewer in self._inside:
            you = notice.for_viewer(viewer).you
            if viewer.followed != (live.deal, you):
                viewer.followed = (live.deal, you)
                newcomers.append(viewer)
                if you and you in live.hands:
                    self._send([viewer], "hand", views.hand(live, you, now))
        self._send(newcomers, "table", views.table(live))
        if newcomers and len(newcomers) == len(self._inside):
            live.changed.clear()
            self._table_shown(live, now)

    def _table_shown(self, live: Round, now: float) -> None:
        live.ring.moved, self._table_at, self._table_due = False, now, inf

    def _send(self, to: Sequence[Viewer], event: str, data: View) -> None:
        if to:
            self.effects.append(Send(to, event, data))
