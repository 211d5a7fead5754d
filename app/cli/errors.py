"""When the command cannot go on with a database, and what it then says."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.live.ports import StoreUnavailable
from app.storage.database import Database
from app.storage.errors import DATABASE_ERRORS, diagnose
from app.storage.migrate import NewerDatabase, version_of


class CommandError(Exception):
    """Ends the command with one line, which names the cause and the cure, and no traceback."""


@contextmanager
def explain_database_errors(database: Database) -> Iterator[None]:
    try:
        yield
    except NewerDatabase:
        raise CommandError(
            f"the database at {database.place} is from a newer version. Upgrade Spoons, "
            "or point SPOONS_DATABASE_URL at a backup from this version."
        ) from None
    except StoreUnavailable as error:
        raise CommandError(str(error)) from None
    except DATABASE_ERRORS as error:
        raise CommandError(diagnose(error, database.url)) from None


async def require_game(database: Database) -> str:
    """Returns the database's version, and never makes a database where there is none."""
    with explain_database_errors(database):
        # Opening a SQLite file that is not there would make one.
        missing = database.is_sqlite and not Path(database.place).exists()
        if missing or not (version := await version_of(database)):
            raise CommandError(
                f"there is no game in {database.place}. "
                "Run this in the server's folder, with its SPOONS_DATABASE_URL."
            )
    return version


def goes_with_container(file: Path) -> bool:
    """Only the Dockerfile names a volume. A file outside it is somebody's own choice."""
    if not (volume := os.environ.get("SPOONS_IMAGE_VOLUME")):
        return False
    folders = [str(folder) for folder in file.resolve().parents if folder.is_relative_to(volume)]
    mounts = dict(line.split()[1:3] for line in Path("/proc/self/mounts").read_text().splitlines())
    kind = next((mounts[folder] for folder in folders if folder in mounts), None)
    return bool(folders) and kind in (None, "tmpfs", "ramfs")


def refuse_to_lose_rooms(database: Database) -> None:
    if database.is_sqlite and goes_with_container(Path(database.place)):
        volume = os.environ["SPOONS_IMAGE_VOLUME"]
        raise CommandError(
            f"no disk is mounted at {volume}, so the rooms would be lost with this container. "
            f"Mount one, as in `docker run --volume spoons:{volume}`, or set SPOONS_DATABASE_URL "
            "to a PostgreSQL address. For rooms that may be lost, set it to sqlite:////tmp/trial.db"
        )
