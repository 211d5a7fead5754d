"""Brings the database up to this version. Safe when several processes start at once."""

import asyncio

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from app.folders import MIGRATIONS
from app.storage.database import Database

_LOCK = 0x53504F4F4E53  # Any number that every process agrees on.
_TRIES = 10


class NewerDatabase(Exception):
    """It was written by a later version."""


async def migrate(database: Database) -> None:
    for tries_left in reversed(range(_TRIES)):
        try:
            await _migrate(database)
            break
        except OperationalError as error:
            if not tries_left or "locked" not in str(error.orig):
                raise
            await asyncio.sleep(0.2)


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


async def _migrate(database: Database) -> None:
    async with database.engine.connect() as db:
        if database.is_sqlite:
            # Altering a table rebuilds it, which would otherwise cascade to the rows under it.
            await db.exec_driver_sql("PRAGMA foreign_keys = OFF")
            await db.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            await db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")
            await db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
        await db.run_sync(_upgrade)
        await db.commit()
        if database.is_sqlite:
            await db.exec_driver_sql("PRAGMA foreign_keys = ON")
            await db.exec_driver_sql("PRAGMA journal_mode = WAL")


def _upgrade(connection: Connection) -> None:
    config = alembic_config(connection)
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in known:
        raise NewerDatabase(current)
    command.upgrade(config, "head")
