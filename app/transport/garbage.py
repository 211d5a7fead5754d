"""Chooses when cyclic garbage is collected, because a collection stops every table.

Python would search the whole heap whenever it had grown by a quarter. With 8,000 phones just back
from a restart, that takes a second and frees nothing.
"""

import gc
import sys
from collections.abc import Callable
from time import monotonic

LOOK_EVERY_S = 1
# These count blocks of memory, and leave half as much again as a phone in a room really holds.
PER_CLIENT, PER_CONNECTION = 600, 100
SPARE = 50_000  # This is about 5 MiB.
# So many clients make in a second as many young objects as can be searched in about 50 ms.
CLIENT_SECONDS = 8000
_NEVER = 2**31 - 1


class Collector:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        gc.collect()
        gc.freeze()  # What is loaded by now lives for good.
        self._at_start = sys.getallocatedblocks()  # This is 0 without Python's own allocator.
        self._kept = 0
        self._clock = clock
        self._looked_at = self._searched_at = clock()
        # Engine.IO leaves a cycle behind at every poll, and small lots of those make short pauses.
        # Closed rooms wait in the middle generation.
        gc.set_threshold(2000, 30, _NEVER if self._at_start else 20)

    def tick(self, clients: int, connections: int) -> None:
        """Searches everything only when memory holds more than the clients explain."""
        if (now := self._clock()) < self._looked_at + LOOK_EVERY_S or not self._at_start:
            return
        self._looked_at = now
        explained = clients * PER_CLIENT + connections * PER_CONNECTION
        if self._held() > max(explained, self._kept * 1.25) + SPARE:
            gc.collect()
            self._kept, self._searched_at = self._held(), now
        elif clients * (now - self._searched_at) >= CLIENT_SECONDS:
            # Python counts new objects less freed ones, so it does not see the young pile up
            # while each ping's objects take the place of the last one's.
            gc.collect(1)
            self._searched_at = now

    def _held(self) -> int:
        return sys.getallocatedblocks() - self._at_start
