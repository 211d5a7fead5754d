"""Tells everyone of the crowd, a few at a time, so that no room's traffic grows with its square."""

from collections.abc import Callable

from app.room.people.audience import Audience, Viewer
from app.room.protocol import messages
from app.room.timing import Throttle
from app.room.views.snapshot import Snapshot

SLOWEST_MS = 1000
AT_A_TIME = 100


class CrowdNews:
    def __init__(self, audience: Audience, is_resting: Callable[[Viewer], bool]) -> None:
        self.throttle = Throttle(every_ms=500, more_per_person=20, slowest_ms=SLOWEST_MS)
        self.told: dict[Viewer, messages.Crowd] = {}
        self._audience, self._is_resting = audience, is_resting
        self._turns: list[Viewer] = []  # These have yet to be looked at, from the last.
        self._has_changed = False  # It has changed since those turns began.

    def note_change(self, now: float) -> None:
        self._has_changed = True
        self.throttle.want(now, len(self.told))

    def send_if_due(self, snapshot: Snapshot, now: float) -> None:
        """Those in a round are left in peace, and catch up with its result."""
        if not self.throttle.take(now):
            return
        if not self._turns and self._has_changed:
            self._turns, self._has_changed = list(reversed(self.told)), False
        # A host and a shared screen do not wait for their turn.
        for viewer in [*self._audience.subscribers, *self._audience.get(snapshot.hosts_key, ())]:
            if viewer in self._audience.subscribers or self._is_resting(viewer):
                self._send(viewer, snapshot)
        sent = 0
        while self._turns and sent < AT_A_TIME:
            viewer = self._turns.pop()
            sent += self._is_resting(viewer) and self._send(viewer, snapshot)
        if self._turns or self._has_changed:
            self.throttle.want(now, len(self.told))

    def _send(self, viewer: Viewer, snapshot: Snapshot) -> bool:
        crowd = snapshot.crowd(viewer)
        if self.told.get(viewer, crowd) == crowd:
            return False
        self._audience.send([viewer], "crowd", crowd)
        self.told[viewer] = crowd
        return True
