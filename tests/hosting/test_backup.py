import asyncio
import sqlite3
from contextlib import closing
from subprocess import PIPE, Popen

import pytest

from app.cli import backup
from app.cli.errors import CommandError
from app.storage import copying
from app.storage.database import Database
from app.storage.migrate import migrate, version_of
from app.storage.store import SqlStore
from tests.hosting.games import check_letters, deals, dealt_anew, finish, play, spoons
from tests.storage.records import FIRST_RELEASE, FULL, get, put
from tests.storage.snapshots import FOLDER
from tests.support.postgres import query, run_script
from tests.support.server import SPOONS, environment
from tests.support.waiting import until

WAITING_FOR_PEOPLE = "SELECT pid FROM pg_locks WHERE relation = 'people'::regclass AND NOT granted"


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    """A restore keeps its copy of PostgreSQL in the current folder."""
    monkeypatch.chdir(tmp_path)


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
    assert done.stderr.startswith(b"Rooms restored: 1, into ")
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
    url = await postgres.new_database()
    await backup.back_up(stocked, str(tmp_path / "out.db"))
    elsewhere = {"folder": tmp_path, "database_url": url, "variables": {"TZ": "JST-9"}}
    await spoons("restore", "out.db", **elsewhere)
    await spoons("backup", "back.db", **elsewhere)
    ((used_at,),) = await query(url, "SELECT used_at FROM rooms")
    backed_up = await query(f"sqlite:///{tmp_path}/back.db", "SELECT used_at FROM rooms")
    assert backed_up == [(f"{used_at:%Y-%m-%d %H:%M:%S.%f}",)]
    await query(str(stocked.url), "UPDATE people SET name = 'Lost'")
    await backup.restore(stocked, str(tmp_path / "back.db"))
    assert await get(SqlStore(stocked), FULL.code) == FULL


async def test_tables_longer_than_a_batch_are_copied_whole(database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(copying, "ROWS_AT_ONCE", 1)
    async with Database(database_url) as database:
        await migrate(database)
        await put(store := SqlStore(database), FULL)
        await backup.back_up(database, file := str(tmp_path / "backup.db"))
        await query(database_url, "UPDATE people SET name = 'Lost'")
        await backup.restore(database, file)
        assert await get(store, FULL.code) == FULL


async def test_a_backup_is_private_and_never_overwrites_a_file(stocked, tmp_path):
    file = tmp_path / "backup.db"
    await backup.back_up(stocked, str(file))
    assert file.stat().st_mode & 0o077 == 0
    with pytest.raises(CommandError, match="File exists"):
        await backup.back_up(stocked, stocked.place)
    assert await get(SqlStore(stocked), FULL.code) == FULL


async def test_a_backup_that_is_stopped_leaves_no_file(postgres, tmp_path):
    async with Database(url := await postgres.new_database()) as database:
        await migrate(database)
        async with database.engine.connect() as holder:
            await holder.exec_driver_sql("LOCK TABLE entries")  # The backup waits here, half done.
            options = {"cwd": tmp_path, "env": environment(database_url=url), "stderr": PIPE}
            # A shell starts a background job like this, deaf to Ctrl-C.
            script = ["sh", "-c", "trap '' INT; exec \"$0\" backup backup.db", SPOONS]
            with Popen(script, **options) as command:
                try:
                    await until(lambda: query(url, "SELECT pid FROM pg_locks WHERE NOT granted"))
                    assert list(tmp_path.iterdir())
                    command.terminate()
                    assert command.communicate(timeout=30)[1] == b"spoons: interrupted.\n"
                finally:
                    command.kill()
    assert (command.returncode, list(tmp_path.iterdir())) == (1, [])


async def test_a_backup_of_nothing_is_refused(database_url, tmp_path):
    async with Database(database_url) as database:
        with pytest.raises(CommandError, match="there is no game"):
            await backup.back_up(database, str(tmp_path / "backup.db"))
    assert list(tmp_path.iterdir()) == []


def edit(file, statement):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(statement)


SPOILERS = {
    "missing": (lambda file: file.unlink(), "cannot read"),
    "empty": (lambda file: file.write_bytes(b""), "not a whole backup"),
    "text": (lambda file: file.write_text("Error: no such service\n"), "not a whole backup"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:-4096]), "not a whole backup"),
    "holed": (
        lambda file: file.write_bytes(file.read_bytes()[:-4096] + bytes(4096)),
        "not a whole",
    ),
    "no time": (lambda file: edit(file, "UPDATE rooms SET used_at = 7"), "not a whole backup"),
    "newer": (
        lambda file: edit(file, "UPDATE alembic_version SET version_num = '9'"),
        "from a newer version",
    ),
}


@pytest.mark.parametrize(("spoil", "why"), SPOILERS.values(), ids=SPOILERS)
async def test_a_bad_backup_restores_nothing(stocked, tmp_path, spoil, why):
    file = tmp_path / "backup.db"
    await backup.back_up(stocked, str(file))
    spoil(file)
    with pytest.raises(CommandError, match=why):
        await backup.restore(stocked, str(file))
    assert await get(SqlStore(stocked), FULL.code) == FULL


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.full)])
def old_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/old.db"
    return request.getfixturevalue("second_postgres_url")


@pytest.fixture
async def second_postgres_url(postgres):
    return await postgres.new_database()


async def test_a_database_of_the_first_release_is_backed_up_as_it_is_and_restores_whole(
    old_url, database_url, tmp_path
):
    await run_script(old_url, (FOLDER / f"0001.{old_url.partition(':')[0]}.sql").read_text())
    async with Database(old_url) as old, Database(database_url) as new:
        await backup.back_up(old, str(tmp_path / "backup.db"))
        assert await version_of(old) == "0001"
        await backup.restore(new, str(tmp_path / "backup.db"))
        assert await get(SqlStore(new), FULL.code) == FIRST_RELEASE


SCHEMA = """
    SELECT conname::text, pg_get_constraintdef(oid) FROM pg_constraint
    UNION SELECT indexname, indexdef FROM pg_indexes
    UNION SELECT viewname, definition FROM pg_views WHERE schemaname = 'public'
    UNION SELECT relname, relowner || relacl::text FROM pg_class WHERE relkind = 'r'
    UNION SELECT nspname, '' FROM pg_namespace WHERE nspname !~ 'temp' ORDER BY 1, 2
"""
ADDITIONS = """
    CREATE TABLE recipes AS SELECT 'soup' AS name;
    CREATE INDEX by_name ON people (name);
    CREATE VIEW names AS SELECT name FROM people;
    GRANT SELECT ON rounds TO PUBLIC
"""


async def test_a_restore_keeps_the_keys_and_what_an_operator_has_added(stocked, postgres, tmp_path):
    (folder := tmp_path / "50%25 of it?").mkdir()
    await backup.back_up(stocked, file := str(folder / "backup.db"))
    async with Database(url := await postgres.new_database()) as database:
        await migrate(database)
        await postgres.run(ADDITIONS, url)
        before = await query(url, SCHEMA)
        await backup.restore(database, file)
        assert await get(SqlStore(database), FULL.code) == FULL
    assert await query(url, SCHEMA) == before
    assert await query(url, "SELECT * FROM recipes") == [("soup",)]


@pytest.mark.parametrize("goes_through", [True, False], ids=["finished", "cut off"])
async def test_a_result_waits_for_a_restore_and_is_undone_only_if_that_finishes(
    postgres_url, serve, party, tmp_path, goes_through
):
    server = await serve(database_url=(url := postgres_url))
    host, *_ = phones = await party(server, 3, word="AB", pace_s=30)
    await host.do("start")
    await dealt_anew(phones, earlier=())
    deal = host.state["deal"]
    async with Database(url) as database:
        await backup.back_up(database, file := str(tmp_path / "backup.db"))
        async with database.engine.connect() as holder:
            await holder.exec_driver_sql("LOCK TABLE people IN SHARE MODE")  # It waits here.
            restoring = asyncio.create_task(backup.restore(database, file))
            ((pid,),) = await until(lambda: query(url, WAITING_FOR_PEOPLE))
            assert await SqlStore(database).exists(host.code)
            await play(phones)
            await until(lambda: all(each.state["saving"] for each in phones))
            await until(lambda: "A write failed" in server.log)
            await play(phones, grabs=False)
            assert not host.results
            if not goes_through:
                await query(url, f"SELECT pg_terminate_backend({pid})")
                with pytest.raises(CommandError):
                    await restoring
        if goes_through:
            await restoring
    await dealt_anew(phones, earlier={deal})
    await finish(phones)
    assert (deal in host.results) != goes_through
    await check_letters(url, phones)
    assert "Traceback" not in server.log, server.log


async def test_a_value_of_the_wrong_kind_is_named_and_leaves_no_backup(stocked, tmp_path):
    await query(str(stocked.url), "UPDATE rooms SET used_at = 'soon'")
    with pytest.raises(CommandError, match=r"the table rooms in .* wrong kind"):
        await backup.back_up(stocked, str(tmp_path / "backup.db"))
    assert not (tmp_path / "backup.db").exists()


async def test_a_restore_that_postgresql_refuses_halfway_changes_nothing(
    stocked, postgres, tmp_path
):
    await backup.back_up(stocked, file := str(tmp_path / "backup.db"))
    async with Database(await postgres.new_database()) as database:
        await backup.restore(database, file)
        edit(file, "UPDATE people SET room = 'NOWHR'")
        with pytest.raises(CommandError, match="foreign key"):
            await backup.restore(database, file)
        assert not list(tmp_path.glob("*.before-*"))
        assert await get(SqlStore(database), FULL.code) == FULL
