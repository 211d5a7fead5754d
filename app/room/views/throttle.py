"""Spaces out something that is wanted too often, without ever dropping the last time."""

from math import inf


class Throttle:
    def __init__(self) -> None:
        self.due_at = inf
        self._done_at = -inf

    def want(self, now: float, every_ms: float) -> None:
        self.due_at = min(self.due_at, max(now, self._done_at + every_ms))

    def take(self, now: float) -> bool:
        """Says whether it is time, and if so takes it as done."""
        if self.due_at > now:
            return False
        self.due_at, self._done_at = inf, now
        return True
