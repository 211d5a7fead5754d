"""Everyone's place in a party at one moment. It never changes, so a snapshot can hold on to it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from app.game.outcome import Outcome, Place, TeamPlace, TieBreak
from app.room.people.person import Person
from app.room.protocol import messages


class Scoreboard:
    def __init__(self, rows: Iterable[messages.Placing]) -> None:
        self.rows = list(rows)
        self.by_player = {row["id"]: row for row in self.rows}

    def rank(self, player: str | None) -> messages.Rank | None:
        if not (row := self.by_player.get(player or "")):
            return None
        place = row["place"]
        ahead = self.rows[place - 2] if place > 1 else None
        return {"place": place, "placed": len(self.rows), "ahead": ahead}


class HeatEnd(NamedTuple):
    game: int
    heat: int
    scoreboard: Scoreboard
    teams: Sequence[TeamPlace]


def placing(
    who: Person | Place, name: str, points: int, place: int, ahead_on: TieBreak | None = None
) -> messages.Placing:
    return {
        "id": who.id,
        "name": name,
        "pig": who.pig,
        "coat": who.coat,
        "points": points,
        "place": place,
        "ahead_on": ahead_on,
    }


@lru_cache(maxsize=64)
def final_scoreboard(outcome: Outcome) -> Scoreboard:
    return Scoreboard(
        placing(row, row.shown_name, row.points, row.place, row.ahead_on)
        for row in outcome.places
        if row.place
    )
