"""`spoons backup` and `spoons restore`. A backup is a SQLite file, whichever database it is of."""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import BinaryIO

from app.cli.copies import is_failed_write, keep_copy, new_draft, reason, write_backup
from app.cli.errors import CommandError, explain_database_errors, require_game
from app.storage.copying import BadValue, count_rooms, replace_rooms
from app.storage.database import Database
from app.storage.errors import DATABASE_ERRORS, FileError
from app.storage.migrate import NewerDatabase, hold_writes, migrate, run_migrations, version_of

# This is how a SQLite file starts, and what its header then says if it keeps changes in a `-wal`.
_SQLITE = b"SQLite format 3\0"
_JOURNAL_MODE, _WAL = slice(18, 20), b"\2\2"


async def back_up(database: Database, file: str) -> None:
    """It changes nothing in the database, so it is safe just before an upgrade too."""
    version = await require_game(database)
    try:
        if file == "-":
            with TemporaryDirectory(prefix="spoons-unfinished-") as folder:
                count = await write_backup(database, version, Path(folder, "backup.db"))
                _print_file(Path(folder, "backup.db"))
        else:
            count = await write_backup(database, version, Path(file))
    except DATABASE_ERRORS as error:
        if file == "-":
            raise _no_room_for_draft(error) from None
        raise CommandError(f"cannot write {file}: {reason(error)}. Name another file.") from None
    print(f"Rooms backed up: {count}", file=sys.stderr)


async def restore(database: Database, file: str) -> None:
    """Checks and upgrades a copy of the backup before it touches the database."""
    name = "standard input" if file == "-" else file
    try:
        async with new_draft() as draft:
            with _open_backup(file) as source:
                _refuse_live_file(source, name, database)
                if file != "-" and Path(file).is_file():
                    _copy_with_log(Path(file).resolve(), draft.place)
                else:
                    _copy_stream(source, name, draft.place)
            await _refuse_unless_whole(draft, name)
            await migrate(draft)
            with explain_database_errors(database):
                report = await _replace(database, draft)
    except BadValue:
        raise _not_whole(name) from None
    except DATABASE_ERRORS as error:
        raise _no_room_for_draft(error) from None
    print(report, file=sys.stderr)


async def _replace(database: Database, backup: Database) -> str:
    """Keeps the rooms, upgrades and replaces, all under one lock. Returns what to say of it."""
    database.refuse_read_only()
    if not await version_of(database):
        await migrate(database)
    async with database.exclusive(patient=True) as db:
        version = await hold_writes(db)
        replaced = await db.run_sync(count_rooms)
        copy = await keep_copy(database, version, "restore") if version and replaced else None
        try:
            await run_migrations(db)
            restored = await replace_rooms(backup, db)
        except BaseException:
            if copy:  # The database still has all that is in it.
                copy.unlink()
            raise
    place = Path(database.place).resolve() if database.is_sqlite else database.place
    report = f"Rooms restored: {restored}, into {place}\nRooms replaced: {replaced}"
    return f"{report}, kept in {copy}\nTo undo this, restore that file." if copy else report


def _print_file(draft: Path) -> None:
    with draft.open("rb") as source:
        try:
            with sys.stdout.buffer as output:
                shutil.copyfileobj(source, output)
        except OSError as error:
            raise CommandError(
                f"cannot write to standard output: {reason(error)}. "
                "What it has received is not a whole backup."
            ) from None


def _open_backup(file: str) -> BinaryIO:
    try:
        return sys.stdin.buffer if file == "-" else Path(file).open("rb")
    except OSError as error:
        raise CommandError(f"cannot read {file}: {reason(error)}. Check its name.") from None


def _refuse_live_file(source: BinaryIO, name: str, database: Database) -> None:
    live = Path(database.place)
    exists = database.is_sqlite and live.exists()
    if exists and os.path.samestat(os.fstat(source.fileno()), live.stat()):
        raise CommandError(f"{name} is the database itself. Give a file from `spoons backup`.")


def _copy_with_log(file: Path, draft: str) -> None:
    """A server's own file is whole only together with the log beside it."""

    def last_changes() -> dict[str, int]:
        parts = {ending: Path(f"{file}{ending}") for ending in ("", "-wal", "-journal")}
        return {ending: it.stat().st_mtime_ns for ending, it in parts.items() if it.exists()}

    for ending in (before := last_changes()):
        with _open_backup(f"{file}{ending}") as part, Path(f"{draft}{ending}").open("wb") as copy:
            shutil.copyfileobj(part, copy)
    if last_changes() != before:
        raise CommandError(f"{file} is in use. Run `spoons backup` on it, and restore that.")


def _copy_stream(source: BinaryIO, name: str, draft: str) -> None:
    header = source.read(_JOURNAL_MODE.stop)
    if header.startswith(_SQLITE) and header[_JOURNAL_MODE] == _WAL:
        raise CommandError(
            f"{name} is a server's own file, whose latest rooms may be in a -wal file beside it. "
            "Restore it by its name, so that both are read, or give a file from `spoons backup`."
        )
    with Path(draft).open("wb") as copy:
        copy.write(header)
        shutil.copyfileobj(source, copy)


async def _refuse_unless_whole(backup: Database, name: str) -> None:
    try:
        if await version_of(backup):
            async with backup.snapshot() as db:
                # The quick check would not do: it misses damage to the indexes.
                if (await db.exec_driver_sql("PRAGMA integrity_check(1)")).scalar() == "ok":
                    await db.run_sync(count_rooms)
                    return
    except NewerDatabase:
        raise CommandError(f"{name} is from a newer version. Upgrade Spoons first.") from None
    except FileError:
        raise CommandError(f"{name}-wal belongs to another file. Move it away.") from None
    except DATABASE_ERRORS as error:
        if is_failed_write(error):
            raise
    raise _not_whole(name)


def _not_whole(name: str) -> CommandError:
    return CommandError(f"{name} is not a whole backup. Give a file from `spoons backup`.")


def _no_room_for_draft(error: Exception) -> CommandError:
    return CommandError(
        f"cannot write a working copy in {gettempdir()}: {reason(error)}. "
        "Set TMPDIR to a folder with room for it."
    )
