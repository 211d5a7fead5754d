from collections.abc import Mapping
from random import Random

from app.game.twists.twist import Twist


class Joker(Twist):
    """Whoever has fewest points is dealt a card that stands for any rank."""

    name = "joker"

    def joker_for(self, points: Mapping[str, int], rng: Random) -> str | None:
        last = [player for player in points if points[player] == min(points.values())]
        return rng.choice(last) if last else None
