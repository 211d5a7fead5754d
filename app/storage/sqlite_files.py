"""Notices when SQLite's files are deleted or swapped, which SQLite itself does not.

A database is a main file and a write-ahead log (`-wal`) with the latest changes. SQLite goes on
writing to files that have been deleted, and applies a log to whichever main file lies beside it.

So each run of the server takes the next number and stores it in the main file's header, and each
write repeats that number in the log. A main file with a lower number than its log's has been
swapped for a backup or an older copy.
"""

import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from app.storage.errors import FileError, LogGone

# These are the two numbers in the header that SQLite leaves to applications.
_RUN_IN_MAIN_FILE = "application_id"
_RUN_IN_LOG = "user_version"


class SqliteFiles:
    def __init__(self, name: str) -> None:
        self._main = Path(name).resolve()
        self._log = Path(f"{self._main}-wal")
        self._opened: dict[Path, int] = {}  # The inode of each file that this process has open.
        self._run = 0
        self._main_modified = 0

    def uri(self, options: str) -> str:
        return f"{file_uri(self._main)}?{options}"

    def refuse_foreign_log(self) -> None:
        """Call this before opening the database: opening and closing it would mix the two files."""
        try:
            if not (self._main.stat().st_size and self._log.stat().st_size):
                return
        except FileNotFoundError:
            return
        if self._header(_RUN_IN_LOG, "mode=ro") > self._run_in_main_file():
            name = self._main.name
            raise FileError(
                f"it has been replaced, and {name}-wal belongs to the file that was there before",
                f"Stop any server that is using it, and delete {name}-wal and {name}-shm",
            )

    def begin_run(self, connection: sqlite3.Connection) -> None:
        (last_run,) = connection.execute(f"PRAGMA {_RUN_IN_MAIN_FILE}").fetchone()
        connection.execute(f"PRAGMA {_RUN_IN_MAIN_FILE} = {last_run + 1}")
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        # A long read can keep the new number out of the main file for now. The old one then serves.
        self._run = self._run_in_main_file()
        self._opened = {file: _inode(file) for file in (self._main, self._log) if file.exists()}

    def mark_log(self, connection: sqlite3.Connection) -> None:
        connection.execute(f"PRAGMA {_RUN_IN_LOG} = {self._run}")

    def check_in_place(self) -> None:
        """Raises unless what has been written would be found again after a restart."""
        if not self._opened:
            return
        name = self._main.name
        if _inode(self._main) != self._opened[self._main] or self._overwritten():
            raise FileError(
                "its file was deleted or replaced while the server was running",
                f"Stop the server, move away whatever is left of {name}, {name}-wal and "
                f"{name}-shm, and bring back your latest backup with `spoons restore`",
            )
        if self._log in self._opened and _inode(self._log) != self._opened[self._log]:
            raise LogGone(
                f"{name}-wal was deleted or replaced while the server was running",
                "Restart the server",
            )

    def _overwritten(self) -> bool:
        """`cp` keeps the inode. The header is read only when the file has changed."""
        modified = self._main.stat().st_mtime_ns
        if modified != self._main_modified and self._run_in_main_file() < self._run:
            return True
        self._main_modified = modified
        return False

    def _run_in_main_file(self) -> int:
        return self._header(_RUN_IN_MAIN_FILE, "immutable=1")  # That option ignores the log.

    def _header(self, field: str, options: str) -> int:
        """SQLite does the reading, because closing a file of our own would release its locks."""
        with closing(sqlite3.connect(self.uri(options), uri=True)) as connection:
            # This accepts a file that is shorter than its header says, as during a checkpoint.
            connection.execute("PRAGMA writable_schema = ON")
            return int(connection.execute(f"PRAGMA {field}").fetchone()[0])


def file_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so that of a Windows network folder goes in the path."""
    return f"file:///{quote(path.as_posix(), safe='/:').removeprefix('/')}"


def _inode(file: Path) -> int:
    try:
        return file.stat().st_ino
    except FileNotFoundError:
        return -1
