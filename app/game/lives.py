"""Letters, going out and winning (rules 7, 9 and 30)."""

from collections.abc import Sequence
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

    def take_letter(self, settings: Settings) -> None:
        self._set_lives(self.lives - 1, settings)

    def give_letter_back(self, settings: Settings) -> None:
        self._set_lives(self.lives + 1, settings)

    def _set_lives(self, lives: int, settings: Settings) -> None:
        self.lives = lives
        self.letters = settings.word[: settings.lives - lives]
        self.status = "playing" if lives else "out"


def crown(standings: Sequence[Standing], settings: Settings) -> None:
    """Marks the winners, if the game has come to its end."""
    if any(standing.won for standing in standings):
        return
    left = [standing for standing in standings if standing.status == "playing"]
    short = settings.ending == "first_out"
    lost_it_all = any(s.status == "out" and not s.lives for s in standings)
    if len(left) < MIN_PLAYERS or (short and lost_it_all):
        most = max((standing.lives for standing in left), default=0)
        for standing in left:
            standing.won = not short or standing.lives == most
