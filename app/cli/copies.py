"""Writes a database's rooms to a SQLite file: when asked, and before a restore or an upgrade."""

import errno
import glob
import logging
import os
import re
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from app.cli.errors import CommandError, explain_database_errors, goes_with_container
from app.storage.copying import BadValue, copy_out
from app.storage.database import Database
from app.storage.errors import DATABASE_ERRORS, cause_of, driver_error
from app.storage.migrate import latest_version, migrate

log = logging.getLogger(__name__)

_WRITE_FAILURES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC)


class NoCopy(CommandError):
    """The copy had nowhere to go."""


async def write_backup(database: Database, version: str, target: Path) -> int:
    """Returns the number of rooms. The file is made beside its target, and named once whole."""
    if os.path.lexists(target):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
    async with new_draft(target.parent) as draft:
        await migrate(draft, version)
        try:
            rooms = await copy_out(database, draft)
        except BadValue as table:
            raise CommandError(
                f"the table {table} in {database.place} has a value of the wrong kind. Correct it."
            ) from None
        except DATABASE_ERRORS as error:
            if is_failed_write(error):  # The database is only read, so this is not its fault.
                raise
            with explain_database_errors(database):
                raise
        Path(draft.place).chmod(0o600)
        # This fails if the file exists by now. It might be the database, or the last good backup.
        target.touch(0o600, exist_ok=False)
        try:
            Path(draft.place).replace(target)
        except OSError:
            target.unlink()
            raise
    return rooms


@asynccontextmanager
async def new_draft(parent: Path | None = None) -> AsyncIterator[Database]:
    with TemporaryDirectory(prefix="spoons-unfinished-", dir=parent) as folder:
        # In an address, these two characters would start an escape and the options.
        escaped = folder.replace("%", "%25").replace("?", "%3F")
        async with Database(f"sqlite:///{escaped}/backup.db") as database:
            yield database


def is_failed_write(error: Exception) -> bool:
    return getattr(driver_error(error), "sqlite_errorcode", None) in _WRITE_FAILURES


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or cause_of(error)


async def keep_copy(database: Database, version: str, occasion: str) -> Path:
    """The caller must be holding up all writes, or the copy would miss the last of them."""
    start = _start_of_name(database, occasion)
    stamped = f"{start}{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    names = (Path(f"{stamped}_{n}.db" if n > 1 else f"{stamped}.db") for n in count(1))
    copy = next(name for name in names if not os.path.lexists(name))
    try:
        if goes_with_container(copy):
            raise OSError("it would be lost with this container")
        await write_backup(database, version, copy)
    except DATABASE_ERRORS as error:
        cure = (
            "Make sure that the folder is writable and has room"
            if database.is_sqlite
            else "Run this in a writable folder with room, on a mounted disk or on another machine"
        )
        raise NoCopy(
            f"cannot keep a copy of the rooms in {copy.parent} before the {occasion}: "
            f"{reason(error)}. {cure}."
        ) from None
    return copy


async def upgrade(database: Database) -> None:
    """Migrates the database. Only the copy from before its latest upgrade is kept."""

    async def keep(version: str) -> None:
        formats = f"Upgrading the database from format {version} to {latest_version()}."
        start = _start_of_name(database, "upgrade")
        earlier = list(start.parent.glob(f"{glob.escape(start.name)}????-??-??-*.db"))
        try:
            copy = await keep_copy(database, version, "upgrade")
        except NoCopy as error:
            if database.is_sqlite:
                raise
            # A server on PostgreSQL needs no disk, and on some platforms it cannot be given one.
            log.warning("%s There is no copy of it as it was: %s", formats, error)
        else:
            log.warning("%s A copy of it as it was is kept in %s", formats, copy)
            for file in earlier:
                file.unlink(missing_ok=True)

    await migrate(database, before_upgrade=keep)


def _start_of_name(database: Database, occasion: str) -> Path:
    if database.is_sqlite:
        start = Path(database.place).resolve().with_suffix("")
    else:
        start = Path.cwd() / re.sub(r"\W", "-", f"postgresql-{database.url.database or 'spoons'}")
    return Path(f"{start}.before-{occasion}-")
