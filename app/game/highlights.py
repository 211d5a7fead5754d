"""How a round is told: the order of its race, why its loser lost, and what stood out."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from math import inf
from typing import Literal, NamedTuple

from app.game.result import Reason, Result

HighlightName = Literal["photo_finish", "streak", "comeback"]
Why = Literal[Reason, "idle_longest", "others_helped", "tie", "photo_finish", "behind"]

PHOTO_FINISH_MS = 100
SHORTEST_STREAK = 3
LOSSES_BEFORE_A_COMEBACK = 2


class Highlight(NamedTuple):
    highlight: HighlightName
    player: str
    value: int


def highlights(result: Result, earlier: Sequence[Result]) -> list[Highlight]:
    """Looks at a round in the light of the game's earlier ones, at any table."""
    found = []
    if result.margin_ms is not None and result.margin_ms <= PHOTO_FINISH_MS:
        escaped = {p: ms for p, ms in result.followers.items() if p != result.loser}
        narrowly = max(escaped, key=escaped.__getitem__)
        found.append(Highlight("photo_finish", narrowly, result.margin_ms))
    if (first := result.first) and first != result.loser:
        latest_first = [r for r in earlier[::-1] if any(e.player == first for e in r.entries)]
        streak = 1 + len(list(takewhile(lambda r: r.first == first, latest_first)))
        losers = Counter(r.loser for r in takewhile(lambda r: r.first != first, latest_first))
        if streak >= SHORTEST_STREAK:
            found.append(Highlight("streak", first, streak))
        if losers[first] >= LOSSES_BEFORE_A_COMEBACK:
            found.append(Highlight("comeback", first, losers[first]))
    return found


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
