"""Reads a database's address as people paste it, and shows it without its password."""

import re
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from app.storage.security import refuse_unmet_security

_EXPECTED = "expected sqlite:///path/to/file.db or postgresql://user:password@host/name"
# Providers add these for other drivers. asyncpg would pass them to the server, which refuses them.
# Those that are about security get this far only with a value that asks for nothing.
_FOR_OTHER_DRIVERS = (
    *("channel_binding", "connect_timeout", "gssencmode", "tcp_user_timeout", "sslsni"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("fallback_application_name", "sslcompression", "load_balance_hosts"),
    *("requiressl", "sslcertmode"),
    *("pgbouncer", "connection_limit", "pool_timeout", "supa"),
)
# An @ in one of these options, as in `?user=ana@server`, does not end the password.
_OPTION_WITH_FREE_TEXT = re.compile(
    r"\?(\w+=[^&@]*&)*(user|password|passfile|host|application_name|options|ssl\w+)="
)


def parse_url(pasted: str) -> URL:
    """Raises ValueError with a message that repeats no value from what was pasted."""
    url = _read(pasted)
    if url.get_backend_name() == "postgresql":
        refuse_unmet_security(url)
    return url.difference_update_query(_FOR_OTHER_DRIVERS)


def place_of(url: URL) -> str:
    """Names the file, or the host and database, for a message."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return url.set(query={}).render_as_string(hide_password=True)


def _read(pasted: str) -> URL:
    scheme, _, rest = pasted.strip().partition("://")
    backend = scheme.partition("+")[0]
    try:
        if backend == "sqlite":
            return _sqlite_url(rest)
        if backend in ("postgres", "postgresql"):
            return _postgresql_url(rest)
    except (ArgumentError, ValueError):
        pass  # Their messages quote the address.
    raise ValueError(_EXPECTED)


def _sqlite_url(rest: str) -> URL:
    url = make_url(f"sqlite://{rest}")
    if url.database in (None, "", ":memory:") or url.host:
        raise ValueError
    return URL.create("sqlite+aiosqlite", database=url.database)


def _postgresql_url(rest: str) -> URL:
    """A password may hold any character, so it reaches to the last @ before the options."""
    options = _OPTION_WITH_FREE_TEXT.search(rest)
    at = rest.rfind("@", 0, options.start() if options else None)
    user, _, password = rest[: max(at, 0)].partition(":")
    # The empty user keeps SQLAlchemy from looking for one among the options.
    url = make_url(f"postgresql://:@{rest[at + 1 :].replace('@', '%40')}")
    (url.host or "").encode("idna")  # This refuses a name that could not be looked up.
    if url.port is not None and not 0 < url.port < 65536:
        raise ValueError
    if url.query.get("ssl") == "true":  # This is JDBC's way to say it, which psql accepts too.
        url = url.difference_update_query(["ssl"])
        url = url.update_query_dict({"sslmode": "require", **url.query})
    return URL.create(
        "postgresql",
        _unescape(user) or None,
        _unescape(password) or None,
        url.host,
        url.port,
        url.database,
        url.query,
    )


def _unescape(text: str) -> str:
    """`%40` means @, but the % in `100%beef` can only mean itself."""
    try:
        return unquote(text, errors="strict")
    except UnicodeDecodeError:
        return text
