"""Sets up the log on standard error, as text or as one JSON object a line."""

import json
import logging
from asyncio import CancelledError
from datetime import UTC, datetime

from app.config import Config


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
