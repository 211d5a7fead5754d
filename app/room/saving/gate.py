"""The gate between a change and its announcement: nothing gets through until it is stored.

One write is under way at a time, and changes that are made meanwhile go into the next.
"""

from collections.abc import Callable
from math import inf
from typing import Generic, TypeVar

from app.room.saving.record import Record

SLOW_WRITE_MS = 1000

Snapshot = TypeVar("Snapshot")


class Gate(Generic[Snapshot]):
    def __init__(self, stored: Record, take_snapshot: Callable[[], Snapshot]) -> None:
        self.passed = take_snapshot()  # This is the latest snapshot that is safe to announce.
        self.slow_at = inf  # From this time on, people are told that the write is slow.
        # A change is stored once `saves_done` has reached the `saves_needed` that followed it.
        self.saves_done = 0
        self.saves_needed = 0
        self.is_behind = False  # The room has been offered since the last snapshot was taken.
        self._take_snapshot = take_snapshot
        self.record = stored  # This is the last record that was handed out to be written.
        self._held: Snapshot | None = None

    @property
    def saving(self) -> bool:
        return self._held is not None

    def offer(self, record: Record, now: float) -> bool:
        """Takes the room as it is now, and says whether a write of it must begin."""
        changed = record != self.record
        self.saves_needed = self.saves_done + self.saving + changed
        self.is_behind = self.saving
        if begins := changed and not self.saving:
            self.record, self._held = record, self._take_snapshot()
            self.slow_at = now + SLOW_WRITE_MS
        elif not self.saving:
            self.passed = self._take_snapshot()
        return begins

    def saved(self) -> None:
        self.passed, self._held, self.slow_at = self._held or self.passed, None, inf
        self.saves_done += 1
