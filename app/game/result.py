"""What is kept of a finished round."""

from dataclasses import dataclass
from typing import Literal

Reason = Literal["slowest", "no_grab", "false_grab", "named"]


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's part in the round."""

    player: str
    counted_ms: int | None
    arrival: int | None
    helped: bool
    false_grabs: int


@dataclass(frozen=True, slots=True)
class Result:
    deal: str
    game: int
    round: int
    loser: str
    reason: Reason
    out: bool
    first: str | None
    four: str | None
    entries: tuple[Entry, ...]  # In seat order.

    @property
    def times(self) -> dict[str, int]:
        """The counts of those who grabbed, in order of arrival."""
        entries = sorted(self.entries, key=lambda entry: entry.arrival or 0)
        return {e.player: e.counted_ms for e in entries if e.counted_ms is not None}
