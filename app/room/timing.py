"""How long things take, and the ways in which a room waits for them."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)

IDLE_MS = 60_000


@dataclass(frozen=True, slots=True)
class Timing:
    countdown_ms: float = 3000
    result_ms: float = 5000
    away_wait_ms: float = 20_000
    allowance_ms: float = 1000
    sleep_after_ms: float = 3_600_000


class IdleClock:
    """Counts the playing time since a person last did anything.

    It stops between rounds and carries on in the next. Otherwise quick bots could run someone who
    has put their phone down out of the game.
    """

    def __init__(self) -> None:
        self.due_at = inf
        self._left: float = IDLE_MS

    def reset(self, now: float) -> None:
        self._left = IDLE_MS
        if self.due_at < inf:
            self.due_at = now + IDLE_MS

    def run(self, running: bool, now: float) -> None:
        if running and self.due_at == inf:
            self.due_at = now + self._left
        elif not running and self.due_at < inf:
            self._left, self.due_at = max(0, self.due_at - now), inf


class Throttle:
    """Spaces out something that is wanted too often, without ever dropping the last time."""

    def __init__(self, every_ms: float, more_per_person: float, slowest_ms: float = inf) -> None:
        self.due_at, self._done_at = inf, -inf
        self._pace = every_ms, more_per_person, slowest_ms

    def want(self, now: float, people: int) -> None:
        every_ms, more_per_person, slowest_ms = self._pace
        gap_ms = min(every_ms + more_per_person * people, slowest_ms)
        self.due_at = min(self.due_at, max(now, self._done_at + gap_ms))

    def take(self, now: float) -> bool:
        """Says whether it is time, and if so takes it as done."""
        if self.due_at > now:
            return False
        self.due_at, self._done_at = inf, now
        return True


class Agenda(Generic[Item]):
    """Says which of many things need a look, so that nothing has to ask them all.

    Nearly every pass puts a deadline off, so only the earliest is kept. Whatever comes up too soon
    must do nothing, and ask again.
    """

    def __init__(self) -> None:
        self.due: dict[Item, float] = {}
        self._heap: list[tuple[float, int, Item]] = []
        self._order = count()

    @property
    def next_at(self) -> float:
        return self._heap[0][0] if self._heap else inf

    def want(self, item: Item, at: float) -> None:
        if at < self.due.get(item, inf):
            self.due[item] = at
            heappush(self._heap, (at, next(self._order), item))

    def take(self, now: float) -> Iterator[Item]:
        while self.next_at <= now:
            at, _, item = heappop(self._heap)
            if self.due.get(item) == at:
                del self.due[item]
                yield item
