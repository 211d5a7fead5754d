"""The backups that are made unasked, before a restore or an upgrade changes a database for good."""

import glob
import logging
import os
import re
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from app.cli.backup_files import reason, write_backup
from app.cli.errors import CommandError
from app.cli.volume import goes_with_container
from app.storage.database import Database
from app.storage.errors import DATABASE_ERRORS
from app.storage.migrate import latest_version, migrate

log = logging.getLogger(__name__)


class NoCopy(CommandError):
    """The copy had nowhere to go."""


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
