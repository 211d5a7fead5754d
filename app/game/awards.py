"""A game's awards, from its rounds."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from app.game.race import HELP_MS
from app.game.result import Result


class Award(NamedTuple):
    award: Literal["fastest_hand", "sneakiest_four", "narrowest_escape", "most_fooled"]
    player: str
    value: int


def awards(results: Sequence[Result]) -> list[Award]:
    """Those that somebody earned. Of equals, the earliest has it."""
    hands, fours, escapes = [], [], []
    fooled: Counter[str] = Counter()
    for result in results:
        fooled.update({entry.player: entry.false_grabs for entry in result.entries})
        # A count of 0 is no reaction: it was tapped before the signal showed.
        reactions = [
            Award("fastest_hand", entry.player, entry.counted_ms + HELP_MS * entry.helped)
            for entry in result.entries
            if entry.counted_ms
        ]
        hands += reactions
        if result.first and reactions:
            fours.append(Award("sneakiest_four", result.first, min(r.value for r in reactions)))
        times = result.times
        if result.reason == "slowest":
            escapes += [
                Award("narrowest_escape", player, times[result.loser] - counted)
                for player, counted in times.items()
                if player not in (result.loser, result.first)
            ]
    fools = [Award("most_fooled", player, count) for player, count in fooled.items() if count]
    contests = ((min, hands), (max, fours), (min, escapes), (max, fools))
    return [best(rivals, key=lambda award: award.value) for best, rivals in contests if rivals]
