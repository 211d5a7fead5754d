"""How a finished game is shown. All of it comes from its outcome, and none from who is here."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from app.game.cards import MAX_PLAYERS
from app.game.outcome import STEPS, Outcome
from app.room.play.scoreboard import final_scoreboard
from app.room.protocol import messages
from app.room.protocol.messages import only


class PodiumView(NamedTuple):
    podium: messages.Podium | None
    awards: list[messages.Award]
    names: dict[str, str]
    results: dict[str, messages.OwnResult]
    winners: list[str]


@lru_cache(maxsize=64)
def view_of(outcome: Outcome | None) -> PodiumView:
    if not outcome:
        return PodiumView(None, [], {}, {}, [])
    rows = {row.id: row._asdict() | {"name": row.shown_name} for row in outcome.places}
    board = final_scoreboard(outcome)
    best = [row for row in board.rows if row["place"] <= STEPS]
    steps = [_step(list(tied)) for _, tied in groupby(best, lambda row: row["place"])]
    if outcome.format == "party":  # A crowd that never scored has not tied for a medal.
        steps = [step for step in steps if step["points"] or step["count"] == 1]
    podium: messages.Podium = {
        "format": outcome.format,
        "finished_after": outcome.finished_after,
        "placed": len(board.rows),
        "steps": steps,
        "teams": board.team_rows,
    }
    awards = [only(messages.Award, rows[it.player] | it._asdict()) for it in outcome.shown_awards]
    names = {player: row["name"] for player, row in rows.items()}
    results = {player: only(messages.OwnResult, row) for player, row in rows.items()}
    return PodiumView(podium, awards, names, results, outcome.winners)


def _step(tied: list[messages.Placing]) -> messages.Step:
    """Those who tie are shown alike, so where there are too many to name, none is."""
    people = tied if len(tied) <= MAX_PLAYERS else []
    return only(messages.Step, {**tied[0], "count": len(tied), "people": people})
