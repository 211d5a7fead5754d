"""What the `spoons` command says when it starts, and when it cannot."""

import asyncio
import io
import os
import re
import socket
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from unittest.mock import patch

import pytest
import segno

from app import cli
from app.storage.database import Database
from app.storage.migrate import migrate
from tests.support.daemon import MEMORY
from tests.support.ports import reserve_port
from tests.support.postgres import query
from tests.support.programs import ROOT
from tests.support.server import SPOONS, environment
from tests.support.waiting import until

COMMANDS = ("status", "rooms", "close", "backup", "restore")
# Root may write anywhere, unless it gives that up.
NO_OVERRIDE = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()


def files(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def command(monkeypatch, tmp_path):
    """Runs it in this process, to an exit that must leave the folder as it was."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("app.cli.logs.set_up", lambda config, serving: None)
    monkeypatch.setattr(os, "umask", lambda _: None)  # Later tests make files for another user.
    monkeypatch.setattr("app.cli.serve.STOP_SIGNALS", ())
    monkeypatch.setattr("app.cli.serve.Spoons", lambda *_: pytest.fail("It went on to serve."))

    def run(*arguments, **settings):
        before = files(tmp_path)
        monkeypatch.setattr(sys, "argv", ["spoons", "--host=127.0.0.1", "--port=0", *arguments])
        variables = patch.dict(os.environ, environment(**settings), clear=True)
        with variables, pytest.raises(SystemExit) as ended:
            cli.main()
        assert files(tmp_path) == before
        return ended.value.code

    return lambda *arguments, **settings: asyncio.to_thread(run, *arguments, **settings)


@pytest.fixture
def complaint(command):
    async def run(*arguments, **settings):
        said = await command(*arguments, **settings)
        assert re.fullmatch("spoons: .*", said)
        assert "hunter2" not in said
        return said

    return run


async def migrated(url):
    async with Database(url) as database:
        await migrate(database)


async def test_help_names_the_options_and_the_commands(command, capsys):
    assert await command("--help") == 0
    assert {"--host", "--port", "--env-file", *COMMANDS} <= set(capsys.readouterr().out.split())


async def test_the_version_is_the_packages(command, capsys):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert await command("--version") == 0
    assert capsys.readouterr().out == f"spoons {version}\n"


async def test_it_prints_the_address_for_phones_with_its_qr_code(serve):
    server = await serve(public_url="http://kitchen.lan:8000/")
    drawing = io.StringIO()
    segno.make_qr("http://kitchen.lan:8000").terminal(drawing, border=2, compact=True)
    await until(lambda: drawing.getvalue() in server.log)
    assert server.log.startswith("Spoons is ready at http://kitchen.lan:8000\n")


async def test_it_says_so_when_no_phone_could_reach_the_address(server):
    await until(lambda: "without --host" in server.log)
    assert "█" not in server.log
    assert f"Spoons is ready at http://localhost:{server.port}\n" in server.log


@pytest.mark.parametrize(
    "setting",
    [
        "COUNTDOWN_S=three",
        "RESULT_S=-1",
        "AWAY_WAIT_S=nan",
        "ROOMS_PER_MINUTE=1.5",
        "LOG_FORMAT=xml",
        "METRICS_PORT=yes",
        "TRUSTED_PROXIES=nginx",
        "PUBLIC_URL=example.org",
        "PUBLIC_URL=https://example.org:eighty",
        "DATABASE_URL=spoons.db",
        "DATABASE_URL=sqlite://spoons.db",
        "DATABASE_URL=sqlite:///:memory:",
        "DATABASE_URL=mysql://ana:hunter2@127.0.0.1/spoons",
        "DATABASE_URL=postgres://ana:hunter2@127.0.0.1:99999/spoons",
    ],
)
async def test_a_wrong_value_is_named_with_what_was_expected(complaint, setting):
    name, _, value = setting.partition("=")
    said = await complaint(**{name: value})
    assert re.search(f"SPOONS_{name} is wrong: (expected|it should) ", said)


async def test_a_misspelt_name_stops_the_start(complaint):
    said = await complaint(pasword="hunter2")
    assert said == "spoons: 'SPOONS_PASWORD' is not a setting. Did you mean SPOONS_PASSWORD?"


@pytest.mark.parametrize("arguments", [(), ("restore", "backup.db")])
async def test_the_image_keeps_no_rooms_in_a_folder_with_no_disk(complaint, tmp_path, arguments):
    for url in ("", f"sqlite:///{tmp_path}/party.db"):
        said = await complaint(*arguments, image_volume=tmp_path, database_url=url)
        assert re.search("no disk is mounted.*--volume.*PostgreSQL", said)


async def test_the_image_takes_memory_for_no_disk(complaint):
    in_memory = f"sqlite:///{MEMORY}/absent/spoons.db"
    assert "no disk is mounted" in await complaint(image_volume=MEMORY, database_url=in_memory)


async def test_the_image_needs_no_disk_for_a_database_elsewhere(serve, database_url):
    assert await (await serve(image_volume=MEMORY + "/data", database_url=database_url)).new_room()


async def test_several_workers_on_one_port_are_refused_with_the_reason(complaint, monkeypatch):
    assert re.search("split a table.*--workers", await complaint("--workers=4"))
    monkeypatch.setenv("WEB_CONCURRENCY", "4")
    assert re.search("split a table.*WEB_CONCURRENCY", await complaint())


async def test_a_port_that_is_taken_is_named(complaint):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use. Choose another with --port" in await complaint(
            f"--port={port}"
        )
        assert "another with SPOONS_METRICS_PORT" in await complaint(metrics_port=port)


async def test_a_port_that_cannot_exist_is_named(complaint):
    assert "port 80000" in await complaint("--port=80000")


@pytest.mark.full  # Each is a command started afresh, as a fork cannot give up root's powers.
@pytest.mark.parametrize("closed", ["an empty folder", "the folder", "the file"])
async def test_a_database_that_cannot_be_written_is_named(tmp_path, closed):
    file = tmp_path / "data/game.db"
    file.parent.mkdir()
    if closed != "an empty folder":
        await migrated(f"sqlite:///{file}")
    (file if closed == "the file" else file.parent).chmod(0o555)
    before, env = files(tmp_path), environment(database_url=f"sqlite:///{file}")
    command = [*NO_OVERRIDE, SPOONS, "--host=127.0.0.1", "--port=0"]
    ended = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True)
    assert (ended.returncode, ended.stdout) == (1, b"")
    assert re.fullmatch(f"spoons: .*{file}.*writable.*\n", ended.stderr.decode())
    assert files(tmp_path) == before


async def test_a_file_that_is_no_database_is_left_alone(complaint, tmp_path):
    (tmp_path / "spoons.db").write_text("Eggs, flour, spoons.\n" * 100)
    assert "not a database. Move it away" in await complaint()


async def test_another_programs_database_is_left_alone(complaint, tmp_path):
    with closing(sqlite3.connect(tmp_path / "spoons.db")) as hotel:
        hotel.execute("CREATE TABLE rooms (floor)")
    assert "an empty database of its own" in await complaint()


async def test_a_database_from_a_newer_version_is_left_alone(complaint, database_url):
    await migrated(database_url)
    await query(database_url, "UPDATE alembic_version SET version_num = '9999'")
    assert "from a newer version. Upgrade" in await complaint(database_url=database_url)
    assert await query(database_url, "SELECT * FROM alembic_version") == [("9999",)]


async def test_a_postgresql_that_cannot_be_used_is_named_without_its_password(complaint, postgres):
    nowhere = f"postgres://ana:hunter2@127.0.0.1:{reserve_port()}/spoons"
    assert "Make sure that it is running" in await complaint(database_url=nowhere)
    assert "does not exist. Create it" in await complaint(database_url=postgres.url("absent"))
    assert "sslmode" in await complaint(database_url=postgres.url("postgres?sslmode=rqeuire"))


async def test_a_postgresql_address_works_as_providers_hand_it_out(postgres):
    options = "?sslmode=prefer&channel_binding=prefer&connect_timeout=10&application_name=party"
    url = (await postgres.new_database()).replace("postgresql:", "postgres:") + options
    assert await query(url, "SHOW application_name") == [("party",)]
