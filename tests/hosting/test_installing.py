"""Each way to install it, in a fresh environment and away from the source."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from tests.hosting.games import whole_game
from tests.hosting.image import Image, can_mount_a_disk
from tests.support.daemon import open_folder
from tests.support.ports import reserve_port
from tests.support.programs import ROOT

pytestmark = pytest.mark.full

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(autouse=True)
def quick_installs(monkeypatch):
    # Only the modules that are imported get compiled, and each of them once.
    monkeypatch.setenv("PIP_COMPILE", "false")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture
def clone(tmp_path):
    """A repository with the source as it is now, committed or not."""
    unwanted = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "*.db*")
    folder = shutil.copytree(ROOT, tmp_path / "clone", ignore=unwanted)
    shutil.copy(ROOT / ".gitattributes", folder)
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
        for file in set((ROOT / "static").rglob("*")) - set((ROOT / "static/js").rglob("*")):
            if file.suffix in (".js", ".css", ".json", ".woff2", ".png", ".svg"):
                path = f"{static}/{file.relative_to(ROOT / 'static').as_posix()}"
                assert (await http.get(path)).status_code == 200, path
    return room


async def test_a_package_from_a_wheel_or_from_git_serves_a_whole_game(
    clone, tmp_path, serve, party
):
    scripts = tmp_path / "fresh/bin"
    run(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    pip = [*PIP, "--python", scripts / "python"]
    # Both go into one environment in turn, because its libraries take most of the time to install.
    for package in (as_a_wheel(clone), from_git(clone)):
        run(*pip, "install", "--constraint", ROOT / "requirements/run.txt", package)
        hidden = clone.rename(tmp_path / "hidden")
        server = await serve(command=[scripts / "spoons"])
        await serves_a_whole_game(server, party)
        await server.stop()
        hidden.rename(clone)
        run(*pip, "uninstall", "--yes", "spoons")


@pytest.fixture
def image():
    folder = open_folder()
    try:
        yield Image(folder).build()
    finally:
        shutil.rmtree(folder)


async def test_the_dockerfile_makes_a_healthy_game_on_the_port_that_a_platform_sets(
    image, serve, party
):
    assert int(image.declared["USER"].partition(":")[0]) > 0
    port = reserve_port()
    platform = {"PORT": port, "WEB_CONCURRENCY": 4}
    start = [*image.declared["CMD"], "--host=127.0.0.1"]
    bare = subprocess.run(
        image.launcher(start, **platform), cwd=image.workdir, capture_output=True, timeout=60
    )
    assert (bare.returncode, list(image.workdir.iterdir())) == (1, [])
    assert b"no disk is mounted" in bare.stderr

    mountable = can_mount_a_disk(image.workdir)
    disk = {"volume": image.workdir} if mountable else {"SPOONS_IMAGE_VOLUME": ""}
    # `sh -c` drops the --port that the tests' server adds, so only PORT can be what is followed.
    launcher = image.launcher(start, **platform, **disk)
    command = ["sh", "-c", f"exec {shlex.join(launcher)}"]
    server = await serve(command=command, folder=image.workdir, port=port)
    room = await serves_a_whole_game(server, party)

    def health():
        check = image.launcher(image.declared["HEALTHCHECK"], **platform)
        return subprocess.run(check, cwd=image.workdir, capture_output=True).returncode

    assert health() == 0
    assert await server.stop() == 0
    assert health() == 1

    assert str(server.database.parent) == image.inside("/data")
    assert server.database.stat().st_uid != 0
    await server.start()
    async with server.http() as http:
        assert (await http.get(room)).status_code == 200


def test_the_run_script_works_in_a_clone_made_for_windows_and_mends_a_stale_venv(clone, tmp_path):
    first, moved = tmp_path / "first", tmp_path / "moved here"
    run("git", "clone", "--quiet", "--config", "core.autocrlf=true", clone, first)
    assert "crlf" not in run("git", "ls-files", "--eol", cwd=first)

    # pip finds the requirements among the tests' own packages, which saves most of the time.
    variables = {"PYTHON": sys.executable, "PYTHONPATH": sysconfig.get_path("purelib")}

    def run_script(folder):
        said = run(folder / "scripts/run", "--version", cwd=tmp_path, env=os.environ | variables)
        assert re.fullmatch(r"spoons [\d.]+", said.splitlines()[-1])
        return said

    # What a Python that has since been uninstalled leaves behind.
    (first / ".venv/bin").mkdir(parents=True)
    (first / ".venv/bin/python").symlink_to(tmp_path / "gone/python3")
    (first / ".venv/bin/pip").write_text(f"#!{first}/.venv/bin/python\n")
    (first / ".venv/bin/pip").chmod(0o755)
    assert "made again" in run_script(first)
    assert "Installing" not in run_script(first)
    first.rename(moved)
    assert "made again" in run_script(moved)

    # Unpacking a ZIP loses the permission to execute. The same .venv is kept, to save time.
    run("git", "archive", "--format=zip", "--output", tmp_path / "spoons.zip", "HEAD", cwd=clone)
    for unwanted in ("scripts", ".git"):
        shutil.rmtree(moved / unwanted)
    with zipfile.ZipFile(tmp_path / "spoons.zip") as archive:
        archive.extractall(moved)
    assert "spoons" in run("sh", "scripts/run", "--version", cwd=moved, env=os.environ | variables)

    (tmp_path / ".env").write_text("SPOONS_PASSWORD=oink\n")
    elsewhere = {"cwd": tmp_path, "env": os.environ | variables}
    command = ["sh", moved / "scripts/run", "--version"]
    missed = subprocess.run(command, capture_output=True, text=True, **elsewhere)
    assert missed.returncode == 1 and f"would not read {tmp_path}/.env" in missed.stderr
    assert "spoons" in run(*command, "--env-file", tmp_path / ".env", **elsewhere)
