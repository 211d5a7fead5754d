"""Refuses a PostgreSQL address that asks for a protection which the driver would not give.

Options have the meaning that psql gives them, and so do the variables that stand in for them.
"""

import os

from sqlalchemy import URL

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


def option(url: URL, name: str) -> str | None:
    """The address wins over the environment, and its last mention over earlier ones."""
    return url.normalized_query.get(name, [os.environ.get(_variable(name))])[-1] or None


def refuse_unmet_security(url: URL) -> None:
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
                raise ValueError(
                    f"{named(name)} would not be checked. Put sslmode=verify-full in the address"
                )


def _variable(name: str) -> str:
    return f"PG{name.replace('_', '').upper()}"
