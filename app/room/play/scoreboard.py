"""Everyone's place in a party at one moment. It never changes, so a snapshot can hold on to it."""

from collections.abc import Iterable, Mapping

from app.game import party
from app.room.people.person import Person
from app.room.protocol import messages


class Scoreboard:
    def __init__(self, rows: list[messages.Placing]) -> None:
        self.rows = rows
        self.by_player = {row["id"]: row for row in rows}

    @classmethod
    def of(
        cls, people: Iterable[Person], scores: Mapping[str, party.Score], *, by_speed: bool
    ) -> "Scoreboard":
        ranked = {person.id: person for person in people if not person.has_left}
        places = party.places(ranked, scores, by_speed=by_speed)
        ahead_on = party.tie_breaks(places, scores)
        return cls(
            [
                {
                    "id": player,
                    "name": ranked[player].name,
                    "pig": ranked[player].pig,
                    "coat": ranked[player].coat,
                    "points": scores.get(player, party.NO_SCORE).points,
                    "place": place,
                    "ahead_on": ahead_on.get(player),
                }
                for player, place in places.items()
            ]
        )

    def rank(self, player: str | None) -> messages.Rank | None:
        if not (row := self.by_player.get(player or "")):
            return None
        place = row["place"]
        return {"place": place, "ahead": self.rows[place - 2] if place > 1 else None}
