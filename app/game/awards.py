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
    hands, fours, escapes = [], [], []
    fooled: Counter[str] = Counter()
    bluffed: Counter[str] = Counter()
    for result in results:
        fooled.update({entry.player: entry.false_grabs for entry in result.entries})
        bluffed.update(grab.by for grab in result.fooled if grab.by)
        times = result.times  # These are the times that the result listed, after any help.
        hands += [Award("fastest_hand", p, ms) for p, ms in times.items() if ms >= QUICKEST_MS]
        real = (entry.real_reaction_ms or 0 for entry in result.entries)
        reactions = [ms for ms in real if ms >= QUICKEST_MS]
        # A four that nobody noticed went unseen for as long as the race lasted.
        if result.first and (unseen_ms := min(reactions, default=result.race_ms)):
            fours.append(Award("sneakiest_four", result.first, unseen_ms))
        if result.reason == "slowest":
            escapes += [
                Award("narrowest_escape", player, times[result.loser] - counted)
                for player, counted in times.items()
                if player not in (result.loser, result.first)
            ]
    fools = [Award("most_fooled", player, count) for player, count in fooled.items() if count]
    bluffs = [Award("best_bluff", player, count) for player, count in bluffed.items()]
    won = []
    for best, everyone in ((min, hands), (max, fours), (min, escapes), (max, fools), (max, bluffs)):
        if rivals := [award for award in everyone if among is None or award.player in among]:
            won.append(best(rivals, key=lambda award: award.value))
    return won
