"""Brings the database up to this version. Safe when several processes start at once."""

import asyncio
from collections.abc import Awaitable, Callable

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection

from app import MIGRATIONS
from app.storage.database import Database

# It is given the old version, and runs while nobody can write. If it raises, nothing is migrated.
BeforeUpgrade = Callable[[str], Awaitable[None]]

_TRIES = 5


class NewerDatabase(Exception):
    """It was written by a later version."""


async def migrate(
    database: Database, to: str = "head", before_upgrade: BeforeUpgrade | None = None
) -> None:
    database.refuse_read_only()
    for tries_left in reversed(range(_TRIES)):
        try:
            await _migrate(database, to, before_upgrade)
            break
        except OperationalError as error:
            if not tries_left or "locked" not in str(error.orig):
                raise
            await asyncio.sleep(0.2)


async def hold_writes(db: AsyncConnection) -> str | None:
    """Makes writes to rooms wait for this exclusive transaction, and returns the version."""
    version = await db.run_sync(_version)
    if version and db.dialect.name == "postgresql":  # On SQLite they are waiting already.
        # Every write to a room starts with this table. The lock lets reads go on.
        await db.exec_driver_sql("LOCK TABLE rooms IN EXCLUSIVE MODE")
    return version


async def run_migrations(db: AsyncConnection, to: str = "head") -> None:
    await db.run_sync(lambda connection: command.upgrade(alembic_config(connection), to))


async def version_of(database: Database) -> str | None:
    async with database.snapshot() as db:
        return await db.run_sync(_version)


def latest_version() -> str | None:
    return ScriptDirectory(str(MIGRATIONS)).get_current_head()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


async def _migrate(database: Database, to: str, before_upgrade: BeforeUpgrade | None) -> None:
    async with database.exclusive() as db:
        version = await db.run_sync(_version)
        if before_upgrade and version and version != latest_version():
            await hold_writes(db)
            await before_upgrade(version)
        await run_migrations(db, to)
        # A database that cannot be written says so now, and not at the first game.
        await db.exec_driver_sql("DELETE FROM alembic_version WHERE version_num IS NULL")
    if database.is_sqlite:
        async with database.engine.connect() as db:
            await db.exec_driver_sql("PRAGMA journal_mode = WAL")


def _version(connection: Connection) -> str | None:
    scripts = ScriptDirectory(str(MIGRATIONS)).walk_revisions()
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in {script.revision for script in scripts}:
        raise NewerDatabase(current)
    return current
