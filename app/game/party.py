"""A party's points, places and tables (rules 39 to 46)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, inf
from random import Random
from typing import NamedTuple

from app.game.cards import MAX_PLAYERS
from app.game.result import Result

ROUNDS_PER_HEAT = 3
POINTS_FOR_FIRST = 3
LARGEST_OF_SEVERAL_TABLES = 8
FINALISTS = 6


class Score(NamedTuple):
    points: int = 0
    firsts: int = 0
    reactions: int = 0
    total_reaction_ms: int = 0

    @property
    def merit(self) -> tuple[int, int]:
        """Sorts the best first. Those with the same merit share a place."""
        return -self.points, -self.firsts

    @property
    def mean_reaction_ms(self) -> float:
        return self.total_reaction_ms / self.reactions if self.reactions else inf


NO_SCORE = Score()


def with_points(result: Result, *, double: bool) -> Result:
    def points(player: str, grabbed: bool) -> int:
        if player == result.first:
            return POINTS_FOR_FIRST
        return 1 if grabbed and player != result.loser else 0

    entries = tuple(
        replace(entry, points=points(entry.player, entry.counted_ms is not None) * (1 + double))
        for entry in result.entries
    )
    return replace(result, entries=entries)


def add_up(results: Iterable[Result], earlier: Mapping[str, Score] = {}) -> dict[str, Score]:
    """Adds these rounds to the earlier scores. A final's have no points, and are left out."""
    scores = defaultdict(Score, earlier)
    for result in results:
        for entry in result.entries if result.points else ():
            so_far, reaction = scores[entry.player], entry.real_reaction_ms
            scores[entry.player] = Score(
                so_far.points + entry.points,
                so_far.firsts + (entry.player == result.first),
                so_far.reactions + bool(reaction),
                so_far.total_reaction_ms + (reaction or 0),
            )
    return dict(scores)


def places(players: Iterable[str], scores: Mapping[str, Score]) -> dict[str, int]:
    """Gives each player's place, best first. After two who share first place comes third."""
    merits = {player: scores.get(player, NO_SCORE).merit for player in players}
    first_with: dict[tuple[int, int], int] = {}
    return {
        player: first_with.setdefault(merits[player], position)
        for position, player in enumerate(sorted(merits, key=merits.__getitem__), 1)
    }


def leaders(players: Iterable[str], scores: Mapping[str, Score]) -> list[str]:
    """Lists those in first place, or nobody if none of them has scored."""
    first = [player for player, place in places(players, scores).items() if place == 1]
    return [player for player in first if scores.get(player, NO_SCORE).points]


def count_tables(players: int) -> int:
    return 1 if players <= MAX_PLAYERS else ceil(players / LARGEST_OF_SEVERAL_TABLES)


def make_tables(
    players: Sequence[str], scores: Mapping[str, Score], rng: Random
) -> list[list[str]]:
    """Seats the leaders at the first table, and so on down. Lots are drawn between equals."""
    ranked = list(places(rng.sample(players, len(players)), scores))
    count = count_tables(len(ranked))
    edges = [ceil(len(ranked) * table / count) for table in range(count + 1)]
    return [ranked[start:end] for start, end in pairwise(edges)]


def choose_finalists(players: Iterable[str], scores: Mapping[str, Score]) -> list[str]:
    def claim(player: str) -> tuple[tuple[int, int], float]:
        score = scores.get(player, NO_SCORE)
        return score.merit, score.mean_reaction_ms

    return sorted(players, key=claim)[:FINALISTS]
