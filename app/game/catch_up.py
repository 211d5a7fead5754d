"""Head starts for those who keep losing."""

from collections.abc import Iterable, Mapping
from math import ceil
from statistics import median_low

from app.game.result import Result

STEP_MS = 100
WITHOUT_A_GRAB_MS = 500
LONGEST_MS = 3000


def head_starts(results: Iterable[Result], earlier: Mapping[str, int] = {}) -> dict[str, int]:
    """Adds what was earned in these rounds to the earlier head starts."""
    starts = dict(earlier)
    for result in results:
        for player, earned in _earned_in(result).items():
            starts[player] = min(LONGEST_MS, starts.get(player, 0) + earned)
    return starts


def _earned_in(result: Result) -> dict[str, int]:
    if result.reason == "slowest":
        # Measured to the next slowest, two slow children would only ever catch up with each other.
        counts = result.followers
        margin = counts.pop(result.loser) - median_low(counts.values())
        return {result.loser: (ceil(margin / STEP_MS) + 1) * STEP_MS}
    missed = [entry for entry in result.entries if entry.counted_ms is None and entry.took_part]
    return {entry.player: WITHOUT_A_GRAB_MS for entry in missed if result.reason == "no_grab"}
