"""No restore, upgrade or long stop loses a room."""

import asyncio
import re
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path
from subprocess import run

import pytest

from app.cli import backup, copies
from app.cli.errors import CommandError
from app.storage.database import Database
from app.storage.migrate import latest_version, migrate, version_of
from app.storage.store import SqlStore
from tests.hosting.games import spoons
from tests.storage.records import FIRST_RELEASE, FULL, VERSION_0010, get, put
from tests.storage.snapshots import FOLDER
from tests.support.postgres import query, run_script
from tests.support.server import SPOONS, environment
from tests.support.waiting import until

AGE_EVERY_ROOM = "UPDATE rooms SET used_at = '2020-01-01 00:00:00.000000'"


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def saved(stocked):
    """The name of a backup that has one room."""
    await backup.back_up(stocked, "backup.db")
    return "backup.db"


async def codes(where):
    url = f"sqlite:///{where}" if isinstance(where, Path) else where
    return {
        code for (code,) in await query(url, "SELECT code FROM rooms WHERE code NOT LIKE '% %'")
    }


async def load_format(version, url):
    await run_script(url, (FOLDER / f"{version}.{url.partition(':')[0]}.sql").read_text())


def kept(occasion):
    return sorted(Path.cwd().glob(f"*.before-{occasion}-*"))


async def test_two_wrong_restores_can_be_undone(database_url, saved, serve, tmp_path):
    server = await serve(database_url=database_url)
    own = {await server.new_room() for _ in range(3)}
    restore = partial(spoons, "restore", folder=tmp_path, database_url=database_url)
    said = (await restore(saved)).stderr.decode()
    place, copy = re.match(r"Rooms restored: 1, into (.*)\n.*: 3, kept in (.*)\n", said).groups()
    assert place.endswith(database_url.rpartition("/")[2]) and "hunter2" not in said
    assert Path(copy).stat().st_mode & 0o077 == 0
    await restore(saved)
    assert await codes(database_url) == {FULL.code}
    await restore(copy)
    assert await codes(database_url) == own
    assert len(kept("restore")) == 3


async def test_the_last_write_before_a_restore_is_in_the_copy(database_url, saved):
    async with Database(database_url) as database, Database(database_url) as other:
        await migrate(database)
        await put(SqlStore(database), replace(FULL, code="FIRST"))
        async with other.engine.begin() as writing:
            await writing.exec_driver_sql("UPDATE rooms SET language = 'last'")
            restoring = asyncio.create_task(backup.restore(database, saved))
            if database.is_sqlite:
                await asyncio.wait([restoring], timeout=1)
            else:
                await until(lambda: query(database_url, "SELECT 1 FROM pg_locks WHERE NOT granted"))
        await restoring
    (copy,) = kept("restore")
    assert await query(f"sqlite:///{copy}", "SELECT language FROM rooms") == [("last",)]


async def test_a_restore_over_an_old_format_keeps_it_in_that_format(database_url, saved):
    await load_format("0001", database_url)
    async with Database(database_url) as database:
        await backup.restore(database, saved)
        assert await get(SqlStore(database), FULL.code) == FULL
        (copy,) = kept("restore")
        assert await query(f"sqlite:///{copy}", "SELECT * FROM alembic_version") == [("0001",)]
        await backup.restore(database, str(copy))
        assert await get(SqlStore(database), FULL.code) == FIRST_RELEASE


async def test_in_a_container_with_no_disk_only_an_empty_postgresql_is_restored_into(
    postgres_url, saved, tmp_path
):
    image = {"folder": tmp_path, "database_url": postgres_url, "image_volume": tmp_path}
    assert (await spoons("restore", saved, **image)).returncode == 0
    await query(postgres_url, "UPDATE people SET name = 'Kept'")
    ended = await spoons("restore", saved, **image)
    assert b"would be lost with this container. Run this in" in ended.stderr
    assert await query(postgres_url, "SELECT DISTINCT name FROM people") == [("Kept",)]


@pytest.mark.parametrize("link", [None, Path.symlink_to, Path.hardlink_to])
async def test_the_database_itself_is_refused_under_any_name(stocked, link):
    if link:
        link(Path("other.db"), stocked.place)
    with pytest.raises(CommandError, match="is the database itself"):
        await backup.restore(stocked, "other.db" if link else "spoons.db")


async def test_the_database_itself_is_refused_on_standard_input(serve):
    server = await serve()
    code = await server.new_room()
    with server.database.open("rb") as live:
        ended = run([SPOONS, "restore", "-"], stdin=live, env=environment(), capture_output=True)
    assert b"standard input is the database itself" in ended.stderr
    assert await codes(server.database) == {code}


async def test_a_killed_servers_file_is_read_with_its_log_or_refused(
    database_url, saved, serve, tmp_path
):
    killed = await serve(folder=tmp_path / "killed")
    made = {await killed.new_room() for _ in range(7)}
    killed.kill()
    before = {file: file.read_bytes() for file in killed.folder.iterdir()}
    restore = partial(spoons, "restore", folder=tmp_path, database_url=database_url)

    assert b"-wal file beside it" in (await restore("-", stdin=before[killed.database])).stderr
    shutil.copy(f"{killed.database}-wal", f"{saved}-wal")
    assert b"backup.db-wal belongs to another file" in (await restore(saved)).stderr

    Path("link.db").symlink_to(killed.database)
    assert (await restore("link.db")).stderr.startswith(b"Rooms restored: 7,")
    assert await codes(database_url) == made
    assert {file: file.read_bytes() for file in killed.folder.iterdir()} == before


async def add_expired_room(url):
    """Once a server has forgotten this one, it has judged the others too."""
    async with Database(url) as database:
        await put(SqlStore(database), replace(FULL, code="STALE", ever_seated=0))
    await query(url, f"{AGE_EVERY_ROOM} WHERE code = 'STALE'")


async def test_restoring_an_old_backup_counts_as_using_its_rooms(database_url, saved, serve):
    await query(f"sqlite:///{saved}", AGE_EVERY_ROOM)
    server = await serve(database_url=database_url, keep_unjoined_rooms_days=1 / 86400)
    async with Database(database_url) as database:
        await backup.restore(database, saved)
    await add_expired_room(database_url)
    await until(lambda: "Forgot " in server.log)
    assert await codes(database_url) == {FULL.code}


async def test_a_database_of_the_last_release_opens_whole_after_years_switched_off(
    database_url, serve
):
    await load_format("0010", database_url)
    await query(database_url, AGE_EVERY_ROOM)
    server = await serve(database_url=database_url, keep_unjoined_rooms_days=1 / 86400)
    await add_expired_room(database_url)
    await until(lambda: "Forgot " in server.log)
    async with server.http() as http:
        assert (await http.get(f"/r/{FULL.code}")).status_code == 200
    async with Database(database_url) as database:
        assert await get(SqlStore(database), FULL.code) == VERSION_0010


async def test_an_upgrade_keeps_one_copy_and_says_so(database_url, serve):
    await load_format("0001", database_url)
    async with Database(database_url) as database:
        earlier = await copies.keep_copy(database, "0001", "upgrade")
        of_a_restore = await copies.keep_copy(database, "0001", "restore")
    server = await serve(database_url=database_url)
    await server.stop()
    await server.start()
    (copy,) = kept("upgrade")
    assert copy != earlier and of_a_restore.exists()
    assert copy.stat().st_mode & 0o077 == 0
    (line,) = re.findall("Upgrading.*", server.log)
    assert f"from format 0001 to {latest_version()}" in line and line.endswith(str(copy))
    async with Database(f"sqlite:///{copy}") as old:
        assert await version_of(old) == "0001"
        await migrate(old)
        assert await get(SqlStore(old), FULL.code) == FIRST_RELEASE


async def test_sqlite_is_neither_upgraded_nor_replaced_without_a_copy(saved, tmp_path):
    # The copy's name would be longer than a file's name can be.
    await load_format("0001", url := f"sqlite:///{tmp_path}/{'x' * 235}.db")
    for arguments in (["--host=127.0.0.1", "--port=0"], ["restore", saved]):
        ended = await spoons(*arguments, folder=tmp_path, database_url=url)
        assert ended.returncode == 1
        assert re.fullmatch(rb"spoons: cannot keep a copy of the rooms in .*\n", ended.stderr)
        assert await query(url, "SELECT * FROM alembic_version") == [("0001",)]


async def test_postgresql_is_upgraded_by_a_server_that_has_no_disk(postgres_url, serve, tmp_path):
    await load_format("0001", postgres_url)
    server = await serve(database_url=postgres_url, image_volume=tmp_path)
    assert "There is no copy" in server.log
    assert not kept("upgrade")
