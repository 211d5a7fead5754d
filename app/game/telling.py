"""How a result is told: the order of the race, and why its loser lost."""

from math import inf
from typing import Literal, NamedTuple

from app.game.highlights import PHOTO_FINISH_MS
from app.game.result import Reason, Result

Why = Literal[Reason, "idle_longest", "others_helped", "tie", "photo_finish", "behind"]


class Telling(NamedTuple):
    order: list[str]  # It runs from whoever had the four to the loser.
    why: Why
    saved: list[str]  # These were slower than the loser, and are safe thanks to a head start.
    behind_ms: int | None = None  # The loser was this far behind the one before them.


def tell(result: Result) -> Telling:
    entries, times = {entry.player: entry for entry in result.entries}, result.times
    order = sorted(entries, key=lambda p: (p == result.loser, p != result.first, times.get(p, inf)))
    if result.reason != "slowest":
        several = result.reason == "no_grab" and len(entries) - len(times) > 1
        return Telling(order, "idle_longest" if several else result.reason, [])
    took = {player: entry.time_ms or 0 for player, entry in entries.items()}
    *_, ahead, loser = order
    if saved := [p for p in order[1:] if entries[p].help_ms and took[p] > took[loser]]:
        return Telling(order, "others_helped", saved)
    gap = times[loser] - times[ahead]
    # A margin that is not the gap between the two real times would look like a mistake.
    if not times[loser] or gap != took[loser] - took[ahead]:
        return Telling(order, "slowest", [])
    why: Why = "tie" if gap <= 0 else "photo_finish" if gap <= PHOTO_FINISH_MS else "behind"
    return Telling(order, why, [], gap)
