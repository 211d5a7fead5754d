"""Copies between two SQLite files by attaching one, so that no row passes through Python."""

import sqlite3
from contextlib import closing

from app.storage.copying.common import LATEST_EPOCH, RAISE_EPOCHS
from app.storage.sqlite_files import SqliteFiles

WAIT_FOR_LOCK_S = 30


def read(source: SqliteFiles, file: sqlite3.Connection, tables: list[str]) -> None:
    file.execute("ATTACH ? AS source", [source.uri("mode=ro")])
    file.execute("BEGIN")  # All the tables are read as of one moment.
    _copy_attached(file, tables)


def replace(place: str, backup: str, tables: list[str]) -> None:
    with closing(sqlite3.connect(place, timeout=WAIT_FOR_LOCK_S)) as db:
        db.execute("PRAGMA foreign_keys = OFF")  # SQLite then empties and fills tables wholesale.
        db.execute("PRAGMA secure_delete = FAST")  # Some builds would write each page twice.
        db.execute("ATTACH ? AS source", [backup])
        db.execute("BEGIN IMMEDIATE")
        (latest,) = db.execute(LATEST_EPOCH).fetchone()
        for table in tables:
            db.execute(f'DELETE FROM main."{table}"')
        _copy_attached(db, tables)
        db.execute(RAISE_EPOCHS.format(latest=latest))
        db.commit()


def _copy_attached(db: sqlite3.Connection, tables: list[str]) -> None:
    for table in tables:
        ours, theirs = (
            ", ".join(f'"{row[1]}"' for row in db.execute(f'PRAGMA {side}.table_info("{table}")'))
            for side in ("main", "source")
        )
        # Given `*`, SQLite copies rows and indexes as they are, without decoding them.
        columns = "*" if ours == theirs else ours
        db.execute(f'INSERT INTO main."{table}" SELECT {columns} FROM source."{table}"')
