"""Keeps a failure that repeats from flooding the log.

A bug that every reconnecting phone runs into would otherwise write a traceback for each of them.
"""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from traceback import walk_tb

log = logging.getLogger(__name__)

ENDED_AFTER_S = 60


@dataclass(slots=True)
class _Failure:
    summary: str
    times: int = 0
    last_seen: float = 0


class Repeats(logging.Filter):
    """Lets the first of each failure through, and counts the rest until `report_ended` is due.

    A failure is a record with a traceback, or one logged with `extra={"may_repeat": True}`.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self._clock = clock
        self._failures: dict[object, _Failure] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if not (kind := _kind_of(record)):
            return True
        failure = self._failures.setdefault(kind, _Failure(record.getMessage().partition("\n")[0]))
        failure.times += 1
        failure.last_seen = self._clock()
        return failure.times == 1

    async def report_ended(self) -> None:
        for kind, failure in list(self._failures.items()):
            if self._clock() - failure.last_seen >= ENDED_AFTER_S:
                del self._failures[kind]
                if failure.times > 1:
                    log.warning(
                        "This has stopped, after %d times: %s", failure.times, failure.summary
                    )


def _kind_of(record: logging.LogRecord) -> object:
    """Two errors are of one kind if the same lines raised them, whichever room they were in."""
    if record.exc_info:
        error_type, _, traceback = record.exc_info
        return error_type, tuple((frame.f_code, line) for frame, line in walk_tb(traceback))
    return record.msg if getattr(record, "may_repeat", False) else None
