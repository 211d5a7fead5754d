"""Writes a database's rooms to a SQLite file, by way of a draft that is thrown away if it fails."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from app.cli.database_errors import explain_database_errors
from app.cli.errors import CommandError
from app.storage.copying import BadValue, copy_out
from app.storage.database import Database
from app.storage.errors import DATABASE_ERRORS, cause_of, driver_error
from app.storage.migrate import migrate

_WRITE_FAILURES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC)


async def write_backup(database: Database, version: str, target: Path) -> int:
    """Returns the number of rooms. The file is made beside its target, and named once whole."""
    async with new_draft(target.parent) as draft:
        count = await fill(draft, database, version)
        _publish(Path(draft.place), target)
    return count


@asynccontextmanager
async def new_draft(parent: Path | None = None) -> AsyncIterator[Database]:
    with TemporaryDirectory(prefix="spoons-unfinished-", dir=parent) as folder:
        # In an address, these two characters would start an escape and the options.
        escaped = folder.replace("%", "%25").replace("?", "%3F")
        async with Database(f"sqlite:///{escaped}/backup.db") as database:
            yield database


async def fill(draft: Database, database: Database, version: str) -> int:
    """The database is only read, so a write that fails is not its fault."""
    await migrate(draft, version)
    try:
        return await copy_out(database, draft)
    except BadValue as table:
        raise CommandError(
            f"the table {table} in {database.place} has a value of the wrong kind. Correct it."
        ) from None
    except DATABASE_ERRORS as error:
        if is_failed_write(error):
            raise
        with explain_database_errors(database):
            raise


def is_failed_write(error: Exception) -> bool:
    return getattr(driver_error(error), "sqlite_errorcode", None) in _WRITE_FAILURES


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or cause_of(error)


def _publish(draft: Path, target: Path) -> None:
    draft.chmod(0o600)
    # This fails if the file exists by now. It might be the database, or the last good backup.
    target.touch(0o600, exist_ok=False)
    try:
        draft.replace(target)
    except OSError:
        target.unlink()
        raise
