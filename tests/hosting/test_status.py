"""`spoons status`, `spoons rooms` and `spoons close`, beside running servers."""

import re
import signal
import sys
from functools import partial

import pytest

from app.cli.errors import CommandError
from app.cli.status import close_room, list_rooms, show_status
from app.storage.database import Database
from app.storage.migrate import migrate
from tests.hosting.games import spoons
from tests.hosting.outages import sqlite_locked
from tests.support.phone import Turned
from tests.support.postgres import query
from tests.support.waiting import until


@pytest.fixture
def run(tmp_path):
    async def command(*arguments, **settings):
        ended = await spoons(*arguments, folder=tmp_path, **settings)
        return ended.returncode, ended.stdout.decode(), ended.stderr.decode()

    return command


@pytest.fixture
def call(capsys):
    """Does what `run` does inside this process, which saves a second each time."""

    async def command(function, *arguments, database_url):
        code = 0
        async with Database(database_url) as database:
            try:
                await function(database, *arguments)
            except CommandError as error:
                code = 1
                print(f"spoons: {error}", file=sys.stderr)
        return code, *capsys.readouterr()

    return command


def figures(status):
    return dict(re.findall(r"^(\w+): +(.*?)(?: \(.*\))?$", status, re.MULTILINE))


async def test_they_tell_who_is_connected_now_on_every_server_and_close_a_room(
    database_url, serve, party, phone, run
):
    first, second = [await serve(database_url=database_url) for _ in range(2)]
    playing, waiting = await party(first, 3), await party(second, 2)
    (gone_home,), unjoined = await party(second, 1), await first.new_room(title="七B {}")
    await phone(first, playing[0].code, token=None)
    await waiting[0].do("add_bot")
    await gone_home.disconnect()
    await waiting[1].disconnect()
    await until(lambda: waiting[0].state["players"][1]["away"])
    await playing[0].do("start")

    code, status, errors = await run("status", database_url=database_url)
    assert (code, errors) == (0, "")
    assert figures(status) == {
        "Database": "well",
        "Servers": "2 running",
        "Rooms": "2 in use, 4 stored",
        "Players": "4 connected",
        "Watchers": "1 connected",
        "Games": "1 in progress",
    }
    assert "hunter2" not in status

    _, listing, _ = await run("rooms", database_url=database_url)
    assert re.search(rf"^{unjoined} .*  七B {{}}$", listing, re.MULTILINE)
    rows = [line.split()[:5] for line in listing.splitlines()[1:]]
    assert sorted(rows[:2], key=lambda row: row[1]) == [
        [playing[0].code, "playing", "3", "3", "1"],
        [waiting[0].code, "waiting", "2", "1", "0"],
    ]
    assert sorted(rows[2:]) == sorted(
        [[unjoined, "empty", "0", "0", "0"], [gone_home.code, "empty", "1", "0", "0"]]
    )

    closed = playing[0].code
    said = await run("close", closed.lower(), database_url=database_url)
    assert said == (0, f"Closed room {closed}.\n", "")
    await until(lambda: not any(each.connected for each in playing))
    with pytest.raises(Turned, match="room_not_found"):
        await phone(first, closed)
    assert await query(database_url, "SELECT * FROM people WHERE room = :code", code=closed) == []
    await waiting[0].do("add_bot")
    assert "WARNING" not in first.log


async def test_nobody_is_counted_on_a_server_that_has_frozen_crashed_or_stopped(
    postgres, serve, party, run, call, monkeypatch
):
    # A server that froze in the middle of a write to SQLite would lock the command out.
    url = await postgres.new_database()
    server, ask = await serve(database_url=url), partial(call, show_status, database_url=url)
    await party(server, 2)
    assert figures((await ask())[1])["Players"] == "2 connected"

    server.process.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr("app.storage.processes.ANSWER_WITHIN_S", 0.3)
        code, status, errors = await ask()
    server.process.send_signal(signal.SIGCONT)
    assert (code, figures(status)["Players"]) == (1, "0 connected")
    assert f":{server.port} did not answer" in errors

    def signed_on():
        return query(url, "SELECT id FROM processes")

    (before_the_crash,) = await until(signed_on)
    server.kill()
    await server.start()

    async def takes_its_place():
        return before_the_crash not in await signed_on()

    await until(takes_its_place)
    await server.stop()
    code, status, errors = await run("status", database_url=url)
    assert (code, errors) == (1, "spoons: no server is answering on this database.\n")
    assert figures(status)["Rooms"] == "0 in use, 1 stored"


async def test_a_database_that_cannot_be_written_is_not_called_well(tmp_path, serve, call):
    async with sqlite_locked(tmp_path) as outage:
        await serve(database_url=outage.url)
        await outage.begin()
        code, status, errors = await call(show_status, database_url=outage.url)
        await outage.end()
    assert (code, status) == (1, "")
    assert re.fullmatch("spoons: .*locked.*\n", errors)


async def test_a_wrong_folder_version_or_code_is_named_and_nothing_changes(tmp_path, run, call):
    assert "there is no game in spoons.db" in (await run("status"))[2]
    assert list(tmp_path.iterdir()) == []
    async with Database(url := f"sqlite:///{tmp_path}/spoons.db") as database:
        await migrate(database, "0001")
        assert "from an earlier version" in (await call(list_rooms, database_url=url))[2]
        await migrate(database)
    code, _, errors = await call(close_room, "BKRTM", database_url=url)
    assert code == 1
    assert "no room has the code BKRTM" in errors


def in_ascii():
    sys.stdout.reconfigure(encoding="ascii")


async def test_a_title_that_the_output_cannot_hold_is_listed_all_the_same(stocked, tmp_path):
    ended = await spoons("rooms", folder=tmp_path, prepare=in_ascii)
    assert ended.stdout.decode().endswith("7B <?>\n")
