from dataclasses import dataclass
from random import Random
from typing import Self

from app.game.twists.twist import Circumstances, Twist
from app.game.variants import VARIANTS, VariantName


@dataclass(frozen=True)
class Switch(Twist):
    """The heat is played as another variant."""

    name = "switch"
    variant: VariantName

    @classmethod
    def draw(cls, room: Circumstances, rng: Random) -> Self:
        return cls(rng.choice([variant for variant in VARIANTS if variant != room.variant]))

    def played_as(self, usual: VariantName) -> VariantName:
        return self.variant
