"""Reads a database's address as people paste it, and shows it without its password.

PostgreSQL's options have the meaning that psql gives them, and so do the variables that stand in
for them. An address that asks for a protection which the driver would not give is refused.
"""

import os
import re
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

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
_VERIFY = (
    "To verify the server, put sslmode=verify-full&sslrootcert=system in the address, "
    "or give your provider's certificate file in place of system"
)
# Each of these has the values that ask for nothing, and the cure for any other value.
_LACKING = {
    "channel_binding": (("disable", "prefer"), _VERIFY),
    "gssencmode": (("disable", "prefer"), _VERIFY),
    "require_auth": ((), _VERIFY),
    "requiressl": (("0",), _VERIFY),
    "requirepeer": ((), "Keep the socket in a folder that only PostgreSQL can write to"),
    "sslcrldir": ((), "Join its lists into one file, and name that with sslcrl"),
    "sslcertmode": (("allow",), "Name the certificate to send, if any, with sslcert"),
    "sslsni": (("1",), "The host's name is always sent"),
    "service": ((), "Put that service's settings in the address"),
}
# asyncpg applies these only to a TLS context that it makes itself.
_TLS_DETAILS = (
    *("sslcert", "sslkey", "sslpassword", "sslcrl"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
)
_KNOWN = (*_LACKING, *_TLS_DETAILS, "sslmode", "sslrootcert", "sslnegotiation", "sslcompression")


def parse_url(pasted: str) -> URL:
    """Raises ValueError with a message that repeats no value from what was pasted."""
    url = _read(pasted)
    if url.get_backend_name() == "postgresql":
        _refuse_unmet_security(url)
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
    return url._replace(username=_unescape(user) or None, password=_unescape(password) or None)


def _unescape(text: str) -> str:
    """`%40` means @, but the % in `100%beef` can only mean itself."""
    try:
        return unquote(text, errors="strict")
    except UnicodeDecodeError:
        return text


def option(url: URL, name: str) -> str | None:
    """The address wins over the environment, and its last mention over earlier ones."""
    return url.normalized_query.get(name, [os.environ.get(_variable(name))])[-1] or None


def _refuse_unmet_security(url: URL) -> None:
    """Raises ValueError before anything is sent, since the first thing sent may be the password."""

    def named(name: str) -> str:
        return name if name in url.query else f"{_variable(name)} (in the environment)"

    for name, (harmless, cure) in _LACKING.items():
        if option(url, name) not in (None, *harmless):
            raise ValueError(f"Spoons cannot do what {named(name)} asks, so take it out. {cure}")
    for name in url.query:
        if name.lower().startswith("ssl") and name not in _KNOWN:
            raise ValueError(f"Spoons does not know the option {name}, so take it out. {_VERIFY}")

    mode, root = option(url, "sslmode"), option(url, "sslrootcert")
    if root == "system":
        for name in _TLS_DETAILS:
            if option(url, name):
                raise ValueError(
                    f"{named(name)} does not work with sslrootcert=system. Use sslmode=verify-full "
                    "and a file of certificates, such as /etc/ssl/certs/ca-certificates.crt"
                )
    elif mode not in ("disable", "verify-ca", "verify-full") and not (mode == "require" and root):
        for name in ("sslrootcert", "sslcrl"):
            if option(url, name):
                cure = "Put sslmode=verify-full in the address"
                raise ValueError(f"{named(name)} would not be checked. {cure}")


def _variable(name: str) -> str:
    return f"PG{name.replace('_', '').upper()}"
