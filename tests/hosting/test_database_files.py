"""SQLite's files are deleted or swapped, under a server or between its runs."""

import asyncio
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from app.cli import backup
from app.storage.database import Database
from tests.hosting.games import spoons
from tests.support.waiting import until


async def take_backup(server):
    async with Database(f"sqlite:///{server.database}") as database:
        await backup.back_up(database, str(file := server.folder / "backup.db"))
    return file


async def status(server, path):
    async with server.http() as http:
        return (await http.get(path)).status_code


def names(file):
    with closing(sqlite3.connect(file)) as db:
        return [name for (name,) in db.execute("SELECT name FROM people")]


async def test_the_main_file_alone_soon_has_everything(serve, party, tmp_path):
    """People close the terminal's window, and then carry only `spoons.db` to a new folder."""
    quick = {"app.main.CHECK_EVERY_S": 0.2, "app.storage.sqlite.CHECKPOINT_AFTER_S": 0.1}
    server = await serve(constants=quick)
    await party(server, 3)

    def carried():
        with suppress(sqlite3.DatabaseError):  # A copy may be taken in the middle of a checkpoint.
            return len(names(shutil.copy(server.database, tmp_path / "carried.db"))) == 3

    await until(carried, within=5)


async def test_a_new_database_is_for_its_owner_alone(serve):
    assert (await serve()).database.stat().st_mode & 0o777 == 0o600


MISHAPS = {
    "deleted": lambda file, _: file.unlink(),
    "moved over": lambda file, other: other.replace(file),
    "copied over": lambda file, other: shutil.copyfile(other, file),
}


@pytest.mark.parametrize("mishap", MISHAPS.values(), ids=MISHAPS)
async def test_nothing_is_announced_that_a_restart_would_not_find(serve, party, mishap):
    server = await serve()
    (host,) = await party(server, 1)
    mishap(server.database, await take_backup(server))
    await host.client.emit("add_bot")
    await until(lambda: host.state["saving"] and "A write failed" in server.log)
    assert len(host.state["players"]) == 1
    assert "deleted or replaced while the server was running. Stop the server" in server.log
    assert await status(server, "/healthz") == 503
    assert "Traceback" not in server.log


async def test_a_file_that_is_moved_away_and_back_loses_nothing(serve, party):
    server = await serve()
    (host,) = await party(server, 1)
    elsewhere = server.database.rename(server.folder / "elsewhere.db")
    adding = asyncio.create_task(host.do("add_bot"))
    await until(lambda: "deleted or replaced" in server.log)
    elsewhere.rename(server.database)
    await adding
    server.kill()
    assert len(names(server.database)) == 2


async def test_what_a_deleted_log_held_outlasts_a_crash(serve, party):
    server = await serve()
    await party(server, 1)
    (server.folder / "spoons.db-wal").unlink()
    assert await status(server, "/healthz") == 503
    assert "Restart the server" in server.log
    server.kill()
    assert names(server.database) == ["Guest 1"]


@pytest.mark.parametrize("kind", ["a backup", "a plain copy"])
async def test_a_file_put_beside_anothers_log_is_refused_until_the_log_is_gone(serve, party, kind):
    server = await serve()
    (early,) = await party(server, 1)
    if kind == "a backup":
        older = await take_backup(server)
    else:
        await server.stop()
        older = shutil.copy(server.database, server.folder / "copy.db")
        await server.start()
    (late,) = await party(server, 1)
    server.kill()
    content = older.read_bytes()
    older.replace(server.database)

    ended = await spoons("--host=127.0.0.1", "--port=0", folder=server.folder)
    assert ended.returncode == 1
    assert b"delete spoons.db-wal and spoons.db-shm" in ended.stderr
    assert server.database.read_bytes() == content

    for leftover in server.folder.glob("spoons.db-*"):
        leftover.unlink()
    await server.start()
    assert [await status(server, f"/r/{each.code}") for each in (early, late)] == [200, 404]


async def test_a_folder_that_is_copied_whole_after_a_crash_keeps_its_log(serve, party, tmp_path):
    server = await serve(folder=tmp_path / "old")
    (host,) = await party(server, 1)
    server.kill()
    moved = await serve(folder=shutil.copytree(server.folder, tmp_path / "new"))
    assert await status(moved, f"/r/{host.code}") == 200
