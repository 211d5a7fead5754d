"""A throwaway PostgreSQL, and the fixtures that run a test on each kind of database."""

import os
import secrets
import signal
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest
from sqlalchemy import text

from app.storage.database import Database
from tests.support.daemon import NOBODY, UNPRIVILEGED, Daemon, memory_if_roomy
from tests.support.programs import program

# A time zone far from UTC shows up any time that is stored without one.
SETTINGS = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off", "timezone=NZ"]


class Postgres(Daemon):
    stop_signal = signal.SIGINT  # It does not wait for its clients.

    def __init__(self, parent_folder=None):
        super().__init__(parent_folder)
        self.programs = Path(program("initdb")).resolve().parent
        if UNPRIVILEGED:
            os.chown(self.folder, NOBODY, NOBODY)
        options = [
            "--username=spoons",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.check_output(
            [self.programs / "initdb", *options, "data"], cwd=self.folder, **UNPRIVILEGED
        )

    def url(self, name):
        return f"postgresql://spoons:hunter2@127.0.0.1:{self.port}/{name}"

    async def start(self):
        options = [f"--{setting}" for setting in (*SETTINGS, f"port={self.port}")]
        return await self.launch(self.programs / "postgres", "-D", "data", *options, **UNPRIVILEGED)

    async def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        await self.run(f"CREATE DATABASE {name}")
        return self.url(name)

    async def run(self, sql, url=None):
        return await run_script(url or self.url("postgres"), sql)

    async def answers(self):
        try:
            return await self.run("SELECT 1")
        except (OSError, asyncpg.PostgresError):
            return False


async def run_script(url, sql):
    """Runs any number of statements, on either kind of database."""
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as db:
            return db.executescript(sql)
    connection = await asyncpg.connect(url)
    try:
        return await connection.execute(sql)
    finally:
        await connection.close()


async def query(url, sql, **values):
    """Runs one statement, and returns its rows if it has any."""
    async with Database(url) as database, database.engine.begin() as db:
        result = await db.execute(text(sql), values)
        return [tuple(row) for row in result] if result.returns_rows else None


@pytest.fixture(scope="session")
async def postgres():
    # A hundred tests' databases are so many files that a disk can take a minute to delete them.
    with closing(Postgres(memory_if_roomy())) as own:
        yield await own.start()


@pytest.fixture
async def postgres_url(postgres):
    return await postgres.new_database()


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.full)])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/game.db"
    return request.getfixturevalue("postgres_url")
