"""The one way to the database, whichever kind it is. Every failure here reaches `health`."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from shutil import disk_usage
from typing import Self, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DataError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from app.live.ports import StoreUnavailable
from app.storage.address import parse_url, place_of
from app.storage.errors import DATABASE_ERRORS, cure_for, diagnose
from app.storage.health import Health
from app.storage.postgresql import Postgresql
from app.storage.sqlite import Sqlite

log = logging.getLogger(__name__)

T = TypeVar("T")

LEAST_FREE_BYTES = 64 * 1024
_ADVISORY_LOCK = 0x53504F4F4E53  # Any number would do, so long as every process uses the same.
_ALLOW_IDLING = "SET LOCAL idle_in_transaction_session_timeout = '60s'"


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.place = place_of(self.url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.backend = Sqlite(self.url) if self.is_sqlite else Postgresql(self.url)
        self.engine = self.backend.engine
        self.health = Health()
        # A server sets this, to say when it last came out of a stall and how long that lasted.
        self.latest_stall: Callable[[], tuple[float, float]] = lambda: (0, 0)
        self._last_failure: dict[asyncio.Semaphore, StoreUnavailable] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Runs `work`, which makes one query, perhaps on another thread."""
        return await self._in_turn("read", self.backend.read_slots, lambda: self.backend.read(work))

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Runs `work` in a transaction, perhaps on another thread."""
        slots = self.backend.write_slots
        result = await self._in_turn("write", slots, lambda: self.backend.write(work))
        self.health.wrote()
        return result

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Reads the database as it is at one moment, for as long as that takes."""
        async with self.engine.connect() as db:
            if self.is_sqlite:
                await db.exec_driver_sql("BEGIN")
            else:
                await db.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                await db.exec_driver_sql(_ALLOW_IDLING)
            yield db

    @asynccontextmanager
    async def exclusive(self, *, patient: bool = False) -> AsyncIterator[AsyncConnection]:
        """Opens a transaction with no time limit, which one process at a time can be in."""
        async with self.engine.connect() as db:
            try:
                if self.is_sqlite:
                    # Altering a table rebuilds it, which would otherwise cascade to its children.
                    await db.exec_driver_sql("PRAGMA foreign_keys = OFF")
                    if patient:  # A busy server may keep SQLite's lock for longer than usual.
                        await db.exec_driver_sql("PRAGMA busy_timeout = 30000")
                    await db.exec_driver_sql("BEGIN IMMEDIATE")
                else:
                    await db.exec_driver_sql(_ALLOW_IDLING)
                    await db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
                yield db
                await db.commit()
            finally:
                await db.invalidate()  # Nobody else may get a connection without foreign keys.

    async def close(self) -> None:
        await self.backend.close()

    def refuse_read_only(self) -> None:
        """SQLite would say so too, but leave read-only files of its own that outlast the cure."""
        if self.is_sqlite and os.access(self.place, os.F_OK) and not os.access(self.place, os.W_OK):
            raise PermissionError("it is read-only")

    def check_space(self) -> None:
        """Small writes can go on for a while on a full disk, in space that SQLite's log has."""
        if self.is_sqlite and disk_usage(Path(self.place).resolve().parent).free < LEAST_FREE_BYTES:
            raise OSError("its disk is full")

    async def _in_turn(
        self, action: str, slots: asyncio.Semaphore, run: Callable[[], Awaitable[T]]
    ) -> T:
        """Waits for a slot for as long as the database is serving those ahead.

        The time limit starts only then, so a long queue is slow but never fails. When one
        transaction does fail, the whole queue fails with it rather than time out one by one.
        """
        failure_before = self._last_failure.get(slots)
        async with slots:
            if (failure := self._last_failure.get(slots)) is not failure_before:
                raise StoreUnavailable(str(failure))
            try:
                return await self._despite_stalls(run)
            except (IntegrityError, DataError):
                raise  # The fault is in what we sent, so trying again would not help.
            except DATABASE_ERRORS as error:
                problem = diagnose(error, self.url)
                self.health.failed(action, problem, cure_for(error, self.url))
                self._last_failure[slots] = StoreUnavailable(problem)
                raise StoreUnavailable(problem) from error

    async def _despite_stalls(self, run: Callable[[], Awaitable[T]]) -> T:
        """Tries again if this process was stopped meanwhile, which is not the database's fault.

        The time limit runs out during a stop, and PostgreSQL hangs up on an idle transaction.
        Every write is safe to repeat, as it must be whenever the answer to a commit is lost.
        """
        limit_s = self.backend.answer_within_s
        while True:
            before = self.latest_stall()
            try:
                async with asyncio.timeout(limit_s):
                    return await run()
            except DATABASE_ERRORS:
                _, stalled_s = stall = self.latest_stall()
                if stall == before or stalled_s < limit_s / 2:
                    raise
                log.warning(
                    "This process did not run for about %.0f s. "
                    "What it was reading or writing then is being tried again.",
                    stalled_s,
                    extra={"may_repeat": True},
                )
