"""Works out the points and places afresh, from the rules."""

from collections import Counter, defaultdict
from itertools import pairwise
from math import inf
from statistics import fmean

HELP_MS = 500
GUESS_MS = 100


def check_points(state, worth):
    result, twist = state["result"], state["twist"] or {}
    times, first = result["times"], result["first"]
    points = {player: result["points"].get(player, 0) for player in times}
    golden = twist.get("name") == "golden" and result["four"] == twist["rank"]
    assert points.pop(first, 0) == (6 if golden else 3) * worth * bool(first), (
        "The points are wrong."
    )
    safe = {p for p in points if times[p] is not None and p != result["loser"]}
    scored = {player for player in points if points[player]}
    assert scored <= safe and all(points[p] == worth for p in scored), "The points are wrong."
    most = (len(times) - 1) // 2 if twist.get("name") == "scarce" else len(times)
    assert len(scored) == min(most, len(safe)), "The points are wrong."
    assert all(times[a] <= times[b] for a in scored for b in safe - scored), "The points are wrong."


def count_of(entry):
    """Gives a grab's count, which can be below 0. One that was no reaction has only its count."""
    if not entry.reaction_ms:
        return entry.counted_ms
    return entry.reaction_ms - HELP_MS * entry.helped - entry.head_start_ms


def merits(results, last):
    """Returns a key that sorts players best first, with those in `last` after the rest."""
    points, firsts, counts = Counter(), Counter(), defaultdict(list)
    for result in results:
        points.update(result.points)
        firsts[result.first] += 1
        racers = [it for it in result.entries if it.player != result.first]
        if real := {it.player: count_of(it) for it in racers if (it.reaction_ms or 0) >= GUESS_MS}:
            for it in racers:
                counts[it.player].append(real.get(it.player, max(real.values())))
    return lambda p: (p in last, -points[p], -firsts[p], fmean(counts[p] or [inf]))


def check_leaderboard(rows, results, last):
    merit = merits(results, last)
    for row in rows:
        assert row["points"] == -merit(row["id"])[1], "A leaderboard differs from its rounds."
    for upper, lower in pairwise(rows):
        above, below = merit(upper["id"]), merit(lower["id"])
        assert above <= below and upper["place"] <= lower["place"], "A leaderboard is out of order."
        assert (above == below) == (upper["place"] == lower["place"]), "A tie is wrong."


def check_teams(stored, results):
    """Everyone played for one team only, and each team has the sum of its means."""
    sides = {row.id: row.team for row in stored.places}
    for result in results:
        assert all(sides.get(p, team) == team for p, team in result.teams), "Somebody changed team."
        counted = {player for player, _ in result.teams}
        scorers = {p for p, points in result.points.items() if points and p in sides}
        assert scorers <= counted, "Somebody's points did not count for their team."
    scored = defaultdict(lambda: defaultdict(list))  # By team, and then by round.
    for result in results:
        for player, team in result.teams:
            scored[team][result.round].append(result.points.get(player, 0))
    assert {team.team for team in stored.teams} == set(scored), "The wrong teams are listed."
    for team in stored.teams:
        total = sum(map(fmean, scored[team.team].values()))
        assert abs(team.points - total) < 0.051, "A team's points are wrong."
        assert team.place == 1 + sum(other.points > team.points for other in stored.teams)
