"""`spoons backup` and `spoons restore`. A backup is a SQLite file, whichever database it is of."""

import os
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from app.complaints import Complaint, about_database
from app.storage.copying import copy_rooms
from app.storage.database import TROUBLE, Database
from app.storage.migrate import NewerDatabase, migrate, version_of


async def back_up(database: Database, file: str) -> None:
    """It changes nothing in the database, so it is safe just before an upgrade too."""
    async with _scratch() as (path, copy):
        with about_database(database):
            # Opening a SQLite file that is not there would make one.
            missing = database.is_sqlite and not Path(database.place).exists()
            if missing or not (version := await version_of(database)):
                raise Complaint(
                    f"there is no game in {database.place}. "
                    "Run this in the server's folder, with its SPOONS_DATABASE_URL."
                )
            await migrate(copy, version)
            count = await copy_rooms(database, copy)
        await copy.close()  # Which moves what is in its write-ahead log into the file.
        try:
            # Never over another file, which might be the database itself or the last good backup.
            target = sys.stdout.buffer if file == "-" else open(file, "xb", opener=_private)  # noqa: SIM115
            with target, path.open("rb") as source:
                shutil.copyfileobj(source, target)
        except OSError as error:
            raise Complaint(f"cannot write {file}: {error.strerror}. Name another file.") from None
    print(f"Rooms backed up: {count}", file=sys.stderr)


async def restore(database: Database, file: str) -> None:
    async with _scratch() as (path, copy):
        try:
            with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
                path.write_bytes(source.read())
        except OSError as error:
            raise Complaint(f"cannot read {file}: {error.strerror}. Check its name.") from None
        try:
            version = await version_of(copy)
        except NewerDatabase:
            raise Complaint(f"{file} is from a newer version. Upgrade Spoons first.") from None
        except TROUBLE:
            version = None
        if not version or not await _is_whole(copy):
            raise Complaint(f"{file} is not a whole backup. Give a file from `spoons backup`.")
        with about_database(database):
            await migrate(copy)
            await migrate(database)
            count = await copy_rooms(copy, database)
    print(f"Rooms restored: {count}", file=sys.stderr)


@asynccontextmanager
async def _scratch() -> AsyncIterator[tuple[Path, Database]]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "backup.db")
        async with Database(f"sqlite:///{path}") as database:
            yield path, database


async def _is_whole(backup: Database) -> bool:
    try:
        async with backup.snapshot() as db:
            return bool((await db.exec_driver_sql("PRAGMA quick_check")).scalar() == "ok")
    except TROUBLE:
        return False


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
