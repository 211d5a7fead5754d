"""The last step of a restore into PostgreSQL, which puts the new rows in place of the old.

All of it is one transaction. Keys are added after the rows, because checking a key once for a whole
table is several times quicker than checking each new row.
"""

from typing import Any

from app.storage.copying.common import LATEST_EPOCH, RAISE_EPOCHS

_SCHEMA = "spoons_restore"
_TABLES = "$1::text[]::regclass[]"
_LOCK_OUT_GAMES = "LOCK TABLE rooms"  # Every write starts with this table.

_HOME = "SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = 'rooms'::regclass"
# Foreign keys come last, because they depend on the others.
_KEYS = f"""
    SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid)
    FROM pg_constraint WHERE conrelid = ANY({_TABLES}) AND contype IN ('p', 'u', 'f')
    ORDER BY contype DESC
"""
_OTHER_INDEXES = f"""
    SELECT pg_get_indexdef(indexrelid, 0, true) FROM pg_index
    WHERE indrelid = ANY({_TABLES}) AND indexrelid NOT IN (SELECT conindid FROM pg_constraint)
"""
# A new table would lose what an operator has attached to the old: a grant, a view, a trigger.
_CAN_BE_SWAPPED = f"""
    SELECT has_database_privilege(current_database(), 'CREATE') AND NOT EXISTS (
        SELECT FROM pg_class WHERE oid = ANY({_TABLES})
        AND (pg_get_userbyid(relowner) <> current_user OR relacl IS NOT NULL OR relrowsecurity)
    ) AND NOT EXISTS (
        SELECT FROM pg_attribute WHERE attrelid = ANY({_TABLES}) AND attacl IS NOT NULL
    ) AND NOT EXISTS (
        SELECT FROM pg_depend WHERE refobjid = ANY({_TABLES})
        AND classid <> ALL('{{pg_class, pg_type, pg_constraint, pg_attrdef}}'::regclass[])
    )
"""


async def replace_tables(driver: Any, tables: list[str], fills: list[str]) -> None:
    """`driver` is asyncpg's connection, and `fills` are the statements that insert the rows."""
    replace = _swap if await driver.fetchval(_CAN_BE_SWAPPED, tables) else _refill
    latest = await replace(driver, tables, fills, await driver.fetch(_KEYS, tables))
    await driver.execute(RAISE_EPOCHS.format(latest=latest))


async def _swap(driver: Any, tables: list[str], fills: list[str], keys: list[Any]) -> Any:
    """Builds new tables beside the old, while games go on. Returns the old rooms' latest epoch."""
    indexes = [definition for (definition,) in await driver.fetch(_OTHER_INDEXES, tables)]
    home = await driver.fetchval(_HOME)
    await driver.execute(f"CREATE SCHEMA {_SCHEMA}; SET LOCAL search_path = {_SCHEMA}")
    for table in tables:
        like = f"LIKE {home}.{table} INCLUDING ALL EXCLUDING INDEXES"
        await driver.execute(f"CREATE TABLE {table} ({like})")
    await driver.execute("; ".join([*fills, *indexes, *_adding(keys)]))

    await driver.execute(f"SET LOCAL search_path = {home}; {_LOCK_OUT_GAMES}")
    latest = await driver.fetchval(LATEST_EPOCH)
    moves = [f"ALTER TABLE {_SCHEMA}.{table} SET SCHEMA {home}" for table in tables]
    await driver.execute(
        "; ".join([f"DROP TABLE {', '.join(tables)}", *moves, f"DROP SCHEMA {_SCHEMA}"])
    )
    return latest


async def _refill(driver: Any, tables: list[str], fills: list[str], keys: list[Any]) -> Any:
    """Empties and fills the tables themselves, while games wait. Returns the same as `_swap`."""
    await driver.execute(_LOCK_OUT_GAMES)
    latest = await driver.fetchval(LATEST_EPOCH)
    drops = [f"ALTER TABLE {table} DROP CONSTRAINT {name}" for table, name, _ in reversed(keys)]
    await driver.execute(
        "; ".join([*drops, f"TRUNCATE {', '.join(tables)}", *fills, *_adding(keys)])
    )
    return latest


def _adding(keys: list[Any]) -> list[str]:
    return [f"ALTER TABLE {table} ADD CONSTRAINT {name} {rule}" for table, name, rule in keys]
