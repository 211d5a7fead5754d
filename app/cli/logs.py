"""Sets up the log on standard error, as text or as one JSON object a line."""

import json
import logging
import time
from asyncio import CancelledError
from collections.abc import Callable
from datetime import UTC, datetime
from traceback import walk_tb

from app.config import Config

log = logging.getLogger(__name__)

ENDED_AFTER_S = 60


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return json.dumps(entry)


class Repeats(logging.Filter):
    """Lets the first of each failure through, and counts the rest until `report_ended` is due.

    A bug that every reconnecting phone runs into would otherwise write a traceback for each.
    A failure is a record with a traceback, or one logged with `extra={"may_repeat": True}`.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self._clock = clock
        # Each kind of failure has its first line, its count, and when it was last seen.
        self._failures: dict[object, tuple[str, int, float]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if not (kind := _kind_of(record)):
            return True
        summary, times, _ = self._failures.get(kind) or (record.getMessage().split("\n")[0], 0, 0)
        self._failures[kind] = summary, times + 1, self._clock()
        return not times

    async def report_ended(self) -> None:
        for kind, (summary, times, last_seen) in list(self._failures.items()):
            if self._clock() - last_seen >= ENDED_AFTER_S:
                del self._failures[kind]
                if times > 1:
                    log.warning("This has stopped, after %d times: %s", times, summary)


def set_up(config: Config, *, serving: bool) -> None:
    handler = logging.StreamHandler()
    text = logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    handler.setFormatter(JsonLines() if config.log_format == "json" else text)
    level = logging.getLevelNamesMapping()[config.log_level.upper()]
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("app").setLevel(level)
    logging.getLogger("uvicorn.error").addFilter(_is_worth_logging)
    # The first two log what clients send, tokens included. The pool logs a traceback for each
    # connection that it loses, which the failed write has reported in a line.
    for chatty in ("engineio", "socketio", "sqlalchemy.pool"):
        logging.getLogger(chatty).setLevel(logging.CRITICAL)
    # The other commands end with a line about the database's failure, and need no log of it.
    logging.getLogger("app.storage.health").disabled = not serving


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """uvicorn logs each request that it cuts short to stop, and junk that could fill a disk."""
    cut_short = record.exc_info and record.exc_info[0] is CancelledError
    junk = ("Invalid UTF-8 sequence", "Invalid HTTP request", "Unsupported upgrade request")
    return not (cut_short or record.getMessage().startswith(junk))


def _kind_of(record: logging.LogRecord) -> object:
    """Two errors are of one kind if the same lines raised them, whichever room they were in."""
    if record.exc_info:
        error_type, _, traceback = record.exc_info
        return error_type, tuple((frame.f_code, line) for frame, line in walk_tb(traceback))
    return record.msg if getattr(record, "may_repeat", False) else None
