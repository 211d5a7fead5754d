"""Everyone's place, in a party or on a podium. It never changes, so a snapshot can hold it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from app.game.cards import MAX_PLAYERS
from app.game.outcome import STEPS, Outcome, TeamPlace
from app.room.people.person import Person
from app.room.protocol import messages
from app.room.protocol.messages import only

TOP_SHOWN = 10
LEAST_CLIMB = 3  # A smaller rise is only a matter of ties.


@dataclass(frozen=True, eq=False)
class Scoreboard:
    heat: int
    rows: list[messages.Placing]
    teams: list[TeamPlace]
    before: "Scoreboard | None" = None  # This is as the heat began.

    @cached_property
    def by_player(self) -> dict[str, messages.Placing]:
        return {row["id"]: row for row in self.rows}

    @cached_property
    def team_rows(self) -> list[messages.TeamPlace]:
        return [only(messages.TeamPlace, team._asdict()) for team in self.teams]

    @cached_property
    def standings(self) -> messages.Standings:
        """Gives the part that is the same for everyone."""
        top = self.rows[:TOP_SHOWN]
        return {
            "heat": self.heat,
            "top": top,
            "you": None,
            "teams": self.team_rows,
            "before": self.before.as_they_stood(top) if self.before else [],
            "climb": self.before.biggest_climb(self.rows) if self.before else None,
        }

    def rank(self, player: str | None) -> messages.Rank | None:
        if not (row := self.by_player.get(player or "")):
            return None
        place = row["place"]
        ahead = self.rows[place - 2] if place > 1 else None
        return {"place": place, "placed": len(self.rows), "ahead": ahead}

    def as_they_stood(self, later: list[messages.Placing]) -> list[messages.Earlier]:
        """Gives people's places on this earlier board. Ties go by name, to give nothing away."""
        newcomer = {"points": 0, "place": len(self.rows) + 1}
        by_name = sorted(later, key=lambda row: row["name"])
        stood = (self.by_player.get(row["id"]) or {**row, **newcomer} for row in by_name)
        return sorted((only(messages.Earlier, it) for it in stood), key=lambda it: it["place"])

    def biggest_climb(self, later: list[messages.Placing]) -> messages.Climb | None:
        climbs = [
            messages.Climb(name=row["name"], places=was["place"] - row["place"])
            for row in later
            if (was := self.by_player.get(row["id"])) and was["place"] - row["place"] >= LEAST_CLIMB
        ]
        return max(climbs, key=lambda climb: climb["places"], default=None)


def placing(who: Person, points: int, place: int) -> messages.Placing:
    row = messages.Earlier(id=who.id, points=points, place=place)
    return {**row, "name": who.name, "pig": who.pig, "coat": who.coat, "ahead_on": None}


class PodiumView(NamedTuple):
    """All of it comes from a finished game's outcome, and none from who is here."""

    board: Scoreboard | None
    podium: messages.Podium | None
    awards: list[messages.Award]
    names: dict[str, str]
    results: dict[str, messages.OwnResult]
    winners: list[str]


@lru_cache(maxsize=64)
def podium_of(outcome: Outcome | None, heat: int) -> PodiumView:
    if not outcome:
        return PodiumView(None, None, [], {}, {}, [])
    rows = {row.id: row._asdict() | {"name": row.shown_name} for row in outcome.places}
    placed = [only(messages.Placing, row) for row in rows.values() if row["place"]]
    board = Scoreboard(heat, placed, list(outcome.teams))
    best = [row for row in placed if row["place"] <= STEPS]
    steps = [_step(list(tied)) for _, tied in groupby(best, lambda row: row["place"])]
    if outcome.format == "party":  # A crowd that never scored has not tied for a medal.
        steps = [step for step in steps if step["points"] or step["count"] == 1]
    podium: messages.Podium = {
        "format": outcome.format,
        "finished_after": outcome.finished_after,
        "placed": len(placed),
        "steps": steps,
        "teams": board.team_rows,
    }
    awards = [only(messages.Award, rows[it.player] | it._asdict()) for it in outcome.shown_awards]
    names = {player: row["name"] for player, row in rows.items()}
    results = {player: only(messages.OwnResult, row) for player, row in rows.items()}
    return PodiumView(board, podium, awards, names, results, outcome.winners)


def _step(tied: list[messages.Placing]) -> messages.Step:
    """Those who tie are shown alike, so where there are too many to name, none is."""
    people = tied if len(tied) <= MAX_PLAYERS else []
    return only(messages.Step, {**tied[0], "count": len(tied), "people": people})
