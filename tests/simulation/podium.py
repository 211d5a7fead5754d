"""Holds an announced podium to the stored game, and that to the stored rounds (rules 51 to 53)."""

from collections import Counter
from itertools import pairwise

from tests.simulation.points import check_teams


def check_podium(state, disk, seen):
    if state["game"] < disk.record.game or disk.record.phase != "over":
        return  # The room has moved on, and this game may have been deleted since.
    stored = disk.games.get(state["game"])
    assert stored, "A podium was announced before it was stored."
    podium, places = state["podium"], {row.id: row for row in stored.places}
    announced = state["winners"], podium["finished_after"], podium["placed"]
    placed = [row for row in stored.places if row.place]
    assert announced == (stored.winners, stored.finished_after, len(placed)), "The podium changed."
    for row in [*state["leaders"], *(it for step in podium["steps"] for it in step["people"])]:
        kept = places.get(row["id"])
        assert kept and (kept.place, kept.points) == (row["place"], row["points"]), (
            "The podium changed."
        )
    assert all(places[winner].place == 1 for winner in stored.winners)
    _check_against_the_rounds(stored, disk)
    if stored.format == "party" and not state["in_final"]:
        rest = [row for row in placed if not row.won]
        merits = [(row.points, row.first_signals) for row in rest]
        assert all(a >= b for a, b in pairwise(merits)), "The places are out of order."
        beaten_by = [row for row in rest if row.points > placed[0].points and not row.bot]
        assert not beaten_by, "The champion has fewer points than somebody else."
    assert [tuple(it.values()) for it in podium["teams"]] in ([], list(stored.teams))
    seen["teams"] += bool(podium["teams"])
    early = "early" if stored.finished_after is not None else "whole"
    seen[f"{early} {stored.format}"] += 1
    seen["ended at the top table"] += bool(
        state["heat"] and disk.record.settings.finale == "top_table" and early == "whole"
    )


def _check_against_the_rounds(stored, disk):
    results = [result for result in disk.results.values() if result.game == stored.game]
    last = stored.finished_after
    points, firsts = Counter(), Counter()
    for result in results:
        if last is None or result.round <= last:
            points.update(result.points)
            firsts[result.first] += 1
    for row in stored.places:
        assert (row.points, row.first_signals) == (points[row.id], firsts[row.id]), (
            "A stored game differs from its rounds."
        )
    if stored.teams:
        check_teams(stored, [it for it in results if last is None or it.round <= last])
    dealt = {it.player for result in results for it in result.entries if it.player[0] != "f"}
    assert dealt <= {row.id for row in stored.places}, "Somebody who played is missing."
    assert last != 0 or not stored.winners, "Somebody won without a round."
