"""A game's awards, from its rounds."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import Literal, NamedTuple

from app.game.result import Result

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
        reactions = {e.player: ms for e in result.entries if (ms := e.real_reaction_ms)}
        hands += [Award("fastest_hand", player, ms) for player, ms in reactions.items()]
        # A four that nobody noticed went unseen for as long as the race lasted.
        if result.first and (unseen_ms := min(reactions.values(), default=result.race_ms)):
            fours.append(Award("sneakiest_four", result.first, unseen_ms))
        times = result.times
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
