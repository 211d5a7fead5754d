"""Letters, going out and winning (rules 7, 9, 30 and 36)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from app.game.cards import MIN_PLAYERS
from app.game.settings import Settings

Status = Literal["waiting", "playing", "out"]


@dataclass(slots=True)
class Standing:
    """How one player stands in a game."""

    status: Status = "waiting"
    lives: int = 0
    letters: str = ""
    won: bool = False

    @property
    def withdrawn(self) -> bool:
        """Says whether they left, or were put out, with lives to spare."""
        return self.status == "out" and self.lives > 0

    def take_letter(self, settings: Settings) -> None:
        self._set_lives(self.lives - 1, settings)

    def give_letter_back(self, settings: Settings) -> None:
        self._set_lives(self.lives + 1, settings)

    def _set_lives(self, lives: int, settings: Settings) -> None:
        self.status = "playing" if lives and not self.withdrawn else "out"
        self.lives = lives
        self.letters = "".join(settings.spelling[: max(0, settings.lives - lives)])


def has_ended(standings: Collection[Standing], settings: Settings) -> bool:
    if sum(standing.status == "playing" for standing in standings) < MIN_PLAYERS:
        return True
    lost_it_all = any(s.status == "out" and not s.lives for s in standings)
    return settings.ending == "first_out" and lost_it_all


def crown(
    standings: Sequence[Standing], settings: Settings, regulars: Sequence[Standing] | None = None
) -> None:
    """Marks the winners, if the game has come to its end.

    `regulars` are those who played enough of it to win a short game. By default everyone did.
    """
    if any(standing.won for standing in standings) or not has_ended(standings, settings):
        return
    if settings.ending == "first_out":
        crown_the_best(standings if regulars is None else regulars)
        return
    for standing in standings:
        standing.won = standing.status == "playing"


def crown_the_best(rivals: Sequence[Standing]) -> None:
    """Of those who are still in, everyone with the fewest letters wins."""
    left = [standing for standing in rivals if standing.status == "playing"]
    most = max((standing.lives for standing in left), default=0)
    for standing in left:
        standing.won = standing.lives == most
