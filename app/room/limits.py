"""Keeps one guest's taps, or a crowd's, from flooding a hall's Wi-Fi."""

from collections.abc import Hashable

from app.game.refusal import Refused

# In a room of more than this many, what concerns them all is done in batches.
CROWD = 50

# A new pig or name sends `state` to all who see it. At 5 KB each, this many come to 16 Mbit/s.
STATES_PER_S = 400
# Fewer connections than this cannot be flooded at any rate that a connection may send.
SMALLEST_CROWD = 20
REACT_EVERY_MS = 400
FROM_A_CROWD_PER_S = 20
TO_SCREENS_PER_S = 12


class Buckets:
    """Each key spends time, and may run so far ahead of the clock."""

    def __init__(self, ahead_ms: float) -> None:
        self._ahead_ms = ahead_ms
        self._spent_until: dict[Hashable, float] = {}

    def is_empty(self, key: Hashable, now: float) -> bool:
        return self._spent_until.get(key, now) > now + self._ahead_ms

    def take(self, key: Hashable, ms: float, now: float) -> bool:
        if self.is_empty(key, now):
            return False
        self._spent_until = {key: at for key, at in self._spent_until.items() if at > now}
        self._spent_until[key] = self._spent_until.get(key, now) + ms
        return True


class Limits:
    def __init__(self) -> None:
        self._changes, self._reactions, self._shared = Buckets(500), Buckets(0), Buckets(1000)

    def check_change(self, key: str, now: float) -> None:
        if self._changes.is_empty(key, now):
            raise Refused("rate_limited")

    def count_change(self, key: str, audience: int, now: float) -> None:
        if audience >= SMALLEST_CROWD:
            self._changes.take(key, 1000 * audience / STATES_PER_S, now)

    def react(self, sender: Hashable, now: float, *, in_a_crowd: bool) -> bool:
        """Returns whether the shared screens can take this reaction too."""
        if self._reactions.is_empty(sender, now) or (
            in_a_crowd and not self._shared.take("crowd", 1000 / FROM_A_CROWD_PER_S, now)
        ):
            raise Refused("rate_limited")
        self._reactions.take(sender, REACT_EVERY_MS, now)
        return self._shared.take("screens", 1000 / TO_SCREENS_PER_S, now)
