import sqlite3
from contextlib import closing

import pytest

from app import backup
from app.complaints import Complaint
from app.storage.database import Database
from app.storage.migrate import migrate
from app.storage.store import SqlStore
from tests.hosting.games import check_letters, deals, dealt_anew, finish, play, spoons
from tests.storage.records import FULL, get, put
from tests.support.postgres import query
from tests.support.waiting import until


@pytest.fixture
async def stocked(tmp_path):
    async with Database(f"sqlite:///{tmp_path}/spoons.db") as database:
        await migrate(database)
        await put(SqlStore(database), FULL)
        yield database


async def test_a_running_server_is_backed_up_and_its_tables_go_back_to_the_backup(
    database_url, serve, party, tmp_path
):
    server = await serve(database_url=database_url)
    host, *_ = phones = await party(server, 3, word="PIG", pace_s=30)
    await play(phones)
    await host.do("start")
    await until(lambda: host.results)
    await play(phones, grabs=False)
    await dealt_anew(phones, earlier=host.results)
    letters, kept = host.letters, set(host.results)

    # Through pipes, as with a container.
    saved = await spoons("backup", "-", folder=tmp_path, database_url=database_url)
    assert saved.stderr == b"Rooms backed up: 1\n"
    await finish(phones)
    later_room = await server.new_room()
    await play(phones, grabs=False)
    earlier = deals(phones)

    done = await spoons(
        "restore", "-", stdin=saved.stdout, folder=tmp_path, database_url=database_url
    )
    assert done.stderr == b"Rooms restored: 1\n"
    await dealt_anew(phones, earlier)
    assert host.letters == letters
    assert set(await query(database_url, "SELECT deal FROM rounds")) == {(deal,) for deal in kept}
    async with server.http() as http:
        assert (await http.get(f"/r/{later_room}")).status_code == 404

    for each in phones:
        each.heard.clear()  # The rounds that were undone.
    await finish(phones)
    await check_letters(database_url, phones)


async def test_a_backup_moves_a_room_to_postgresql_and_back_unchanged(stocked, postgres, tmp_path):
    used_at = await query(str(stocked.url), "SELECT used_at FROM rooms")
    url = await postgres.new_database()
    await backup.back_up(stocked, str(tmp_path / "out.db"))
    elsewhere = {"folder": tmp_path, "database_url": url, "variables": {"TZ": "JST-9"}}
    await spoons("restore", "out.db", **elsewhere)
    await spoons("backup", "back.db", **elsewhere)
    await query(str(stocked.url), "UPDATE players SET name = 'Lost'")
    await backup.restore(stocked, str(tmp_path / "back.db"))
    assert await query(str(stocked.url), "SELECT used_at FROM rooms") == used_at
    assert await get(SqlStore(stocked), FULL.code) == FULL


async def test_a_backup_is_private_and_never_overwrites_a_file(stocked, tmp_path):
    file = tmp_path / "backup.db"
    await backup.back_up(stocked, str(file))
    assert file.stat().st_mode & 0o077 == 0
    with pytest.raises(Complaint, match="File exists"):
        await backup.back_up(stocked, stocked.place)
    assert await get(SqlStore(stocked), FULL.code) == FULL


async def test_a_backup_of_nothing_is_refused(database_url, tmp_path):
    async with Database(database_url) as database:
        with pytest.raises(Complaint, match="there is no game"):
            await backup.back_up(database, str(tmp_path / "backup.db"))
    assert list(tmp_path.iterdir()) == []


def from_a_newer_version(file):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")


SPOILERS = {
    "missing": (lambda file: file.unlink(), "cannot read"),
    "empty": (lambda file: file.write_bytes(b""), "not a whole backup"),
    "text": (lambda file: file.write_text("Error: no such service\n"), "not a whole backup"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:-4096]), "not a whole backup"),
    "holed": (
        lambda file: file.write_bytes(file.read_bytes()[:-4096] + bytes(4096)),
        "not a whole",
    ),
    "newer": (from_a_newer_version, "newer version"),
}


@pytest.mark.parametrize(("spoil", "why"), SPOILERS.values(), ids=SPOILERS)
async def test_a_bad_backup_restores_nothing(stocked, tmp_path, spoil, why):
    file = tmp_path / "backup.db"
    await backup.back_up(stocked, str(file))
    spoil(file)
    with pytest.raises(Complaint, match=why):
        await backup.restore(stocked, str(file))
    assert await get(SqlStore(stocked), FULL.code) == FULL
