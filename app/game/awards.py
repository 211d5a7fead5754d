"""A game's awards, from its rounds."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import Literal, NamedTuple

from app.game.result import Result

QUICKEST_MS = 100  # Nobody sees and answers sooner, so a quicker grab was a guess.

AwardName = Literal[
    "fastest_hand", "sneakiest_four", "narrowest_escape", "most_fooled", "best_bluff"
]


class Award(NamedTuple):
    award: AwardName
    player: str
    value: int


def awards(results: Sequence[Result], among: Container[str] | None = None) -> list[Award]:
    """Returns the awards that somebody earned. In a tie, the earlier round has it."""
    hands = [Award("fastest_hand", *reaction) for reaction in _reactions(results)]
    fours, escapes = [], []
    fooled: Counter[str] = Counter()
    bluffed: Counter[str] = Counter()
    for result in results:
        fooled.update({entry.player: entry.false_grabs for entry in result.entries})
        bluffed.update(grab.by for grab in result.fooled if grab.by)
        reactions = [ms for _, ms in _reactions([result])]
        # A four that nobody noticed went unseen for as long as the race lasted.
        if result.first and (unseen_ms := min(reactions, default=result.race_ms)):
            fours.append(Award("sneakiest_four", result.first, unseen_ms))
        if result.reason == "slowest":
            counts = result.followers
            highest = counts.pop(result.loser)
            escapes += [Award("narrowest_escape", p, highest - ms) for p, ms in counts.items()]
    fools = [Award("most_fooled", player, count) for player, count in fooled.items() if count]
    bluffs = [Award("best_bluff", player, count) for player, count in bluffed.items()]
    won = []
    for best, everyone in ((min, hands), (max, fours), (min, escapes), (max, fools), (max, bluffs)):
        if rivals := [award for award in everyone if among is None or award.player in among]:
            won.append(best(rivals, key=lambda award: award.value))
    return won


def best_reactions(results: Sequence[Result]) -> dict[str, int]:
    return dict(sorted(_reactions(results), key=lambda reaction: -reaction[1]))


def _reactions(results: Sequence[Result]) -> list[tuple[str, int]]:
    """These are people's own times, with no help taken off, and no guesses."""
    entries = (entry for result in results for entry in result.entries)
    return [(e.player, ms) for e in entries if (ms := e.reaction_ms or 0) >= QUICKEST_MS]
