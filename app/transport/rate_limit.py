"""The token bucket that limits a connection's events and bytes, and an address's time."""

from time import monotonic

from app.transport import stalls


class RateLimit:
    """A token bucket. A rate of 0 means no limit."""

    def __init__(self, per_s: float, burst: float) -> None:
        self._per_s = per_s
        self._size = self._left = burst
        self._at = monotonic()
        self._stall = stalls.watch.latest()
        self._backlog_left = 0.0

    def take(self, amount: float = 1) -> bool:
        if not self._per_s:
            return True
        if self._refill() < amount:
            return self._take_as_backlog(amount)
        self._left -= amount
        return True

    def spend(self, amount: float) -> None:
        """Pays for what has been done already, and so may leave the bucket in debt."""
        self._left = self._refill() - amount

    def overdrawn_for_s(self) -> float:
        return -self._refill() / self._per_s

    def _refill(self) -> float:
        now = monotonic()
        self._left = min(self._size, self._left + (now - self._at) * self._per_s)
        self._at = now
        return self._left

    def _take_as_backlog(self, amount: float) -> bool:
        """What a client sent at a lawful rate during a stall is read as one large burst."""
        stall = stalls.watch.latest()
        if stall is not self._stall:
            self._stall, self._backlog_left = stall, stall.seconds * self._per_s
        if not stall.is_recent or self._backlog_left < amount:
            return False
        self._backlog_left -= amount
        return True
