"""Keeps the image from storing rooms where they would go with the container."""

import os
from pathlib import Path

from app.cli.errors import CommandError
from app.storage.database import Database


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
