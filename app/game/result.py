"""What is kept of a finished round."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.game.race import HELP_MS

Reason = Literal["slowest", "no_grab", "false_grab", "named"]


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's part in the round."""

    player: str
    counted_ms: int | None  # Help can take it below 0, which is shown as 0.
    arrival: int | None
    helped: bool
    false_grabs: int
    # This is the count before help and head start came off. It is 0 for a grab that was under way
    # before the signal showed.
    reaction_ms: int | None = None
    head_start_ms: int = 0
    points: int = 0
    took_part: bool = False  # They passed a card themselves, and were here at the verdict.

    @property
    def help_ms(self) -> int:
        return HELP_MS * self.helped + self.head_start_ms

    @property
    def exact_count_ms(self) -> int:
        """Gives the count of someone who grabbed, even from a round that stored it floored."""
        if self.reaction_ms == 0:  # Their reaction says nothing of their count.
            return self.counted_ms or 0
        return self.counted_ms or (self.reaction_ms or 0) - self.help_ms

    @property
    def time_ms(self) -> int | None:
        """Says how long they really took, if they grabbed."""
        return None if self.counted_ms is None else self.exact_count_ms + self.help_ms


class Fooled(NamedTuple):
    """A false grab, and whose feint it followed."""

    player: str
    by: str | None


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
    entries: tuple[Entry, ...]  # These are in seat order.
    fooled: tuple[Fooled, ...] = ()
    race_ms: int | None = None  # This runs from the first signal to the verdict.
    teams: tuple[tuple[str, int], ...] = ()  # These players count towards these teams' means.

    @property
    def points(self) -> dict[str, int]:
        """Gives everyone's points, or nothing if the round was not for points."""
        points = {entry.player: entry.points for entry in self.entries}
        return points if any(points.values()) else {}

    @property
    def margin_ms(self) -> int | None:
        """Says how far the loser's count was above the next highest, if the counts decided it."""
        if self.reason != "slowest":
            return None
        *_, next_highest, highest = sorted(self.followers.values())
        return highest - next_highest

    @property
    def followers(self) -> dict[str, int]:
        """Gives the exact counts of those who followed the first signal, in order of arrival."""
        exact = {entry.player: entry.exact_count_ms for entry in self.entries}
        return {player: exact[player] for player in self.times if player != self.first}

    @property
    def times(self) -> dict[str, int]:
        """Gives the counts of those who grabbed, in order of arrival, and floored at 0."""
        entries = sorted(self.entries, key=lambda entry: entry.arrival or 0)
        return {e.player: max(0, e.counted_ms) for e in entries if e.counted_ms is not None}
