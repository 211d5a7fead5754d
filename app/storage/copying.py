"""Copies every room between a database that is in use and a backup, which is a SQLite file.

Both must be of the same version, but it may be any version: tables and columns are taken from the
backup as it is. Only a restore, which has upgraded both, can go by `tables.py`.
"""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from app.storage.database import Database
from app.storage.tables import ROOMS, UtcTime

ROWS_AT_ONCE = 1000


class BadValue(Exception):
    """A table of the source has a value of the wrong kind, which SQLite does not prevent."""


async def copy_out(database: Database, backup: Database) -> int:
    """Fills a backup whose tables are empty, and returns the number of rooms."""
    async with database.snapshot() as source, backup.engine.begin() as target:
        # The file must be whole without a log beside it, and one that fails is thrown away.
        await target.exec_driver_sql("PRAGMA journal_mode = OFF")
        await target.exec_driver_sql("PRAGMA foreign_keys = OFF")
        count = await _copy(await _tables(target), source, target)
    await backup.close()
    return count


async def replace_rooms(backup: Database, target: AsyncConnection) -> int:
    """Returns the number of rooms. The target's transaction must be holding up other writes."""
    async with backup.snapshot() as source:
        latest = (await target.exec_driver_sql("SELECT max(epoch) FROM rooms")).scalar() or 0
        tables = await _tables(source)
        for table in reversed(tables):
            await target.execute(table.delete())
        count = await _copy(tables, source, target)
    # A running server now loads each room afresh, and those of an old backup do not expire at once.
    afresh = sa.update(ROOMS).values(epoch=ROOMS.c.epoch + latest + 1, used_at=datetime.now(UTC))
    await target.execute(afresh)
    return count


def count_rooms(db: sa.Connection) -> int:
    return int(db.exec_driver_sql("SELECT count(*) FROM rooms").scalar_one())


async def _tables(backup: AsyncConnection) -> list[sa.Table]:
    """Lists `rooms` and the tables that depend on it, parents first. Others are left alone."""
    metadata = sa.MetaData()
    await backup.run_sync(metadata.reflect)
    tables: list[sa.Table] = []
    for table in metadata.sorted_tables:
        if table.name == "rooms" or any(key.column.table in tables for key in table.foreign_keys):
            tables.append(table)
    return tables


async def _copy(tables: list[sa.Table], source: AsyncConnection, target: AsyncConnection) -> int:
    for table in tables:
        values, columns = zip(*map(_read_and_written_as, table.c), strict=True)
        insert, names = sa.table(table.name, *columns).insert(), table.c.keys()
        try:
            async with source.stream(sa.select(*values)) as rows:
                async for batch in rows.partitions(ROWS_AT_ONCE):
                    await target.execute(insert, [dict(zip(names, r, strict=True)) for r in batch])
        except (TypeError, ValueError) as error:
            raise BadValue(table.name) from error
    return await target.run_sync(count_rooms)


def _read_and_written_as(column: sa.Column[Any]) -> tuple[Any, Any]:
    if isinstance(column.type, sa.JSON):  # It goes as text, so it arrives exactly as it was.
        return column.cast(sa.Text), sa.column(column.name)
    is_time = isinstance(column.type, sa.DateTime)
    return column, sa.column(column.name, UtcTime if is_time else column.type)
