"""PostgreSQL behind PgBouncer."""

import asyncio
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import timedelta

import pytest

from app.cli import backup
from app.cli.errors import CommandError, explain_database_errors
from app.storage.database import Database
from app.storage.migrate import migrate
from app.storage.store import SqlStore
from tests.storage.records import FULL, get, put
from tests.support.daemon import UNPRIVILEGED, Daemon
from tests.support.programs import program

SETTINGS = """
[databases]
spoons = host=127.0.0.1 port={postgres_port} dbname={name}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_file = users
"""


@pytest.fixture
def pooler(postgres):
    """`await pooler(pool_mode="transaction")` starts one, and returns its database's address."""
    with ExitStack() as stack:

        async def start(**settings):
            name = (await postgres.new_database()).rpartition("/")[2]
            own = stack.enter_context(closing(Daemon()))
            text = SETTINGS.format(postgres_port=postgres.port, name=name, port=own.port)
            text += "".join(f"{key} = {value}\n" for key, value in settings.items())
            (own.folder / "pgbouncer.ini").write_text(text)
            (own.folder / "users").write_text('"spoons" "hunter2"\n')
            await own.launch(program("pgbouncer"), "pgbouncer.ini", **UNPRIVILEGED)
            return f"postgresql://spoons:hunter2@127.0.0.1:{own.port}/spoons"

        yield start


# With these, each transaction is likely to get another connection than the last one did.
SHARING = {"pool_mode": "transaction", "default_pool_size": 2, "server_round_robin": 1}


@pytest.mark.parametrize("settings", [{}, SHARING], ids=["as it comes", "transaction pooling"])
async def test_everything_works_through_it(pooler, settings, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A restore keeps its copy here.
    async with Database(await pooler(**settings)) as database:
        await migrate(database)
        store = SqlStore(database)
        rooms = [replace(FULL, code=f"R{number}") for number in range(20)]
        await asyncio.gather(*(put(store, room) for room in rooms))
        assert all(await asyncio.gather(*(store.exists(room.code) for room in rooms)))
        await backup.back_up(database, str(tmp_path / "backup.db"))
        assert await store.forget(timedelta(-1), timedelta(-1)) == 20
        await backup.restore(database, str(tmp_path / "backup.db"))
        assert await asyncio.gather(*(get(store, room.code) for room in rooms)) == rooms
        assert database.health.problem is None


@pytest.mark.parametrize(
    ("settings", "ending"),
    [({"pool_mode": "statement"}, ""), ({}, "?search_path=games"), ({}, "_unlisted")],
)
async def test_what_it_refuses_is_put_down_to_it(pooler, settings, ending):
    async with Database(await pooler(**settings) + ending) as database:
        with pytest.raises(CommandError, match="PgBouncer"), explain_database_errors(database):
            await migrate(database)
