"""Tells everyone of the crowd, a few at a time, so that no room's traffic grows with its square."""

from collections.abc import Callable, Iterable

from app.room.effects import Outbox
from app.room.people.audience import Audience, Viewer
from app.room.protocol import messages
from app.room.views.snapshot import Snapshot
from app.room.views.throttle import Throttle

EVERY_MS, MORE_MS_PER_PERSON, SLOWEST_MS = 500, 20, 1000
AT_A_TIME = 100


class CrowdNews:
    def __init__(
        self, audience: Audience, outbox: Outbox, is_resting: Callable[[Viewer], bool]
    ) -> None:
        self.throttle = Throttle()
        self._audience = audience
        self._outbox = outbox
        self._is_resting = is_resting
        self._told: dict[Viewer, messages.Crowd] = {}
        self._turns: list[
            Viewer
        ] = []  # These have yet to be looked at, from the last to the first.
        self._has_changed = False  # It has changed since those turns began.

    def note_told(self, viewers: Iterable[Viewer], crowd: messages.Crowd) -> None:
        self._told |= dict.fromkeys(viewers, crowd)

    def forget(self, viewer: Viewer) -> None:
        self._told.pop(viewer, None)

    def note_change(self, now: float) -> None:
        self._has_changed = True
        self._want(now)

    def send_if_due(self, snapshot: Snapshot, now: float) -> None:
        """Those in a round are left in peace, and catch up with its result."""
        if not self.throttle.take(now):
            return
        if not self._turns and self._has_changed:
            self._turns, self._has_changed = list(reversed(self._told)), False
        # A host and a shared screen do not wait for their turn.
        for viewer in [*self._audience.subscribers, *self._audience.of(snapshot.hosts_key)]:
            if viewer in self._audience.subscribers or self._is_resting(viewer):
                self._send(viewer, snapshot)
        sent = 0
        while self._turns and sent < AT_A_TIME:
            viewer = self._turns.pop()
            sent += self._is_resting(viewer) and self._send(viewer, snapshot)
        if self._turns or self._has_changed:
            self._want(now)

    def _want(self, now: float) -> None:
        self.throttle.want(now, min(EVERY_MS + MORE_MS_PER_PERSON * len(self._told), SLOWEST_MS))

    def _send(self, viewer: Viewer, snapshot: Snapshot) -> bool:
        crowd = snapshot.crowd(viewer)
        if self._told.get(viewer, crowd) == crowd:
            return False
        self._outbox.send([viewer], "crowd", crowd)
        self._told[viewer] = crowd
        return True
