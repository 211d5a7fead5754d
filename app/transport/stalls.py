"""Notices when this process has not been running, so that no client is blamed for the delay.

A sleeping laptop, heavy swapping or Ctrl-Z stops the process while the clock goes on. When it
wakes, its timers are overdue, and what clients sent in good time has yet to be read.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from math import inf
from typing import NamedTuple

TICK_S = 0.1
SHORTEST_STALL_S = 0.25
# What clients sent during a stall has been read by this long after it.
CAUGHT_UP_WITHIN_S = 10


def monotonic() -> float:
    """Unlike `time.monotonic`, this goes on while a laptop sleeps, so that sleep is a stall."""
    if not hasattr(time, "clock_gettime"):
        return time.monotonic()  # On Windows it does go on.
    # macOS has no CLOCK_BOOTTIME, and its CLOCK_MONOTONIC counts sleep.
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


class Stall(NamedTuple):
    ended_at: float
    seconds: float

    @property
    def is_recent(self) -> bool:
        return monotonic() < self.ended_at + CAUGHT_UP_WITHIN_S


class StallWatch:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._ticked_at = inf  # Nothing counts as a stall unless it is ticking.
        self._looked_at = -inf
        self._lost_s = 0.0
        self._latest = Stall(-inf, 0)

    async def run(self) -> None:
        try:
            while True:
                self.tick()
                await asyncio.sleep(TICK_S)
        finally:
            self.rest()

    def tick(self) -> None:
        self._ticked_at = self._look()

    def rest(self) -> None:
        self._ticked_at = inf

    def running_time(self) -> float:
        """Returns seconds on a clock that stands still during stalls."""
        return self._look() - self._lost_s

    def latest(self) -> Stall:
        self._look()
        return self._latest

    def _look(self) -> float:
        """Every reader looks for itself, because it may wake before the tick does."""
        now = self._clock()
        if (gap := now - self._ticked_at) > TICK_S + SHORTEST_STALL_S:
            self._ticked_at = now
            # The clock goes on from its last reading, so that it never runs backwards.
            self._lost_s += now - self._looked_at
            self._latest = Stall(now, gap)
        self._looked_at = now
        return now


# A stall strikes the whole process, so one watch serves all of it.
watch = StallWatch()


class Deadline:
    """Calls `expire` once the process has been running for so many seconds."""

    def __init__(self, seconds: float, expire: Callable[[], object]) -> None:
        self._due = watch.running_time() + seconds
        self._timer = asyncio.get_running_loop().call_later(seconds, self._check, expire)

    def cancel(self) -> None:
        self._timer.cancel()

    def _check(self, expire: Callable[[], object]) -> None:
        if (left := self._due - watch.running_time()) > 0:
            self._timer = asyncio.get_running_loop().call_later(left, self._check, expire)
        else:
            expire()


@asynccontextmanager
async def timeout(seconds: float) -> AsyncIterator[None]:
    """Works like `asyncio.timeout`, but leaves stalls out of the count."""
    async with asyncio.timeout(None) as limit:
        deadline = Deadline(seconds, lambda: limit.reschedule(0))
        try:
            yield
        finally:
            deadline.cancel()
