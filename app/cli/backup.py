"""`spoons backup` and `spoons restore`. A backup is a SQLite file, whichever database it is of."""

import errno
import os
import shutil
import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import BinaryIO

from app.cli.database_errors import explain_database_errors, require_game
from app.cli.errors import CommandError
from app.storage.copying import BadValue, copy_in, copy_out
from app.storage.database import Database
from app.storage.errors import DATABASE_ERRORS, cause_of, driver_error
from app.storage.migrate import NewerDatabase, migrate, version_of

_WRITE_FAILURES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC)


async def back_up(database: Database, file: str) -> None:
    """It changes nothing in the database, so it is safe just before an upgrade too."""
    version = await require_game(database)
    target = None if file == "-" else Path(file)
    try:
        if target and os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
        # The backup is made beside its target, and gets that name only once it is whole.
        async with _draft(target.parent if target else None) as draft:
            await migrate(draft, version)
            count = await _fill(draft, database)
            if target:
                _publish(Path(draft.place), target)
            else:
                _print_file(Path(draft.place))
    except BadValue as table:
        raise CommandError(
            f"the table {table} in {database.place} has a value of the wrong kind. Correct it."
        ) from None
    except DATABASE_ERRORS as error:
        if not target:
            raise _no_room_for_draft(error) from None
        raise CommandError(f"cannot write {file}: {_reason(error)}. Name another file.") from None
    print(f"Rooms backed up: {count}", file=sys.stderr)


async def restore(database: Database, file: str) -> None:
    """Checks and upgrades a copy of the backup before it touches the database."""
    try:
        async with _draft() as draft:
            with _open_backup(file) as source, Path(draft.place).open("wb") as copy:
                shutil.copyfileobj(source, copy)
            await _refuse_unless_whole(draft, file)
            await migrate(draft)
            with explain_database_errors(database):
                await migrate(database)
                count = await copy_in(draft, database)
    except BadValue:
        raise _not_whole(file) from None
    except DATABASE_ERRORS as error:
        raise _no_room_for_draft(error) from None
    print(f"Rooms restored: {count}", file=sys.stderr)


@asynccontextmanager
async def _draft(parent: Path | None = None) -> AsyncIterator[Database]:
    with TemporaryDirectory(prefix="spoons-unfinished-", dir=parent) as folder:
        # In an address, these two characters would start an escape and the options.
        escaped = folder.replace("%", "%25").replace("?", "%3F")
        async with Database(f"sqlite:///{escaped}/backup.db") as database:
            yield database


async def _fill(draft: Database, database: Database) -> int:
    """The database is only read, so a write that fails is not its fault."""
    try:
        return await copy_out(database, draft)
    except DATABASE_ERRORS as error:
        if _is_failed_write(error):
            raise
        with explain_database_errors(database):
            raise


def _publish(draft: Path, target: Path) -> None:
    draft.chmod(0o600)
    # This fails if the file exists by now. It might be the database, or the last good backup.
    target.touch(0o600, exist_ok=False)
    try:
        draft.replace(target)
    except OSError:
        target.unlink()
        raise


def _print_file(draft: Path) -> None:
    with draft.open("rb") as source:
        try:
            with sys.stdout.buffer as output:
                shutil.copyfileobj(source, output)
        except OSError as error:
            raise CommandError(
                f"cannot write to standard output: {_reason(error)}. "
                "What it has received is not a whole backup."
            ) from None


def _open_backup(file: str) -> BinaryIO:
    try:
        return sys.stdin.buffer if file == "-" else Path(file).open("rb")
    except OSError as error:
        raise CommandError(f"cannot read {file}: {_reason(error)}. Check its name.") from None


async def _refuse_unless_whole(backup: Database, file: str) -> None:
    try:
        if await version_of(backup):
            async with backup.snapshot() as db:
                # The quick check would not do: it misses damage to the indexes.
                if (await db.exec_driver_sql("PRAGMA integrity_check(1)")).scalar() == "ok":
                    await db.exec_driver_sql("SELECT count(*) FROM rooms")
                    return
    except NewerDatabase:
        raise CommandError(f"{file} is from a newer version. Upgrade Spoons first.") from None
    except DATABASE_ERRORS as error:
        if _is_failed_write(error):
            raise
    raise _not_whole(file)


def _not_whole(file: str) -> CommandError:
    return CommandError(f"{file} is not a whole backup. Give a file from `spoons backup`.")


def _is_failed_write(error: Exception) -> bool:
    return getattr(driver_error(error), "sqlite_errorcode", None) in _WRITE_FAILURES


def _no_room_for_draft(error: Exception) -> CommandError:
    return CommandError(
        f"cannot write a working copy in {gettempdir()}: {_reason(error)}. "
        "Set TMPDIR to a folder with room for it."
    )


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or cause_of(error)
