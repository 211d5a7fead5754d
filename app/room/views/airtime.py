"""Keeps one guest's taps from flooding a hall's Wi-Fi.

A new pig or name sends `state` to all who see its owner, and in a large lobby that is megabytes.
"""

from app.game.refusal import Refused

# At about 5 KB each, this many come to 16 Mbit/s.
STATES_PER_S = 400
# Fewer connections than this cannot be flooded at any rate that a connection may send.
SMALLEST_CROWD = 20
AHEAD_MS = 500


class Airtime:
    def __init__(self) -> None:
        self._used_until: dict[str, float] = {}

    def check(self, key: str, now: float) -> None:
        if self._used_until.get(key, now) > now + AHEAD_MS:
            raise Refused("rate_limited")

    def use(self, key: str, audience: int, now: float) -> None:
        if audience >= SMALLEST_CROWD:
            self._used_until = {key: at for key, at in self._used_until.items() if at > now}
            self._used_until[key] = self._used_until.get(key, now) + 1000 * audience / STATES_PER_S
