"""Copies between PostgreSQL and a SQLite file. PostgreSQL converts the values, both ways."""

import sqlite3
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from sqlalchemy import Boolean, Column, DateTime, Float, Integer, Table
from sqlalchemy.ext.asyncio import AsyncConnection

from app.storage.copying.common import reflect
from app.storage.copying.swap import replace_tables
from app.storage.database import Database

ROWS_AT_ONCE = 5000


class _Conversion(NamedTuple):
    stored_as: str  # This is the PostgreSQL type that holds SQLite's value unchanged.
    to_sqlite: str
    from_sqlite: str


def _conversion(column: Column[Any]) -> _Conversion:
    name = f'"{column.name}"'
    match column.type:
        case Boolean():
            return _Conversion("integer", f"{name}::integer", f"{name}::boolean")
        case Integer():
            return _Conversion("bigint", name, name)
        case Float():
            return _Conversion("double precision", name, name)
        case DateTime():  # SQLite keeps times as text, in UTC but without saying so.
            text = f"to_char({name} AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI:SS.US')"
            return _Conversion("text", text, f"{name}::timestamp AT TIME ZONE 'UTC'")
        case _:
            its_type = column.type.compile()
            return _Conversion("text", f"{name}::text", f"{name}::{its_type}")


async def read(database: Database, file: sqlite3.Connection, tables: list[str]) -> None:
    async with database.snapshot() as db:
        # This comes before the first read. A restore that ended later would leave nothing to see.
        await db.exec_driver_sql("LOCK TABLE rooms IN ACCESS SHARE MODE")
        driver = await _driver(db)
        for table in await reflect(db, tables):
            values = ", ".join(_conversion(column).to_sqlite for column in table.c)
            names = ", ".join(f'"{column.name}"' for column in table.c)
            blanks = ", ".join("?" * len(table.c))
            async for batch in _batches(driver, f'SELECT {values} FROM "{table.name}"'):
                file.executemany(f'INSERT INTO "{table.name}" ({names}) VALUES ({blanks})', batch)


async def _batches(driver: Any, query: str) -> AsyncIterator[list[Any]]:
    await driver.execute(f"DECLARE backup NO SCROLL CURSOR FOR {query}")
    while batch := await driver.fetch(f"FETCH {ROWS_AT_ONCE} FROM backup"):
        yield batch
    await driver.execute("CLOSE backup")


async def replace(db: AsyncConnection, file: sqlite3.Connection, tables: list[str]) -> None:
    """Sends the rows to temporary tables first, which holds up no game."""
    driver = await _driver(db)
    fills = [await _stage(driver, file, table) for table in await reflect(db, tables)]
    await replace_tables(driver, tables, fills)


async def _stage(driver: Any, file: sqlite3.Connection, table: Table) -> str:
    """Copies a table as SQLite has it, and returns the statement that fills the real one."""
    staged = f"restored_{table.name}"
    conversions = {f'"{column.name}"': _conversion(column) for column in table.c}
    names = ", ".join(conversions)
    columns = ", ".join(f"{name} {each.stored_as}" for name, each in conversions.items())
    await driver.execute(f"CREATE TEMPORARY TABLE {staged} ({columns}) ON COMMIT DROP")
    records = file.execute(f'SELECT {names} FROM "{table.name}"')
    await driver.copy_records_to_table(staged, records=records)
    values = ", ".join(each.from_sqlite for each in conversions.values())
    return f'INSERT INTO "{table.name}" ({names}) SELECT {values} FROM {staged}'


async def _driver(db: AsyncConnection) -> Any:
    """Returns asyncpg's own connection, which is in the same transaction."""
    return (await db.get_raw_connection()).driver_connection
