"""How long things take, and the clock that notices when people have stopped playing."""

from dataclasses import dataclass
from math import inf

IDLE_MS = 60_000


@dataclass(frozen=True, slots=True)
class Timing:
    countdown_ms: float = 3000
    result_ms: float = 5000
    away_wait_ms: float = 20_000
    allowance_ms: float = 1000
    sleep_after_ms: float = 3_600_000


class IdleClock:
    """Counts the playing time since a person last did anything.

    It stops between rounds and carries on in the next. Otherwise quick bots could run someone who
    has put their phone down out of the game.
    """

    def __init__(self) -> None:
        self.due_at = inf
        self._left: float = IDLE_MS

    def reset(self, now: float) -> None:
        self._left = IDLE_MS
        if self.due_at < inf:
            self.due_at = now + IDLE_MS

    def run(self, running: bool, now: float) -> None:
        if running and self.due_at == inf:
            self.due_at = now + self._left
        elif not running and self.due_at < inf:
            self._left, self.due_at = max(0, self.due_at - now), inf
