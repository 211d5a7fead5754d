from dataclasses import dataclass
from random import Random
from typing import Self

from app.game.result import Result
from app.game.twists.twist import POINTS_FOR_FIRST, Circumstances, Twist


@dataclass(frozen=True)
class Golden(Twist):
    """Signalling first with one rank earns double."""

    name = "golden"
    rank: str

    @classmethod
    def draw(cls, room: Circumstances, rng: Random) -> Self:
        return cls(rng.choice(room.ranks))

    @property
    def prized_rank(self) -> str:
        return self.rank

    def points_for_first(self, result: Result) -> int:
        return POINTS_FOR_FIRST * (2 if result.four == self.rank else 1)
