"""Head starts for those who keep losing (rule 48)."""

from collections.abc import Iterable, Mapping
from math import ceil

from app.game.result import Result

STEP_MS = 100
LONGEST_MS = 2000


def head_starts(results: Iterable[Result], earlier: Mapping[str, int] = {}) -> dict[str, int]:
    """Adds what the losers of these rounds have earned to the earlier head starts."""
    starts = dict(earlier)
    for result in results:
        if (margin := result.margin_ms) is not None:
            earned = (ceil(margin / STEP_MS) + 1) * STEP_MS
            starts[result.loser] = min(LONGEST_MS, starts.get(result.loser, 0) + earned)
    return starts
