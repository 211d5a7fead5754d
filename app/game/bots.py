"""Bots. One is shown its own hand and the table's gestures, and nothing else."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from random import Random
from typing import Literal

from app.game.cards import HAND, JOKER, four_of

Level = Literal["easy", "normal", "hard"]


@dataclass(frozen=True, slots=True)
class Skill:
    think_ms: float
    notice_ms: float
    gullibility: float


SKILLS: dict[Level, Skill] = {
    "easy": Skill(think_ms=1500, notice_ms=2000, gullibility=0.2),
    "normal": Skill(think_ms=1050, notice_ms=1100, gullibility=0.12),
    "hard": Skill(think_ms=700, notice_ms=620, gullibility=0.05),
}
FEINTS_PER_PASS = 0.01


def reaction_ms(level: Level, rng: Random) -> float:
    return SKILLS[level].notice_ms * rng.lognormvariate(0, 0.3)


class Bot:
    def __init__(
        self, level: Level, lap: int, pace_s: float, rng: Random, prized: str | None = None
    ) -> None:
        """`lap` is about how many passes bring every loose card past it once."""
        self.pass_at = inf
        self.grab_at = inf
        self.lucky = False  # Its hand was on its way before the signal came.
        self._level = level
        self._rng = rng
        self._lap = lap
        self._prized = prized
        self._longest_think = pace_s * 450  # This is inside even a long pile's halved pace.
        self._gullibility = SKILLS[level].gullibility
        self._signal_at = inf
        self._thaws_at = 0.0
        self._best = 0
        self._patience = 0
        self._given_up = ""

    def see_hand(self, held: Sequence[str], now: float) -> None:
        if len(held) < HAND:
            self.pass_at = inf
        elif four_of(held):
            self._plan_grab(now + self._think())
        else:
            self.plan_pass(now)

    def see_signal(self, now: float) -> None:
        self._signal_at, planned = now, self.grab_at
        self._plan_grab(now + reaction_ms(self._level, self._rng))
        self.lucky = self.grab_at == planned

    def see_feint(self, now: float) -> None:
        if self._rng.random() < self._gullibility:
            self._plan_grab(now + reaction_ms(self._level, self._rng))
        self._gullibility /= 2  # Otherwise feinting again and again would win the game.

    def see_freeze(self, until: float) -> None:
        self._thaws_at = until

    def plan_pass(self, now: float) -> None:
        self.pass_at = now + self._think()

    def grab(self, now: float) -> float:
        """Returns its reaction time, as a phone would report it."""
        self.grab_at = inf
        return max(0.0, now - self._signal_at)

    def feints(self) -> bool:
        return self._rng.random() < FEINTS_PER_PASS

    def choose(self, held: Sequence[str]) -> str:
        """Picks the card to pass from a full hand, which is given oldest first."""
        held = [card for card in held if card != JOKER]
        # Of two ranks that it holds as many of, the first counted is the one that it keeps.
        counts = Counter(sorted((card[0] for card in held), key=lambda it: it != self._prized))
        if self._given_up not in counts:
            self._given_up = ""
            wanted, best = counts.most_common(1)[0]
            if best != self._best:
                self._best = best
                self._patience = self._rng.randint(self._lap, 2 * self._lap)
            self._patience -= 1
            if self._patience < 0:
                self._given_up, self._best = wanted, 0
        keeping = counts.most_common(1)[0][0] if self._best > 1 else ""

        def worth(card: str) -> tuple[bool, bool, int, bool]:
            rank = card[0]
            return rank != self._given_up, rank == keeping, counts[rank], rank == self._prized

        return min(held, key=worth)

    def _plan_grab(self, at: float) -> None:
        self.grab_at = min(self.grab_at, max(at, self._thaws_at))

    def _think(self) -> float:
        think = SKILLS[self._level].think_ms * self._rng.uniform(0.7, 1.3)
        return min(think, self._longest_think)
