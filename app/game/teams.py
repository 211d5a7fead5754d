"""How teams score in a party (rule 58)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from app.game.party import in_order
from app.game.result import Result

FEWEST_TEAMS, MOST_TEAMS = 2, 8
FEWEST_FOR_A_MEAN = 2


class TeamPlace(NamedTuple):
    team: int
    name: str
    place: int
    points: float  # It has one decimal, and teams that look level are level.


def standings(names: Sequence[str], results: Iterable[Result]) -> list[TeamPlace]:
    """Lists the teams, best first. One that nobody has played for cannot lead."""
    rounds: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for result in results:
        points = result.points
        rounds[result.round] += [(team, points.get(player, 0)) for player, team in result.teams]
    totals = [Fraction(0)] * len(names)
    for scored in filter(None, rounds.values()):
        everyone = [points for _, points in scored]
        for team in range(len(names)):
            own = [points for their_team, points in scored if their_team == team]
            counted = own if len(own) >= FEWEST_FOR_A_MEAN else everyone
            totals[team] += Fraction(sum(counted), len(counted))
    played = {team for scored in rounds.values() for team, _ in scored}
    shown = [float(round(total, 1)) for total in totals]
    places = in_order(range(len(names)), lambda team: (team not in played, -shown[team]))
    return [TeamPlace(team, names[team], place, shown[team]) for team, place in places.items()]
