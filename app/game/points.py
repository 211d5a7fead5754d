"""A party's kind of score: points for each player, and each round's mean for each team."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from math import inf
from typing import NamedTuple

from app.game.awards import QUICKEST_MS
from app.game.outcome import STEPS, TeamPlace, TieBreak
from app.game.result import Result
from app.game.score import Merit, Ranking, in_order


class Score(NamedTuple):
    points: int = 0
    firsts: int = 0
    races: int = 0
    total_count_ms: int = 0

    @property
    def merit(self) -> Merit:
        return -self.points, -self.firsts, self.total_count_ms / self.races if self.races else inf


class Points:
    def __init__(self, results: Iterable[Result] = ()) -> None:
        self._scores: dict[str, Score] = {}
        # This has what each team's members scored, by team and then by round.
        self._teams: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        for result in results:
            self.add(result)

    def __getitem__(self, player: str) -> Score:
        return self._scores.get(player) or Score()

    def add(self, result: Result) -> None:
        counts, points = _counts_for_the_mean(result), result.points
        for entry in result.entries:
            so_far = self[entry.player]
            self._scores[entry.player] = Score(
                so_far.points + entry.points,
                so_far.firsts + (entry.player == result.first),
                so_far.races + (entry.player in counts),
                so_far.total_count_ms + counts.get(entry.player, 0),
            )
        for player, team in result.teams:
            self._teams[team][result.round].append(points.get(player, 0))

    def ranking(self, players: Iterable[str], last: Container[str] = ()) -> Ranking:
        """Those in `last` come after all the rest. Until somebody scores, nobody has a place."""
        ranking = in_order(players, lambda player: (player in last, *self[player].merit))
        return ranking if any(self[player].points for player in ranking) else {}

    def tie_breaks(self, ranking: Ranking) -> dict[str, TieBreak]:
        """Says what put each step of the podium above the next place, where points did not."""
        at = {place: self[player] for player, place in ranking.items()}
        decided = {
            upper: _what_decided(at[upper], at[lower])
            for upper, lower in pairwise(at)
            if upper <= STEPS and at[upper].points <= at[lower].points
        }
        return {player: decided[place] for player, place in ranking.items() if place in decided}

    def teams(self, names: Sequence[str]) -> list[TeamPlace]:
        """Lists the teams that anybody has played for, best first."""
        totals = {
            team: float(round(sum(Fraction(sum(it), len(it)) for it in rounds.values()), 1))
            for team, rounds in sorted(self._teams.items())
        }
        places = in_order(totals, lambda team: (-totals[team],))
        return [TeamPlace(team, names[team], place, totals[team]) for team, place in places.items()]


def _what_decided(upper: Score, lower: Score) -> TieBreak:
    if lower.merit <= upper.merit:
        return "no_bots"
    return "first_signals" if upper.firsts > lower.firsts else "mean_count"


def _counts_for_the_mean(result: Result) -> dict[str, int]:
    """A miss or a guess counts as the race's highest.

    A race that nobody really answered is left out, or a table that slept would seem the quickest.
    """
    racers = [entry for entry in result.entries if entry.player != result.first]
    real = {e.player: e.exact_count_ms for e in racers if (e.reaction_ms or 0) >= QUICKEST_MS}
    return {e.player: real.get(e.player, max(real.values())) for e in racers} if real else {}
