"""When each of many things next needs attention, so that nothing has to ask them all."""

from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)


class Agenda(Generic[Item]):
    """Nearly every pass puts a deadline off, so that costs nothing until the old one comes up."""

    def __init__(self) -> None:
        self._due: dict[Item, float] = {}
        self._queued: dict[Item, float] = {}
        self._heap: list[tuple[float, int, Item]] = []
        self._order = count()

    def __getitem__(self, item: Item) -> float:
        return self._due.get(item, inf)

    def __setitem__(self, item: Item, at: float) -> None:
        if at == inf:
            self._due.pop(item, None)
            return
        self._due[item] = at
        if at < self._queued.get(item, inf):
            self._queued[item] = at
            heappush(self._heap, (at, next(self._order), item))

    @property
    def next_at(self) -> float:
        while self._heap:
            at, _, item = self._heap[0]
            if at == self._queued.get(item) == self[item]:
                return at
            heappop(self._heap)
            if at == self._queued.get(item):
                del self._queued[item]
                self[item] = self[item]
        return inf

    def take(self, now: float) -> Item | None:
        """Gives one thing that is due, and takes it off the agenda."""
        if self.next_at > now:
            return None
        item = self._heap[0][2]
        del self._due[item]
        return item

    def clear(self) -> None:
        self._due.clear()
