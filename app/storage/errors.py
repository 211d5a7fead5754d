"""Turns what a database's driver raises into a cause and a cure that an operator can act on."""

import sqlite3

from asyncpg import InterfaceError, InternalClientError, PostgresError
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from app.storage.address import place_of

_ASYNCPG_ERRORS = (PostgresError, InterfaceError, InternalClientError)
DATABASE_ERRORS = (DBAPIError, PoolTimeout, sqlite3.Error, *_ASYNCPG_ERRORS, OSError)

_FREE_SPACE = "Free some space on its disk"
_RESTORE = "Move it away and restore a backup"
_DROP_VIEW = "Drop the view that was added on that table, which this version replaces"
_CHECK_PASSWORD = "Check the user and the password, in which % is written as %25"
# The drivers' exception classes do not tell these apart, so words in the message choose the cure.
_CURES = {
    "authentication": _CHECK_PASSWORD,
    'role "': _CHECK_PASSWORD,
    "no such user": _CHECK_PASSWORD,
    "certificate verify failed": "Check the host's name, and give its authority's sslrootcert",
    "is locked": "Close the program that is holding it",
    "not a database": _RESTORE,
    "malformed": _RESTORE,
    "error in view": _DROP_VIEW,
    "other objects depend": _DROP_VIEW,
    "no such table": _RESTORE,
    "disk is full": _FREE_SPACE,
    "No space left": _FREE_SPACE,
    "disk I/O error": "Check that its disk works, and is not full or over a quota",
    "already exists": "Give Spoons an empty database of its own",
    "permission denied": "Make this user its owner",
    "must be owner": "Make this user its owner",
    "does not exist": "Create it",
    "too many": "Allow five connections for each Spoons process",
    "unsupported startup parameter": "The pooler (PgBouncer) refuses that option: leave it out",
    "statement pooling": "Set the pooler's (PgBouncer's) pool_mode to session or transaction",
    "no such database": "List it under [databases] in the pooler's (PgBouncer's) settings",
    "max_client_conn": "Raise that limit in the pooler's (PgBouncer's) settings",
}


class FileError(OSError):
    """A fault in SQLite's files that SQLite itself would not notice."""

    def __init__(self, cause: str, cure: str) -> None:
        super().__init__(cause)
        self.cure = cure


class LogGone(FileError):
    """The `-wal` was deleted, so what it held is only in the files that this process has open."""


def diagnose(error: Exception, url: URL) -> str:
    return f"cannot use the database at {place_of(url)}: {cause_of(error)}. {cure_for(error, url)}."


def cure_for(error: Exception, url: URL) -> str:
    if isinstance(error, FileError):
        return error.cure
    usual = (
        "Make sure that its folder exists and that both are writable"
        if url.get_backend_name() == "sqlite"
        else "Make sure that it is running and writable"
    )
    cure = next((cure for sign, cure in _CURES.items() if sign in cause_of(error)), usual)
    return f"{cure}, or change SPOONS_DATABASE_URL"


def driver_error(error: Exception) -> BaseException:
    """SQLAlchemy wraps the driver's error in one whose message quotes the SQL."""
    return error.orig if isinstance(error, DBAPIError) and error.orig else error


def cause_of(error: Exception) -> str:
    return str(driver_error(error)).partition("\n")[0].rstrip(".") or "it did not answer in time"
