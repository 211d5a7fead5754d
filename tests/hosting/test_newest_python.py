"""The package, installed on the Python that scripts/newest-python fetches."""

import subprocess

import pytest

from tests.hosting.games import whole_game
from tests.support.programs import ROOT
from tests.support.server import environment

pytestmark = pytest.mark.full

NEWEST = ROOT / ".venv/newest/bin/python"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The `spoons` of a fresh environment, which borrows the libraries that are installed there."""
    assert NEWEST.exists(), "Run scripts/newest-python, which installs the newest Python."
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    fresh = tmp_path / "fresh"
    subprocess.check_call([NEWEST, "-m", "venv", "--system-site-packages", "--without-pip", fresh])
    pip = [fresh / "bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.check_call([*pip, "install", ROOT])
    # This shows up whatever a later Python will refuse.
    monkeypatch.setenv("PYTHONWARNINGS", "default::DeprecationWarning")
    return fresh / "bin/spoons"


async def test_a_game_is_played_backed_up_and_restored(installed, serve, party, tmp_path):
    def spoons(*arguments):
        options = {"cwd": tmp_path, "env": environment(), "capture_output": True, "text": True}
        return subprocess.run([installed, *arguments], **options).stderr

    server = await serve(command=[installed])
    phones = await party(server, 3, word="")
    await whole_game(phones)
    assert spoons("backup", "backup.db") == "Rooms backed up: 1\n"
    codes = phones[0].code, await server.new_room()
    assert spoons("restore", "backup.db").startswith("Rooms restored: 1, into ")
    async with server.http() as http:
        assert [(await http.get(f"/r/{code}")).status_code for code in codes] == [200, 404]
    assert await server.stop() == 0
    assert "Traceback" not in server.log and "Warning:" not in server.log, server.log
