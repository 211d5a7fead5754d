"""Holds an announced podium to the stored game, and that to the stored rounds."""

from collections import Counter

from tests.simulation.awards import check_awards
from tests.simulation.points import check_teams, merits


def check_podium(state, disk, announced, seen):
    """`announced` has the most points that anybody has been told that each player has."""
    if state["game"] < disk.record.game or disk.record.bookmark.phase != "over":
        return  # The room has moved on, and this game may have been deleted since.
    stored = disk.games.get(state["game"])
    assert stored, "A podium was announced before it was stored."
    _check_as_announced(state, stored)
    placed = {row.id: row for row in stored.places if row.place}
    check_points_stand(announced, {row.id: row.points for row in placed.values()}, disk)
    results = [result for result in disk.results.values() if result.game == stored.game]
    _check_against_the_rounds(stored, results)
    check_awards(stored, results, disk.was_ever_removed, seen)
    if stored.format == "party":
        merit = merits(results, disk.ranked_last(stored.game))
        for row in placed.values():
            ahead = sum(merit(other) < merit(row.id) for other in placed)
            assert row.place == ahead + 1, "The podium is not in the leaderboard's order."
    if stored.teams or any(result.teams for result in results):
        check_teams(stored, results)
    seen["teams"] += bool(stored.teams)
    seen[f"{'whole' if stored.finished_after is None else 'early'} {stored.format}"] += 1
    seen["podium of several tables"] += disk.tables[stored.game] > 1


def check_points_stand(announced, kept, disk):
    for player, points in announced.items():
        if player in kept or not disk.was_ever_removed(player):
            assert kept.get(player, 0) >= points, "An announced point is not on the podium."


def _check_as_announced(state, stored):
    podium, places = state["podium"], {row.id: row for row in stored.places}
    first = [row.id for row in stored.places if row.place == 1]
    assert first and first == stored.winners, "The winners are not those in first place."
    shown = state["winners"], podium["finished_after"], podium["placed"]
    placed = [row.place for row in stored.places if row.place]
    assert shown == (first, stored.finished_after, len(placed)), "The podium changed."
    assert placed == sorted(placed), "The podium is not in the leaderboard's order."
    for row in [*state["leaders"], *(it for step in podium["steps"] for it in step["people"])]:
        kept = places.get(row["id"])
        assert kept and (kept.place, kept.points) == (row["place"], row["points"]), (
            "The podium changed."
        )
    assert [tuple(it.values()) for it in podium["teams"]] == list(stored.teams)
    awards = {(it["award"], it["player"], it["value"]) for it in state["awards"]}
    assert awards <= set(stored.awards), "The podium changed."
    if own := state["your_result"]:
        kept = places.get(own["id"])
        assert kept and all(getattr(kept, key) == own[key] for key in own), "The podium changed."


def _check_against_the_rounds(stored, results):
    points, firsts = Counter(), Counter(result.first for result in results)
    for result in results:
        points.update(result.points)
    for row in stored.places:
        assert (row.points, row.first_signals) == (points[row.id], firsts[row.id]), (
            "A stored game differs from its rounds."
        )
    dealt = {it.player for result in results for it in result.entries if it.player[0] != "f"}
    assert dealt <= {row.id for row in stored.places}, "Somebody who played is missing."
    assert dealt >= set(stored.winners), "Somebody won without a round."
    assert stored.finished_after in (None, max(result.round for result in results))
