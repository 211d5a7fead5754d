"""Brings the database up to this version. Safe when several processes start at once."""

import asyncio
import os

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from app import MIGRATIONS
from app.storage.database import Database

_TRIES = 5


class NewerDatabase(Exception):
    """It was written by a later version."""


async def migrate(database: Database, to: str = "head") -> None:
    # SQLite would say so too, but leave read-only files of its own that outlast the cure.
    file = database.place
    if database.is_sqlite and os.access(file, os.F_OK) and not os.access(file, os.W_OK):
        raise PermissionError("it is read-only")
    for tries_left in reversed(range(_TRIES)):
        try:
            await _migrate(database, to)
            break
        except OperationalError as error:
            if not tries_left or "locked" not in str(error.orig):
                raise
            await asyncio.sleep(0.2)


async def version_of(database: Database) -> str | None:
    async with database.snapshot() as db:
        return await db.run_sync(_version)


def latest_version() -> str | None:
    return ScriptDirectory(str(MIGRATIONS)).get_current_head()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


async def _migrate(database: Database, to: str) -> None:
    async with database.exclusive() as db:
        await db.run_sync(_version)
        await db.run_sync(lambda connection: command.upgrade(alembic_config(connection), to))
        # A database that cannot be written says so now, and not at the first game.
        await db.exec_driver_sql("DELETE FROM alembic_version WHERE version_num IS NULL")
    if database.is_sqlite:
        async with database.engine.connect() as db:
            await db.exec_driver_sql("PRAGMA journal_mode = WAL")


def _version(connection: Connection) -> str | None:
    scripts = ScriptDirectory.from_config(alembic_config(connection)).walk_revisions()
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in {script.revision for script in scripts}:
        raise NewerDatabase(current)
    return current
