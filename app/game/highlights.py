"""What is worth calling out about a round."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from app.game.result import Result

HighlightName = Literal["photo_finish", "streak", "comeback"]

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
