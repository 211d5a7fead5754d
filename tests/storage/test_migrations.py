import asyncio
import shutil

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from app import MIGRATIONS
from app.storage import migrate as migrating
from app.storage.database import Database
from app.storage.migrate import migrate, version_of
from app.storage.tables import METADATA
from tests.storage.records import FULL, get, put
from tests.support.postgres import query

VERSIONS = [script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()]


@pytest.fixture
def next_migration(tmp_path, monkeypatch):
    """Adds a migration with these lines to a copy of the real ones."""

    def add(*lines):
        folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
        heading = f"from alembic import op\nrevision, down_revision = 'next', '{VERSIONS[0]}'\n"
        (folder / "versions/next.py").write_text(
            "\n    ".join([f"{heading}def upgrade():", *lines])
        )
        monkeypatch.setattr(migrating, "MIGRATIONS", folder)

    return add


async def test_the_migrations_make_the_tables_that_the_code_describes(database):
    async with database.snapshot() as db:
        differences = await db.run_sync(
            lambda connection: compare_metadata(MigrationContext.configure(connection), METADATA)
        )
    assert differences == []


async def test_a_migration_that_fails_leaves_the_database_as_it_was(
    database, store, next_migration
):
    await put(store, FULL)
    next_migration("op.drop_table('people')", "1 / 0")
    with pytest.raises(ZeroDivisionError):
        await migrate(database)
    assert await version_of(database) == VERSIONS[0]
    assert await get(store, FULL.code) == FULL


async def test_a_migration_that_rebuilds_the_rooms_keeps_their_people(
    database, store, next_migration
):
    await put(store, FULL)
    next_migration(
        "with op.batch_alter_table('rooms') as rooms:",
        "    rooms.alter_column('language', nullable=True)",
    )
    await migrate(database)
    assert await version_of(database) == "next"
    assert await get(store, FULL.code) == FULL


async def test_processes_that_start_at_once_on_an_empty_database_all_serve(database_url, serve):
    servers = await asyncio.gather(*(serve(database_url=database_url) for _ in range(2)))
    codes = {(await server.new_room(),) for server in servers}
    assert set(await query(database_url, "SELECT code FROM rooms")) == codes
    assert await query(database_url, "SELECT * FROM alembic_version") == [(VERSIONS[0],)]


async def test_a_migration_waits_for_one_that_is_under_way(database_url):
    async with Database(database_url) as first, Database(database_url) as second:
        async with first.exclusive() as db:
            waiting = asyncio.create_task(migrate(second))
            await asyncio.wait([waiting], timeout=0.5)
            assert not waiting.done()
            await db.run_sync(lambda it: command.upgrade(migrating.alembic_config(it), "head"))
        await waiting
        assert await version_of(second) == VERSIONS[0]
