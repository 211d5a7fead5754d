"""Reaching the database."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from typing import Any, Self

from asyncpg import InterfaceError, InternalClientError, PostgresError
from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from app.live.ports import StoreUnavailable

ANSWER_WITHIN_S = 5
CLOSE_WITHIN_S = 0.5
# A frozen process must not keep a room's row locked against the one that takes over.
IDLE_IN_TRANSACTION_MS = 5000
TROUBLE = (DBAPIError, PostgresError, InterfaceError, InternalClientError, PoolTimeout, OSError)

_LOCK = 0x53504F4F4E53  # Any number that every process agrees on.
_PATIENT = "SET LOCAL idle_in_transaction_session_timeout = '60s'"
# Providers put these in their addresses. asyncpg would pass them to the server, which refuses them.
_LIBPQ_ONLY = ("channel_binding", "connect_timeout", "gssencmode", "keepalives")


def parse_url(pasted: str) -> URL:
    """A database's address as people paste it."""
    expected = "expected sqlite:///path/to/file.db or postgresql://user:password@host/name"
    try:
        url = make_url(pasted.strip())
    except (ArgumentError, ValueError):
        raise ValueError(expected) from None
    backend = url.drivername.partition("+")[0]
    in_a_file = url.database not in (None, "", ":memory:") and url.host is None
    if backend == "sqlite" and in_a_file:
        return URL.create("sqlite+aiosqlite", database=url.database)
    if backend in ("postgres", "postgresql") and 0 < (url.port or 5432) < 65536:
        return url.set(drivername="postgresql").difference_update_query(_LIBPQ_ONLY)
    raise ValueError(expected)


def cause_of(error: Exception) -> str:
    """One line, with no SQL in it."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0] or "it did not answer in time"


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        # SQLite has one writer at a time, and a queue here is fairer than its polling for the lock.
        self._writer: AbstractAsyncContextManager[Any] = (
            asyncio.Lock() if self.is_sqlite else nullcontext()
        )
        connect_args: dict[str, object] = {"timeout": 2}
        if not self.is_sqlite:
            connect_args = {
                # asyncpg understands libpq's options, such as sslmode, only in a whole address.
                "dsn": self.url.render_as_string(hide_password=False),
                "timeout": ANSWER_WITHIN_S,
                "server_settings": {
                    "idle_in_transaction_session_timeout": str(IDLE_IN_TRANSACTION_MS)
                },
            }
        self.engine = create_async_engine(
            self.url if self.is_sqlite else "postgresql+asyncpg://",
            connect_args=connect_args,
            pool_size=5,
            max_overflow=0,
            hide_parameters=True,
        )
        if self.is_sqlite:
            event.listen(self.engine.sync_engine, "do_connect", self._try_to_open)
            event.listen(self.engine.sync_engine, "connect", _set_up_sqlite)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @property
    def place(self) -> str:
        """Its file or its host, without the password."""
        return str(self.url.database if self.is_sqlite else self.url.set(query={}))

    @asynccontextmanager
    async def transaction(self, *, writes: bool = False) -> AsyncIterator[AsyncConnection]:
        try:
            async with (
                asyncio.timeout(ANSWER_WITHIN_S),
                self._writer if writes else nullcontext(),
                self.engine.begin() as connection,
            ):
                yield connection
        except (IntegrityError, DataError):
            raise  # Ours, and trying again would not help.
        except TROUBLE as error:
            raise StoreUnavailable(cause_of(error)) from error

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """For reading the database as it is at one moment, for as long as that takes."""
        async with self.engine.connect() as db:
            if self.is_sqlite:
                await db.exec_driver_sql("BEGIN")
            else:
                await db.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                await db.exec_driver_sql(_PATIENT)
            yield db

    @asynccontextmanager
    async def exclusive(self) -> AsyncIterator[AsyncConnection]:
        """A transaction with no time limit, which one process at a time can be in."""
        async with self.engine.connect() as db:
            try:
                if self.is_sqlite:
                    # Altering a table rebuilds it, which would otherwise cascade to its children.
                    await db.exec_driver_sql("PRAGMA foreign_keys = OFF")
                    await db.exec_driver_sql("BEGIN IMMEDIATE")
                else:
                    await db.exec_driver_sql(_PATIENT)
                    await db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
                yield db
                await db.commit()
            finally:
                await db.invalidate()  # Nobody else gets a connection without foreign keys.

    async def close(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_WITHIN_S if not self.is_sqlite else None):
                await self.engine.dispose()

    def _try_to_open(self, *_: object) -> None:
        """Where aiosqlite fails to, its thread can outlive the event loop and print a traceback."""
        sqlite3.connect(self.place).close()


def _set_up_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA foreign_keys = ON")
    # In KiB. By default each connection slowly fills 2 MiB with what the system has cached anyway.
    cursor.execute("PRAGMA cache_size = -128")
    cursor.close()
