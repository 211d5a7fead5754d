"""A plain heat. A twist overrides what it changes, and its fields are what was drawn for it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from random import Random
from typing import ClassVar, NamedTuple, Self

from app.game.result import Result
from app.game.variants import VariantName

POINTS_FOR_FIRST = 3


class Circumstances(NamedTuple):
    variant: VariantName
    ranks: str  # These are in the deck of every table, however small.


@dataclass(frozen=True)
class Twist:
    name: ClassVar[str] = "plain"

    @classmethod
    def draw(cls, room: Circumstances, rng: Random) -> Self:
        return cls()

    def describe(self) -> dict[str, str]:
        """This is what is stored, and what the pages are sent."""
        return {"name": self.name, **asdict(self)}

    def played_as(self, usual: VariantName) -> VariantName:
        return usual

    def joker_for(self, points: Mapping[str, int], rng: Random) -> str | None:
        """Chooses who is dealt a joker, if anyone is. `points` leaves out the fillers."""
        return None

    @property
    def prized_rank(self) -> str | None:
        """Bots collect this rank, other things being equal."""
        return None

    def points_for_first(self, result: Result) -> int:
        return POINTS_FOR_FIRST

    def safe(self, result: Result) -> list[str]:
        """Lists who else scores."""
        return [player for player in result.times if player not in (result.first, result.loser)]


PLAIN = Twist()
