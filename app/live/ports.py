"""What live rooms need from the world."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from app.room.audience import Viewer
from app.room.record import Record


class StoreUnavailable(Exception):
    """The database did not answer. A write may or may not have gone through."""


class Superseded(Exception):
    """Another process has loaded the room, or it has been deleted."""


class Store(Protocol):
    async def load(self, code: str) -> tuple[Record, int] | None:
        """Takes the room over: its record and its new epoch."""

    async def save(self, record: Record, before: Record, epoch: int) -> None:
        """One transaction, which is safe to repeat."""

    async def epochs(self, codes: Collection[str]) -> Mapping[str, int]: ...


class Outlet(Protocol):
    """Neither method waits, or calls back into the room."""

    def send(self, to: Sequence[Viewer], event: str, data: Mapping[str, object]) -> None: ...

    def drop(self, viewer: Viewer) -> None: ...


@dataclass(slots=True)
class Tally:
    """Counts for the metrics. No names and no codes."""

    events: Counter[str] = field(default_factory=Counter)
    refusals: Counter[str] = field(default_factory=Counter)
    failed_writes: int = 0


@dataclass(frozen=True, slots=True)
class World:
    store: Store
    outlet: Outlet
    now: Callable[[], float]  # Monotonic milliseconds.
    tally: Tally = field(default_factory=Tally)
