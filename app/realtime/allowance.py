"""What one connection may send."""

from app.realtime.wire import LARGEST_MESSAGE

BURST_S = 3
BYTES_PER_EVENT = 512
LEAST_BURST = 8 * LARGEST_MESSAGE
# In bytes, on top of its own: the work is in the packet, however short it is.
PACKET_COST = 128


class Bucket:
    """A token bucket; a rate of 0 is no limit. `limits` keeps the counts that need keys."""

    __slots__ = ("_at", "_left", "_per_ms", "_size")

    def __init__(self, per_s: float, size: float) -> None:
        self._per_ms, self._size, self._left, self._at = per_s / 1000, size, size, 0.0

    def take(self, now: float, amount: float = 1) -> bool:
        if not self._per_ms:
            return True
        self._left = min(self._size, self._left + (now - self._at) * self._per_ms)
        self._at = now
        if self._left < amount:
            return False
        self._left -= amount
        return True


def events(per_s: float) -> Bucket:
    return Bucket(per_s, max(1, per_s * BURST_S))


def volume(events_per_s: float) -> Bucket:
    """Bytes of any kind, junk and pings too. Beyond this it is a flood, not a hasty thumb."""
    per_s = max(events_per_s * BYTES_PER_EVENT, 4096) if events_per_s else 0
    return Bucket(per_s, max(per_s * BURST_S, LEAST_BURST))
