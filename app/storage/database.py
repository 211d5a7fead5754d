"""Reaching the database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from typing import Any

from asyncpg import InterfaceError, PostgresError
from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from app.live.ports import StoreUnavailable

ANSWER_WITHIN_S = 5
# A frozen process must not keep a room's row locked against the one that takes over.
IDLE_IN_TRANSACTION_MS = 5000


def parse_url(pasted: str) -> URL:
    """A database's address as people paste it, with the async driver put in."""
    expected = "expected sqlite:///path/to/file.db or postgresql://user:password@host/name"
    try:
        url = make_url(pasted.strip())
    except (ArgumentError, ValueError):
        raise ValueError(expected) from None
    backend = url.drivername.partition("+")[0]
    if backend == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite+aiosqlite")
    if backend in ("postgres", "postgresql"):
        # asyncpg's names for libpq's options; it negotiates channel binding by itself.
        names = {"sslmode": "ssl"}
        query = {names.get(k, k): v for k, v in url.query.items() if k != "channel_binding"}
        return url.set(drivername="postgresql+asyncpg", query=query)
    raise ValueError(expected)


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
            idle = {"idle_in_transaction_session_timeout": str(IDLE_IN_TRANSACTION_MS)}
            connect_args = {"timeout": ANSWER_WITHIN_S, "server_settings": idle}
        self.engine = create_async_engine(
            self.url,
            connect_args=connect_args,
            pool_size=5,
            max_overflow=0,
            hide_parameters=True,
        )
        if self.is_sqlite:
            event.listen(self.engine.sync_engine, "connect", _enforce_foreign_keys)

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
        except (DBAPIError, PostgresError, InterfaceError, PoolTimeout, OSError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise StoreUnavailable(str(cause) or "it did not answer in time") from error

    async def close(self) -> None:
        await self.engine.dispose()


def _enforce_foreign_keys(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA foreign_keys = ON")
    cursor.close()
