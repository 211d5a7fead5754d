"""Each connection is an open file, and the system allows a process only so many of those."""

import logging
from contextlib import suppress
from math import inf

log = logging.getLogger(__name__)

# The fullest room needs two files for each phone. Those that only loaded the page can be displaced.
ENOUGH = 4000
# These are kept from connections, for the database and the server's other needs.
SPARE = 64

_limit = inf


def allow(connections: int) -> bool:
    return connections + SPARE <= _limit


def raise_limit() -> None:
    """Raises the soft limit on open files as far as the system allows."""
    global _limit
    try:
        import resource
    except ImportError:
        return  # Windows does not count sockets as files.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, yet refuses anything above a ceiling that varies by machine.
    wanted = 2**20 if hard == resource.RLIM_INFINITY else hard
    while wanted > soft >= 0:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
        wanted //= 2
    _limit = soft if soft >= 0 else inf
    if _limit < ENOUGH:
        log.warning(
            "Only %d files may be open, so a large party would be turned away. Raise the hard "
            "limit: see `ulimit -Hn`, or LimitNOFILE under systemd.",
            soft,
        )
