"""Works out the points afresh, from rules 40, 58 and 59."""

from statistics import mean


def check_points(state, worth):
    result, twist = state["result"], state["twist"] or {}
    times, first = result["times"], result["first"]
    points = {player: result["points"].get(player, 0) for player in times}
    golden = twist.get("name") == "golden" and result["four"] == twist["rank"]
    assert points.pop(first, 0) == (6 if golden else 3) * worth * bool(first), (
        "The points are wrong."
    )
    safe = {p for p in points if times[p] is not None and p != result["loser"] and worth}
    scored = {player for player in points if points[player]}
    assert scored <= safe and all(points[p] == worth for p in scored), "The points are wrong."
    most = (len(times) - 1) // 2 if twist.get("name") == "scarce" else len(times)
    assert len(scored) == min(most, len(safe)), "The points are wrong."
    assert all(times[a] <= times[b] for a in scored for b in safe - scored), "The points are wrong."


def check_teams(stored, results):
    """Everyone played for one team only, and each team has the sum of its means."""
    sides = {row.id: row.team for row in stored.places}
    for result in results:
        assert all(sides.get(p, team) == team for p, team in result.teams), "Somebody changed team."
        counted = {player for player, _ in result.teams}
        scorers = {p for p, points in result.points.items() if points and p in sides}
        assert scorers <= counted, "Somebody's points did not count for their team."
    for team in stored.teams:
        total = 0
        for number in {result.round for result in results if result.teams}:
            tables = [result for result in results if result.round == number]
            scored = [(side, it.points.get(p, 0)) for it in tables for p, side in it.teams]
            own = [points for side, points in scored if side == team.team]
            total += mean(own if len(own) > 1 else [points for _, points in scored])
        assert abs(team.points - total) < 0.051, "A team's points are wrong."
