"""Remembers whether the database is well, and logs each outage once and then its end."""

import logging
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

# The server tries a write this often, so that it notices trouble even while nobody plays.
CHECK_EVERY_S = 5
# An outage ends only after this long without a failure, which is longer than a check or a retry
# takes to come round. So a fault that spares some writes, such as a nearly full disk, is
# one outage.
CALM_S = 7


class Health:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.problem: str | None = None
        self._clock = clock
        self._logged: set[tuple[str, str]] = set()
        self._first_failure = self._last_failure = 0.0

    def failed(self, action: str, problem: str, cure: str) -> None:
        """Within one outage, a failure is news only if it calls for another cure."""
        self._last_failure = self._clock()
        if not self.problem:
            self._first_failure = self._last_failure
        self.problem = problem
        if (action, cure) not in self._logged:
            self._logged.add((action, cure))
            log.error("A %s failed: %s", action, problem)

    def wrote(self) -> None:
        """Only a write can end an outage, because a full disk can still be read."""
        if self.problem and self._clock() - self._last_failure >= CALM_S:
            lasted_s = self._last_failure - self._first_failure
            log.warning("The database works again. It failed for about %.0f s.", max(lasted_s, 1))
            self.problem = None
            self._logged.clear()
