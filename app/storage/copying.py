"""Copies every room from one database to another of the same version, while both are in use."""

from datetime import UTC, datetime

from sqlalchemy import MetaData, RowMapping, Table, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.storage.database import Database

BATCH = 2000


async def copy_rooms(source: Database, target: Database) -> int:
    """Replaces the target's rooms, all or nothing, and says how many there are now."""
    async with source.snapshot() as reader, target.exclusive() as writer:
        theirs, ours = await _tables(reader), await _tables(writer)
        rooms = ours["rooms"]
        if not target.is_sqlite:
            await writer.exec_driver_sql("LOCK TABLE rooms IN EXCLUSIVE MODE")
        latest = await writer.scalar(select(func.max(rooms.c.epoch))) or 0
        for table in reversed(ours.values()):
            await writer.execute(delete(table))
        for name, table in ours.items():
            async with reader.stream(select(theirs[name])) as found:
                async for batch in found.mappings().partitions(BATCH):
                    await writer.execute(insert(table), [_in_utc(row) for row in batch])
        # A running server finds that it has lost every room, and loads each afresh.
        fenced = await writer.execute(update(rooms).values(epoch=rooms.c.epoch + latest + 1))
        return fenced.rowcount


async def _tables(db: AsyncConnection) -> dict[str, Table]:
    """As they are, parents first. The models describe only the latest version."""
    metadata = MetaData()
    await db.run_sync(metadata.reflect)
    tables: dict[str, Table] = {}
    for table in metadata.sorted_tables:
        # Whatever else shares the database is left alone.
        parents = {key.column.table.name for key in table.foreign_keys}
        if table.name == "rooms" or parents & tables.keys():
            tables[table.name] = table
    return tables


def _in_utc(row: RowMapping) -> dict[str, object]:
    """SQLite keeps no time zone, and PostgreSQL's driver would assume the local one."""
    return {
        name: value.replace(tzinfo=UTC) if isinstance(value, datetime) else value
        for name, value in row.items()
    }
