"""A party's points, places and tables (rules 39 to 46, and 51)."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, inf
from random import Random
from typing import Literal, NamedTuple, TypeVar

from app.game.awards import QUICKEST_MS
from app.game.cards import MAX_PLAYERS
from app.game.result import Result
from app.game.twists import twist
from app.game.twists.twist import PLAIN, Twist

ROUNDS_PER_HEAT = 3
POINTS_FOR_FIRST = twist.POINTS_FOR_FIRST
LARGEST_OF_SEVERAL_TABLES = 8
FINALISTS = 6

# It says why someone is above the next player, where they do not simply have more points.
TieBreak = Literal["first_signals", "mean_count", "final", "no_bots"]
Merit = tuple[float, ...]
Rival = TypeVar("Rival")


class Score(NamedTuple):
    points: int = 0
    firsts: int = 0
    reactions: int = 0
    total_reaction_ms: int = 0
    races: int = 0
    total_count_ms: int = 0

    @property
    def merit(self) -> tuple[int, int]:
        """Sorts the best first. Those with the same merit share a place."""
        return -self.points, -self.firsts

    @property
    def merit_with_speed(self) -> Merit:
        """Under rule 51 the mean count settles what is left of a tie."""
        return *self.merit, self.total_count_ms / self.races if self.races else inf

    @property
    def mean_reaction_ms(self) -> float:
        return self.total_reaction_ms / self.reactions if self.reactions else inf


NO_SCORE = Score()


def with_points(result: Result, *, double: bool, under: Twist = PLAIN) -> Result:
    points = dict.fromkeys(under.safe(result), 1) | {
        result.first or "": under.points_for_first(result)
    }
    entries = tuple(
        replace(entry, points=points.get(entry.player, 0) * (1 + double))
        for entry in result.entries
    )
    return replace(result, entries=entries)


def add_up(results: Iterable[Result], earlier: Mapping[str, Score] = {}) -> dict[str, Score]:
    """Adds these rounds to the earlier scores. A final's have no points, and are left out."""
    scores = defaultdict(Score, earlier)
    for result in filter(lambda result: result.points, results):
        counts = _counts_for_the_mean(result)
        for entry in result.entries:
            so_far, reaction = scores[entry.player], entry.real_reaction_ms
            scores[entry.player] = Score(
                so_far.points + entry.points,
                so_far.firsts + (entry.player == result.first),
                so_far.reactions + bool(reaction),
                so_far.total_reaction_ms + (reaction or 0),
                so_far.races + (entry.player in counts),
                so_far.total_count_ms + counts.get(entry.player, 0),
            )
    return dict(scores)


def _counts_for_the_mean(result: Result) -> dict[str, int]:
    """A miss or a guess counts as the race's highest.

    A race that nobody really answered is left out, or a table that slept would seem the quickest.
    """
    racers = [entry for entry in result.entries if entry.player != result.first]
    real = {e.player: e.exact_count_ms for e in racers if (e.real_reaction_ms or 0) >= QUICKEST_MS}
    return {e.player: real.get(e.player, max(real.values())) for e in racers} if real else {}


def in_order(players: Iterable[Rival], merit: Callable[[Rival], Merit]) -> dict[Rival, int]:
    """Gives each player's place, best first. After two who share first place comes third."""
    merits = {player: merit(player) for player in players}
    first_with: dict[Merit, int] = {}
    return {
        player: first_with.setdefault(merits[player], position)
        for position, player in enumerate(sorted(merits, key=merits.__getitem__), 1)
    }


def merit_of(player: str, scores: Mapping[str, Score], *, by_speed: bool) -> Merit:
    score = scores.get(player, NO_SCORE)
    return score.merit_with_speed if by_speed else score.merit


def places(
    players: Iterable[str], scores: Mapping[str, Score], *, by_speed: bool = False
) -> dict[str, int]:
    return in_order(players, lambda player: merit_of(player, scores, by_speed=by_speed))


def tie_breaks(placed: Mapping[str, int], scores: Mapping[str, Score]) -> dict[str, TieBreak]:
    """Says what decided it for those who are just above somebody with the same points."""
    at = {place: scores.get(player, NO_SCORE) for player, place in placed.items()}
    decided: dict[int, TieBreak] = {
        upper: "first_signals" if at[upper].firsts != at[lower].firsts else "mean_count"
        for upper, lower in pairwise(at)
        if at[upper].points == at[lower].points
    }
    return {player: decided[place] for player, place in placed.items() if place in decided}


def leaders(
    players: Iterable[str], scores: Mapping[str, Score], *, by_speed: bool = False
) -> list[str]:
    """Lists those in first place, or nobody if none of them has scored."""
    placed = places(players, scores, by_speed=by_speed)
    return [p for p, place in placed.items() if place == 1 and scores.get(p, NO_SCORE).points]


def count_tables(players: int) -> int:
    return 1 if players <= MAX_PLAYERS else ceil(players / LARGEST_OF_SEVERAL_TABLES)


def make_tables(
    players: Sequence[str], scores: Mapping[str, Score], rng: Random, *, by_speed: bool = False
) -> list[list[str]]:
    """Seats the leaders at the first table, and so on down. Lots are drawn between equals."""
    ranked = list(places(rng.sample(players, len(players)), scores, by_speed=by_speed))
    count = count_tables(len(ranked))
    edges = [ceil(len(ranked) * table / count) for table in range(count + 1)]
    return [ranked[start:end] for start, end in pairwise(edges)]


def choose_finalists(players: Iterable[str], scores: Mapping[str, Score]) -> list[str]:
    def claim(player: str) -> tuple[tuple[int, int], float]:
        score = scores.get(player, NO_SCORE)
        return score.merit, score.mean_reaction_ms

    return sorted(players, key=claim)[:FINALISTS]
