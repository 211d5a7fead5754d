"""Who should have lost each race, and who did."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

ALLOWANCE_MS = 1000
CLEAR_MS = 50


@dataclass(frozen=True)
class Run:
    """One page's part in a race."""

    phone: str
    scripted_ms: float
    observed_ms: float | None  # From its screen to the touch. None: it never showed the signal.
    arrived_ms: float | None  # From the first signal to its grab. None: not before the verdict.
    counted_ms: int | None  # By the game.
    lost: bool

    @property
    def true_ms(self):
        return self.scripted_ms if self.observed_ms is None else self.observed_ms

    @property
    def lag_ms(self):
        """All of the wait that was not the person's: both ways, and drawing the signal."""
        return inf if self.arrived_ms is None else self.arrived_ms - self.true_ms


@dataclass(frozen=True)
class Race:
    runs: Sequence[Run]

    @property
    def slowest(self):
        return max(self.runs, key=lambda run: run.true_ms)

    @property
    def loser(self):
        return next(run for run in self.runs if run.lost)

    @property
    def last_to_arrive(self):
        return max(self.runs, key=lambda run: run.true_ms + run.lag_ms)

    @property
    def gap_ms(self):
        *_, second, last = sorted(run.true_ms for run in self.runs)
        return last - second

    @property
    def within_allowance(self):
        return all(run.lag_ms <= ALLOWANCE_MS for run in self.runs)

    @property
    def clear(self):
        """The races in which the wrong player must never lose."""
        return self.gap_ms > CLEAR_MS and self.within_allowance


JUDGES = {"Spoons": lambda race: race.loser, "Order of arrival": lambda race: race.last_to_arrive}
GROUPS = {
    "All": lambda race: True,
    f"Two slowest over {CLEAR_MS} ms apart, lag within the allowance": lambda race: race.clear,
    f"Two slowest within {CLEAR_MS} ms, lag within the allowance": (
        lambda race: race.within_allowance and not race.clear
    ),
    "Some lag over the allowance, or a grab missing": lambda race: not race.within_allowance,
}


def wrong(races, judge):
    return sum(judge(race) is not race.slowest for race in races)
