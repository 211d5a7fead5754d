"""Everyone's place in a party at one moment. It never changes, so a snapshot can hold on to it."""

from collections.abc import Iterable, Mapping

from app.game.party import NO_SCORE, Score, places
from app.room.people.person import Person
from app.room.protocol import messages


class Scoreboard:
    def __init__(self, people: Iterable[Person], scores: Mapping[str, Score]) -> None:
        self.scores = scores
        ranked = {person.id: person for person in people if not person.has_left}
        self.by_player: dict[str, messages.Placing] = {
            player: {
                "id": player,
                "name": ranked[player].name,
                "pig": ranked[player].pig,
                "points": scores.get(player, NO_SCORE).points,
                "place": place,
            }
            for player, place in places(ranked, scores).items()
        }
        self.rows = list(self.by_player.values())

    def rank(self, player: str | None) -> messages.Rank | None:
        if not (row := self.by_player.get(player or "")):
            return None
        place = row["place"]
        return {"place": place, "ahead": self.rows[place - 2] if place > 1 else None}
