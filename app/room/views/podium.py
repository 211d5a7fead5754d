"""How a finished game is shown. All of it comes from its outcome, and none from who is here."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from app.game.cards import MAX_PLAYERS
from app.game.outcome import STEPS, Outcome, Place, TeamPlace
from app.room.play.scoreboard import final_scoreboard
from app.room.protocol import messages


class PodiumView(NamedTuple):
    podium: messages.Podium
    awards: list[messages.Award]
    names: dict[str, str]
    results: dict[str, messages.OwnResult]
    winners: list[str]


@lru_cache(maxsize=64)
def view_of(outcome: Outcome) -> PodiumView:
    by_id = {row.id: row for row in outcome.places}
    rows = final_scoreboard(outcome).rows
    best = [row for row in rows if row["place"] <= STEPS]
    steps = [_step(list(tied)) for _, tied in groupby(best, lambda row: row["place"])]
    if outcome.format == "party":  # A crowd that never scored has not tied for a medal.
        steps = [step for step in steps if step["points"] or step["count"] == 1]
    return PodiumView(
        {
            "format": outcome.format,
            "finished_after": outcome.finished_after,
            "placed": len(rows),
            "steps": steps,
            "teams": team_views(outcome.teams),
        },
        [
            {
                "award": award,
                "player": player,
                "value": value,
                "name": by_id[player].shown_name,
                "pig": by_id[player].pig,
                "coat": by_id[player].coat,
            }
            for award, player, value in outcome.shown_awards
        ],
        {row.id: row.shown_name for row in outcome.places},
        {row.id: _own_result(row) for row in outcome.places},
        outcome.winners,
    )


def team_views(teams: Iterable[TeamPlace]) -> list[messages.TeamPlace]:
    return [
        {"team": team, "name": name, "place": place, "points": points}
        for team, name, place, points in teams
    ]


def _step(tied: list[messages.Placing]) -> messages.Step:
    """Those who tie are shown alike, so where there are too many to name, none is."""
    best = tied[0]
    return {
        "place": best["place"],
        "points": best["points"],
        "ahead_on": best["ahead_on"],
        "count": len(tied),
        "people": tied if len(tied) <= MAX_PLAYERS else [],
    }


def _own_result(row: Place) -> messages.OwnResult:
    return {
        "id": row.id,
        "place": row.place,
        "points": row.points,
        "letters": row.letters,
        "first_signals": row.first_signals,
        "best_reaction_ms": row.best_reaction_ms,
        "team": row.team,
        "ahead_on": row.ahead_on,
    }
