"""The disk fills: under an idle server, under a backup and under a restore."""

import re
import resource
import subprocess
from contextlib import suppress
from dataclasses import replace
from functools import partial

import pytest

from app.cli import backup
from app.storage.database import Database
from app.storage.migrate import migrate
from app.storage.store import SqlStore
from tests.hosting.games import spoons
from tests.storage.records import FULL, get, put
from tests.support.ports import reserve_port
from tests.support.waiting import until

SMALL = 16_384  # This many bytes hold a short log, but no write to a database.
# With its usual checks, a server would take a quarter of a minute to see trouble come and go.
CHECKING_OFTEN = {"app.storage.health.CHECK_EVERY_S": 0.2, "app.storage.health.CALM_S": 0.5}


class Tmpfs:
    """A disk of 2 MB, which really fills."""

    prepare = None

    def __init__(self, folder):
        self.folder = folder
        self._filler = folder / "filler"

    def fill(self, _server=None):
        with suppress(OSError):
            self._filler.write_bytes(bytes(2**21))

    def free(self, _server=None):
        self._filler.unlink()


class SizeLimit:
    """Where mounting is not allowed, a limit on the size of a process's files stands in."""

    # SQLite needs this much to read a database.
    prepare = staticmethod(partial(resource.setrlimit, resource.RLIMIT_FSIZE, (SMALL * 2,) * 2))

    def __init__(self, folder):
        self.folder = folder

    def fill(self, server=None, most=SMALL):
        if server:
            limits = (most, resource.RLIM_INFINITY)
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)

    def free(self, server=None):
        self.fill(server, resource.RLIM_INFINITY)


@pytest.fixture
def disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        yield SizeLimit(folder)
    else:
        yield Tmpfs(folder)
        subprocess.run(["umount", "--lazy", folder], check=True)


async def test_the_log_health_and_metrics_say_so_while_nobody_plays(disk, serve):
    port = reserve_port()
    server = await serve(
        constants=CHECKING_OFTEN,
        database_url=f"sqlite:///{disk.folder}/game.db",
        metrics_port=port,
    )

    async def health_and_metric():
        async with server.http() as http:
            metrics = (await http.get(f"http://127.0.0.1:{port}/metrics")).text
            up = re.search(r"^spoons_database_up (\d)", metrics, re.MULTILINE)[1]
            return (await http.get("/healthz")).status_code, int(up)

    assert await health_and_metric() == (200, 1)
    disk.fill(server)
    await until(lambda: "A write failed" in server.log)
    for _ in range(3):
        assert await health_and_metric() == (503, 0)
    assert re.search("A write failed: .*game.db: .*full", server.log)

    disk.free(server)
    await server.new_room()
    await until(lambda: "The database works again" in server.log)
    assert await health_and_metric() == (200, 1)
    assert server.log.count("A write failed") == 1


async def test_a_backup_that_does_not_fit_leaves_no_file(disk, stocked, tmp_path):
    disk.fill()
    before = set(disk.folder.iterdir())
    ended = await spoons("backup", "disk/backup.db", folder=tmp_path, prepare=disk.prepare)
    assert ended.returncode == 1
    assert re.fullmatch(rb"spoons: cannot write disk/backup.db: .*\n", ended.stderr)
    assert set(disk.folder.iterdir()) == before


async def test_a_restore_that_does_not_fit_changes_nothing(disk, stocked, tmp_path):
    await backup.back_up(stocked, str(tmp_path / "backup.db"))
    async with Database(url := f"sqlite:///{disk.folder}/game.db") as database:
        await migrate(database)
        await put(SqlStore(database), own := replace(FULL, code="ZZZZZ"))
        disk.fill()
        options = {"folder": tmp_path, "prepare": disk.prepare, "database_url": url}
        ended = await spoons("restore", "backup.db", **options)
        assert ended.returncode == 1
        assert re.fullmatch(rb"spoons: cannot .*(space|room).*\n", ended.stderr)
        disk.free()
        assert await SqlStore(database).count() == 1
        assert await get(SqlStore(database), own.code) == own
