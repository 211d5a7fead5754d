"""Each way to install it, in a fresh environment and away from the source."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.hosting.games import whole_game
from tests.hosting.image import Image
from tests.support.daemon import open_folder
from tests.support.programs import ROOT

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(autouse=True)
def quick_installs(monkeypatch):
    monkeypatch.setenv("PIP_COMPILE", "false")
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture
def clone(tmp_path):
    """A repository with the source as it is now, committed or not."""
    unwanted = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "*.db*")
    folder = shutil.copytree(ROOT, tmp_path / "clone", ignore=unwanted)
    author = [
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    ]
    for step in (["init", "--quiet"], ["add", "."], [*author, "commit", "--message", "Everything"]):
        run("git", *step, cwd=folder)
    return folder


def as_a_wheel(clone):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", clone / "dist", clone)
    (wheel,) = (clone / "dist").iterdir()
    return wheel


def from_git(clone):
    return f"git+{clone.as_uri()}"


async def serves_a_whole_game(server, party):
    phones = await party(server, 3, word="")
    await whole_game(phones)
    room = f"/r/{phones[0].code}"
    async with server.http() as http:
        pages = [await http.get(path) for path in ("/", "/how-to-play", room, f"{room}/tv")]
        html = "".join(page.raise_for_status().text for page in pages)
        (static,) = set(re.findall(r'"(/static/\w+)/', html))
        for file in (ROOT / "static").rglob("*"):
            if file.suffix in (".js", ".css", ".json", ".woff2", ".png", ".svg"):
                path = f"{static}/{file.relative_to(ROOT / 'static').as_posix()}"
                assert (await http.get(path)).status_code == 200, path
    return room


@pytest.mark.parametrize("package", [as_a_wheel, from_git])
async def test_an_installed_package_serves_a_whole_game(package, clone, tmp_path, serve, party):
    scripts = tmp_path / "fresh/bin"
    run(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    pins = ["--constraint", ROOT / "requirements/run.txt"]
    run(*PIP, "--python", scripts / "python", "install", *pins, package(clone))
    shutil.rmtree(clone)
    await serves_a_whole_game(await serve(command=[scripts / "spoons"]), party)


@pytest.fixture
def image():
    folder = open_folder()
    try:
        yield Image(folder).build()
    finally:
        shutil.rmtree(folder)


async def test_the_dockerfile_makes_a_healthy_game_that_keeps_its_data_in_the_volume(
    image, serve, party
):
    assert int(image.declared["USER"].partition(":")[0]) > 0
    server = await serve(command=image.launcher(image.declared["CMD"]), folder=image.workdir)
    room = await serves_a_whole_game(server, party)

    def health():
        port = image.declared["EXPOSE"]
        check = [part.replace(port, str(server.port)) for part in image.declared["HEALTHCHECK"]]
        return subprocess.run(image.launcher(check), cwd=image.workdir, capture_output=True)

    assert health().returncode == 0
    assert await server.stop() == 0
    assert health().returncode == 1

    assert str(server.database.parent) == image.inside(image.declared["VOLUME"])
    assert server.database.stat().st_uid != 0
    await server.start()
    async with server.http() as http:
        assert (await http.get(room)).status_code == 200
