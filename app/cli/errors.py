"""What the command says when it cannot go on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.live.ports import StoreUnavailable
from app.storage.database import Database
from app.storage.errors import DATABASE_ERRORS, diagnose
from app.storage.migrate import NewerDatabase, version_of


class CommandError(Exception):
    """Ends the command with one line, which names the cause and the cure, and no traceback."""


@contextmanager
def explain_database_errors(database: Database) -> Iterator[None]:
    try:
        yield
    except NewerDatabase:
        raise CommandError(
            f"the database at {database.place} is from a newer version. Upgrade Spoons, "
            "or point SPOONS_DATABASE_URL at a backup from this version."
        ) from None
    except StoreUnavailable as error:
        raise CommandError(str(error)) from None
    except DATABASE_ERRORS as error:
        raise CommandError(diagnose(error, database.url)) from None


async def require_game(database: Database) -> str:
    """Returns the database's version, and never makes a database where there is none."""
    with explain_database_errors(database):
        # Opening a SQLite file that is not there would make one.
        missing = database.is_sqlite and not Path(database.place).exists()
        if missing or not (version := await version_of(database)):
            raise CommandError(
                f"there is no game in {database.place}. "
                "Run this in the server's folder, with its SPOONS_DATABASE_URL."
            )
    return version
