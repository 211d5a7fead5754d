"""Databases with many rooms, made by copying two that a real server wrote."""

import sqlite3
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice, product
from pathlib import Path
from random import Random

from app.room.codes import ALPHABET, LENGTH
from app.storage.copying import replace_rooms
from app.storage.database import Database
from app.storage.migrate import migrate
from app.storage.store import SqlStore
from app.storage.tables import METADATA
from bench.serving import seat_phones, serving
from bench.tools import python_package
from tests.storage.records import FULL, put

psutil = python_package("psutil")

SEATS = 8
ROUNDS = 12
LONG_AGO = datetime.now(UTC) - timedelta(days=10)


class Stock:
    """Makes each database in `folder`, or in `postgres` if there is one. `command` serves it."""

    def __init__(self, folder, command):
        self.folder = Path(folder)
        self.command = command
        self.postgres = None
        self.tokens = []  # These are the same in every room.
        self._samples = self.folder / "samples.db"
        self._made = 0

    async def take_samples(self):
        url = f"sqlite:///{self._samples}"
        async with serving(self.command, database_url=url) as server, AsyncExitStack() as stack:
            phones = await seat_phones(stack, server, SEATS)
        self.tokens = [phone.token for phone in phones]
        async with Database(url) as database:
            store = SqlStore(database)
            lobby, _ = await store.load(phones[0].code)
            result = FULL.results[0]
            entries = tuple(replace(result.entries[0], player=phone.id) for phone in phones)
            results = tuple(
                replace(result, deal=f"{number:012}", game=1, round=number, entries=entries)
                for number in range(1, ROUNDS + 1)
            )
            await put(store, replace(lobby, code="lobby"))
            await put(store, replace(lobby, code="played", game=1, results=results))

    async def database(self, rooms, played=0, old=0):
        """Returns its address and its rooms' codes. The `old` ones were last used `LONG_AGO`."""
        rng = Random(0)
        every_code = map("".join, product(ALPHABET, repeat=LENGTH))
        codes = list(islice(every_code, 0, rooms * 7, 7))
        self._made += 1
        url = f"sqlite:///{self.folder}/{self._made}.db"
        async with Database(url) as file:
            await migrate(file)
        with closing(sqlite3.connect(file.place)) as db, db:
            _copy_samples(db, self._samples, codes, set(rng.sample(codes, played)))
            aged = [(f"{LONG_AGO:%Y-%m-%d %H:%M:%S.%f}", code) for code in rng.sample(codes, old)]
            db.executemany("UPDATE main.rooms SET used_at = ? WHERE code = ?", aged)
        if self.postgres:
            async with Database(url := await self.postgres.new_database()) as database:
                await migrate(database)
                async with database.exclusive() as db:
                    await replace_rooms(file, db)
            Path(file.place).unlink()
            await self.postgres.run("VACUUM ANALYZE", url)
        return url, codes

    def database_cpu_s(self):
        """Returns the CPU time that PostgreSQL's processes have used so far."""
        if not self.postgres:
            return 0
        parent = psutil.Process(self.postgres.process.pid)
        seconds = sum(parent.cpu_times()[:4])  # This includes the children that have ended.
        for child in parent.children():
            with suppress(psutil.NoSuchProcess):
                seconds += sum(child.cpu_times()[:2])
        return seconds


def cpu_s(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def _copy_samples(db, samples, codes, played):
    db.execute("ATTACH ? AS samples", [str(samples)])
    db.execute("CREATE TEMPORARY TABLE wanted (new_code, sample)")
    wanted = [(code, "played" if code in played else "lobby") for code in codes]
    db.executemany("INSERT INTO wanted VALUES (?, ?)", wanted)
    for table in METADATA.tables:
        key = "code" if table == "rooms" else "room"
        names = [row[1] for row in db.execute(f"PRAGMA main.table_info({table})")]
        if key not in names:
            continue
        values = ", ".join("new_code" if name == key else f'"{name}"' for name in names)
        source = f"wanted CROSS JOIN samples.{table} ON {key} = sample"
        db.execute(f"INSERT INTO main.{table} SELECT {values} FROM {source}")
