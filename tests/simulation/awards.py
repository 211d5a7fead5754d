"""Works out the awards and best reactions afresh, from real reactions."""

from collections import Counter, defaultdict

from tests.simulation.points import GUESS_MS, count_of

BEST = {"fastest_hand": min, "narrowest_escape": min}  # For the others, more is better.


def check_awards(stored, results, was_ever_removed, seen):
    feats = _feats(results)
    for row in stored.places:
        own = [ms for player, ms in feats["fastest_hand"] if player == row.id]
        assert row.best_reaction_ms == min(own, default=None), "A best reaction is not real."
    won = {award: (player, value) for award, player, value in stored.awards}
    for award, (player, value) in won.items():
        assert (player, value) in feats[award] and value >= 0, f"The {award} is not real."
        seen[award] += 1
    rivals = {row.id for row in stored.places if not was_ever_removed(row.id)}
    for award, done in feats.items():
        if values := [value for player, value in done if player in rivals]:
            assert award in won, f"Nobody was given the {award}."
            value = won[award][1]
            assert value == BEST.get(award, max)(value, *values), f"The {award} was not the best."


def _feats(results):
    """Lists, for each award, all that anybody did which could win it."""
    feats, fooled, bluffed = defaultdict(list), Counter(), Counter()
    for result in results:
        racers = [it for it in result.entries if it.player != result.first]
        real = {it.player: it.reaction_ms for it in racers if (it.reaction_ms or 0) >= GUESS_MS}
        feats["fastest_hand"] += real.items()
        if result.first and (unseen_ms := min(real.values(), default=result.race_ms)):
            feats["sneakiest_four"].append((result.first, unseen_ms))
        if result.reason == "slowest":
            counts = {it.player: count_of(it) for it in racers}
            losing = counts.pop(result.loser)
            feats["narrowest_escape"] += [(player, losing - ms) for player, ms in counts.items()]
        fooled += {it.player: it.false_grabs for it in result.entries}
        bluffed.update(by for _, by in result.fooled if by)
    feats["most_fooled"], feats["best_bluff"] = list(fooled.items()), list(bluffed.items())
    return feats
