"""Runs transactions on SQLite.

Each runs from start to finish on a thread, so it needs one turn of the event loop rather than
several for each statement. SQLite has one writer at a time: were that writer to wait for a busy
loop, every room would wait with it.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import TypeVar, cast

from sqlalchemy import URL, Connection, StaticPool, create_engine, event
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import create_async_engine

from app.storage.errors import LogGone
from app.storage.sqlite_files import SqliteFiles

T = TypeVar("T")

WAIT_FOR_LOCK_S = 2
CHECKPOINT_AFTER_S = 2
_SETTINGS = (
    "PRAGMA foreign_keys = ON",
    # This is in KiB. By default a connection fills 2 MiB with what the system has cached anyway.
    "PRAGMA cache_size = -128",
    # A restore swells the log to the size of the database, and this lets it shrink again.
    "PRAGMA journal_size_limit = 8388608",
)


class Sqlite:
    # SQLite gives up on a lock by itself, so only a disk that hangs takes this long.
    answer_within_s = 20.0

    def __init__(self, url: URL) -> None:
        self.files = SqliteFiles(str(url.database))
        self.engine = create_async_engine(
            url, connect_args={"timeout": WAIT_FOR_LOCK_S}, hide_parameters=True
        )
        event.listen(self.engine.sync_engine, "do_connect", lambda *_: self._try_to_open(url))
        event.listen(self.engine.sync_engine, "connect", lambda new, _: _set_up(new))
        self._reader = _Worker(self._connect)
        self._writer = _Worker(self._connect_writer)
        # A few transactions wait at each thread, so that it does not stand idle between them.
        self.read_slots = asyncio.Semaphore(4)
        self.write_slots = asyncio.Semaphore(4)
        self._checkpointed_at = monotonic()

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._run(self._reader, lambda: self._read(work))

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await self._run(self._writer, lambda: self._write(work))

    async def close(self) -> None:
        await self.engine.dispose()
        for worker in (self._reader, self._writer):
            await worker.run(worker.engine.dispose)

    async def _run(self, worker: "_Worker", job: Callable[[], T]) -> T:
        try:
            return await worker.run(job)
        except LogGone:
            # What the log held goes into the main file at once, so that a crash cannot lose it.
            await self._writer.run(lambda: self._checkpoint("FULL"))
            raise

    def _checkpoint(self, mode: str) -> None:
        self._checkpointed_at = monotonic()
        with self._writer.engine.connect() as db:
            db.exec_driver_sql(f"PRAGMA wal_checkpoint({mode})").close()

    def _read(self, work: Callable[[Connection], T]) -> T:
        self.files.check_in_place()
        with self._reader.engine.connect() as db:
            return work(db)

    def _write(self, work: Callable[[Connection], T]) -> T:
        self.files.check_in_place()
        with self._writer.engine.begin() as db:
            driver = cast(sqlite3.Connection, db.connection.driver_connection)
            driver.execute("BEGIN IMMEDIATE")
            self.files.mark_log(driver)
            result = work(db)
        self.files.check_in_place()  # A commit to a file that has just been deleted keeps nothing.
        # SQLite would wait for 4 MB of changes, but people copy the main file without its log.
        if monotonic() > self._checkpointed_at + CHECKPOINT_AFTER_S:
            with suppress(OperationalError):  # The write is safe in the log, even on a full disk.
                self._checkpoint("PASSIVE")
        return result

    def _connect(self) -> sqlite3.Connection:
        self.files.refuse_foreign_log()
        # With this mode, a file that has gone is an error rather than a new, empty database.
        connection = sqlite3.connect(self.files.uri("mode=rw"), timeout=WAIT_FOR_LOCK_S, uri=True)
        _set_up(connection)
        return connection

    def _connect_writer(self) -> sqlite3.Connection:
        connection = self._connect()
        try:
            self.files.begin_run(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _try_to_open(self, url: URL) -> None:
        self.files.refuse_foreign_log()
        # When aiosqlite cannot open a file, its thread may outlive the loop and print a traceback.
        sqlite3.connect(str(url.database)).close()


class _Worker:
    """One connection, and the one thread that uses it."""

    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        self.engine = create_engine(
            "sqlite://", creator=connect, poolclass=StaticPool, hide_parameters=True
        )
        self._thread = ThreadPoolExecutor(1, "sqlite")

    async def run(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)


def _set_up(connection: sqlite3.Connection) -> None:
    cursor = connection.cursor()
    for setting in _SETTINGS:
        cursor.execute(setting)
    cursor.close()
