"""Keeps a database of each kind as this version writes it, for later versions to upgrade.

Run it once for each new migration: .venv/bin/python -m tests.storage.snapshots
"""

import asyncio
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from app.storage.database import Database
from app.storage.migrate import migrate, version_of
from app.storage.store import SqlStore
from tests.storage.records import FULL, put
from tests.support.postgres import Postgres

FOLDER = Path(__file__).with_name("databases")


async def fill(url):
    async with Database(url) as database:
        await migrate(database)
        await put(SqlStore(database), FULL)
        return await version_of(database)


async def main(postgres):
    file = postgres.folder / "spoons.db"
    version = await fill(f"sqlite:///{file}")
    with closing(sqlite3.connect(file)) as db:
        (FOLDER / f"{version}.sqlite.sql").write_text("\n".join([*db.iterdump(), ""]))

    await postgres.start()
    await fill(url := await postgres.new_database())
    command = [postgres.programs / "pg_dump", "--inserts", "--no-owner", url]
    dump = subprocess.check_output(command, text=True)
    # Comments, and what only psql or only this release of PostgreSQL would understand.
    statements = re.sub(r"^(--.*|\\.*|SET .*|SELECT .*|)\n", "", dump, flags=re.MULTILINE)
    (FOLDER / f"{version}.postgresql.sql").write_text(statements)


if __name__ == "__main__":
    with closing(Postgres()) as own:
        asyncio.run(main(own))
