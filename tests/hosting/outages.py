"""The ways in which a database lets a server down. Each has a `url`, `begin()` and `end()`."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace as Outage

from tests.support.waiting import until

SHORT_WAIT_FOR_LOCKS = {"app.storage.sqlite.WAIT_FOR_LOCK_S": 0.2}


@asynccontextmanager
async def sqlite_locked(folder, postgres=None):
    other = sqlite3.connect(folder / "game.db", timeout=30)

    async def begin():
        other.execute("BEGIN IMMEDIATE")

    async def end():
        other.rollback()

    yield Outage(url=f"sqlite:///{folder}/game.db", begin=begin, end=end)
    other.close()


@asynccontextmanager
async def postgresql_stopped(_folder, postgres):
    async def end():
        if postgres.process.poll() is not None:
            await postgres.start()

    url = await postgres.new_database()
    try:
        yield Outage(url=url, begin=lambda: asyncio.to_thread(postgres.stop), end=end)
    finally:
        await end()


class Cable:
    """Between the server and PostgreSQL. It can fall silent, or lose the answer to a commit."""

    def __init__(self, port):
        self.silent = False
        self.answers_to_lose = 0
        self._port = port

    async def begin(self):
        self.silent = True

    async def end(self):
        self.silent = False

    async def carry(self, from_server, to_server):
        from_database, to_database = await asyncio.open_connection("127.0.0.1", self._port)
        wrote_a_result = committing = False

        async def pump(reader, writer):
            nonlocal wrote_a_result, committing
            with suppress(OSError):
                while data := await reader.read(65536):
                    await until(lambda: not self.silent, within=300)
                    if reader is from_server:
                        wrote_a_result |= b"INSERT INTO rounds" in data
                        committing = b"COMMIT" in data
                    elif wrote_a_result and committing and self.answers_to_lose:
                        self.answers_to_lose -= 1
                        break
                    writer.write(data)
            writer.close()

        await asyncio.gather(pump(from_server, to_database), pump(from_database, to_server))


@asynccontextmanager
async def postgresql_silent(_folder, postgres):
    cable = Cable(postgres.port)
    listener = await asyncio.start_server(cable.carry, "127.0.0.1", 0)
    port = listener.sockets[0].getsockname()[1]
    cable.url = (await postgres.new_database()).replace(f":{postgres.port}/", f":{port}/")
    try:
        yield cable
    finally:
        await cable.end()
        listener.close()
