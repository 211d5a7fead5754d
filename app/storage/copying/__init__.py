"""Copies every room between a database that is in use and a backup, which is a SQLite file.

Both must be of the same version, but it may be any version: tables and columns are taken from the
backup as it is, never from the models. Rows go in bulk and without SQLAlchemy, which would take
several times as long over them.
"""

import sqlite3
from contextlib import closing

from app.storage.copying import postgresql, sqlite
from app.storage.copying.common import reflect
from app.storage.database import Database
from app.storage.sqlite import Sqlite


async def copy_out(database: Database, backup: Database) -> int:
    """Fills a backup whose tables are empty, and returns the number of rooms."""
    tables = await _tables(backup)
    await backup.close()
    with closing(sqlite3.connect(backup.place, uri=True)) as file:
        # A backup that fails is thrown away, so it needs no journal.
        file.execute("PRAGMA journal_mode = OFF")
        if isinstance(database.backend, Sqlite):
            sqlite.read(database.backend.files, file, tables)
        else:
            await postgresql.read(database, file, tables)
        file.commit()
        return _count_rooms(file)


async def copy_in(backup: Database, database: Database) -> int:
    """Replaces every room, all or nothing, and returns the number of rooms."""
    tables = await _tables(backup)
    await backup.close()
    with closing(sqlite3.connect(backup.place)) as file:
        if database.is_sqlite:
            sqlite.replace(database.place, backup.place, tables)
        else:
            async with database.exclusive() as db:
                await postgresql.replace(db, file, tables)
        return _count_rooms(file)


async def _tables(backup: Database) -> list[str]:
    """Lists `rooms` and the tables that depend on it, parents first. Others are left alone."""
    tables: list[str] = []
    async with backup.snapshot() as db:
        for table in await reflect(db):
            parents = {key.column.table.name for key in table.foreign_keys}
            if table.name == "rooms" or parents.intersection(tables):
                tables.append(table.name)
    return tables


def _count_rooms(file: sqlite3.Connection) -> int:
    return int(file.execute("SELECT count(*) FROM main.rooms").fetchone()[0])
