"""What live rooms need from the world."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from app.room.people.audience import Viewer
from app.room.saving.record import Record


class StoreUnavailable(Exception):
    """The database did not answer. A write may or may not have gone through."""


class Superseded(Exception):
    """Another process has loaded the room, or it has been deleted."""


class Store(Protocol):
    async def load(self, code: str) -> tuple[Record, int] | None:
        """Takes the room over, and returns its record and its new epoch."""

    async def save(self, record: Record, before: Record, epoch: int) -> None:
        """Writes in one transaction, which is safe to repeat."""

    async def epochs(self, codes: Collection[str]) -> Mapping[str, int]: ...


class Outlet(Protocol):
    """Neither method waits, or calls back into the room."""

    def send(self, to: Sequence[Viewer], event: str, data: Mapping[str, object]) -> None: ...

    def drop(self, viewer: Viewer) -> None: ...


@dataclass(slots=True)
class Counters:
    """These feed the metrics, so they hold no names and no codes."""

    events: Counter[str] = field(default_factory=Counter)
    refusals: Counter[str] = field(default_factory=Counter)
    failed_writes: int = 0
    games_finished: Counter[str] = field(default_factory=Counter)  # These are counted by format.


@dataclass(frozen=True, slots=True)
class Ports:
    store: Store
    outlet: Outlet
    # This gives milliseconds on a clock that stands still while the process does.
    now: Callable[[], float]
    # This gives when the process last came out of a stall, and how many seconds that lasted.
    latest_stall: Callable[[], tuple[float, float]]
    counters: Counters = field(default_factory=Counters)
