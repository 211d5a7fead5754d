"""Everyone's place in a party at one moment. It never changes, so a snapshot can hold on to it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from app.game.outcome import Outcome, Place, TeamPlace, TieBreak
from app.room.people.person import Person
from app.room.protocol import messages

LEAST_CLIMB = 3  # A smaller rise is only a matter of ties.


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

    def as_they_stood(self, rows: Iterable[messages.Placing]) -> list[messages.Earlier]:
        """Gives people's places on this earlier board. Ties go by name, to give nothing away."""
        newcomer = messages.Earlier(id="", points=0, place=len(self.rows) + 1)
        stood = [(self.by_player.get(row["id"]) or newcomer, row) for row in rows]
        stood.sort(key=lambda it: (it[0]["place"], it[1]["name"]))
        return [
            {"id": row["id"], "points": was["points"], "place": was["place"]} for was, row in stood
        ]

    def biggest_climb(self, later: "Scoreboard") -> messages.Climb | None:
        climbs = [
            messages.Climb(name=row["name"], places=was["place"] - row["place"])
            for row in later.rows
            if (was := self.by_player.get(row["id"])) and was["place"] - row["place"] >= LEAST_CLIMB
        ]
        return max(climbs, key=lambda climb: climb["places"], default=None)


class HeatEnd(NamedTuple):
    game: int
    heat: int
    scoreboard: Scoreboard
    teams: Sequence[TeamPlace]
    before: Scoreboard | None = None  # This is known only while the tables wait for the next heat.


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
