"""What the two kinds of score, lives and points, both come to."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeVar

PlayStatus = Literal["waiting", "playing", "out"]
Merit = tuple[float, ...]  # The lowest is the best, and those with the same share a place.
Ranking = dict[str, int]  # This gives each player's place, best first.
Rival = TypeVar("Rival")


class Standing(NamedTuple):
    status: PlayStatus = "waiting"
    lives: int = 0
    letters: str = ""
    ranked: bool = True  # Someone whom the host puts out has no place, unlike someone who leaves.
    points: int = 0

    @property
    def withdrawn(self) -> bool:
        """Says whether they left, or were put out, with lives to spare."""
        return self.status == "out" and self.lives > 0


WAITING = Standing()


def in_order(rivals: Iterable[Rival], merit: Callable[[Rival], Merit]) -> dict[Rival, int]:
    """Gives each rival's place, best first. After two who share first place comes third."""
    merits = {rival: merit(rival) for rival in rivals}
    first_with: dict[Merit, int] = {}
    return {
        rival: first_with.setdefault(merits[rival], position)
        for position, rival in enumerate(sorted(merits, key=merits.__getitem__), 1)
    }
