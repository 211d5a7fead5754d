"""What the command says when it cannot go on: one line that names the cause and the cure."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from app.storage.database import TROUBLE, Database, cause_of
from app.storage.migrate import NewerDatabase

# By a word of the driver's message, since its exceptions do not tell these apart.
_CURES = {
    "locked": "Close the program that is holding it",
    "not a database": "Move it away and restore a backup",
    "malformed": "Move it away and restore a backup",
    "full": "Free some space on its disk",
    "already exists": "Give Spoons an empty database of its own",
    "permission denied for": "Make this user its owner",
    "does not exist": "Create it",
    "authentication": "Check the user and the password",
}


class Complaint(Exception):
    pass


@contextmanager
def about_database(database: Database) -> Iterator[None]:
    try:
        yield
    except NewerDatabase:
        raise Complaint(
            f"the database at {database.place} is from a newer version. Upgrade Spoons, "
            "or point SPOONS_DATABASE_URL at a backup from this version."
        ) from None
    except TROUBLE as error:
        cause = cause_of(error)
        usual = (
            "Make sure that its folder exists and that both are writable"
            if database.is_sqlite
            else "Make sure that it is running and writable"
        )
        cure = next((cure for sign, cure in _CURES.items() if sign in cause), usual)
        raise Complaint(
            f"cannot use the database at {database.place}: {cause}. "
            f"{cure}, or change SPOONS_DATABASE_URL."
        ) from None


@contextmanager
def about_port(host: str, port: int, option: str) -> Iterator[None]:
    try:
        yield
    except (OSError, OverflowError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Complaint(f"port {port} is in use. Choose another with {option}.") from None
        raise Complaint(
            f"cannot listen on {host} port {port}: {error}. Check --host and {option}."
        ) from None
