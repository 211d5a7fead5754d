"""Runs transactions on PostgreSQL, directly or through a pooler such as PgBouncer.

A pooler may hand each transaction to another of its connections. So nothing here outlasts a
transaction: settings are local to it, and statements are prepared without a name.
"""

import asyncio
import ssl
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import URL, Connection, text
from sqlalchemy.ext.asyncio import create_async_engine

from app.storage.address import option

T = TypeVar("T")

CONNECTIONS = 5
CLOSE_WITHIN_S = 0.5
# A frozen process must not keep a room's row locked against the one that takes over.
_LIMIT_IDLING = text("SET LOCAL idle_in_transaction_session_timeout = '5s'")


class Postgresql:
    answer_within_s = 5.0

    def __init__(self, url: URL) -> None:
        # asyncpg would look for a file of that name. Like psql, this checks the host's name too.
        trusts_the_system = option(url, "sslrootcert") == "system"
        self.engine = create_async_engine(
            "postgresql+asyncpg://",
            connect_args={
                # asyncpg understands libpq's options, such as sslmode, only in a whole address.
                "dsn": url.render_as_string(hide_password=False),
                "timeout": self.answer_within_s,
                "statement_cache_size": 0,
                "ssl": ssl.create_default_context() if trusts_the_system else None,
            },
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_pre_ping=True,  # A restart of PostgreSQL closes every connection that lies idle.
            hide_parameters=True,
        )
        self._without_transactions = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        self.read_slots = self.write_slots = asyncio.Semaphore(CONNECTIONS)

    async def read(self, work: Callable[[Connection], T]) -> T:
        async with self._without_transactions.connect() as db:
            return await db.run_sync(work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        async with self.engine.begin() as db:
            await db.execute(_LIMIT_IDLING)
            return await db.run_sync(work)

    async def close(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_WITHIN_S):
                await self.engine.dispose()
