"""Carries out the Dockerfile without Docker: its own steps, on only the files that it copies.

Each stage is a folder that stands for the image's root, and this machine's Python for the base.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.support.daemon import UNPRIVILEGED
from tests.support.programs import ROOT

_FOLDERS = re.compile(r"(?<![\w/])/(?=(src|opt|data)\b)")
UNSHARE = ["unshare", "--mount", *([] if UNPRIVILEGED else ["--map-root-user"])]


def can_mount_a_disk(folder):
    """Some machines allow no mounts, and some keep their temporary folders in memory."""
    kind = subprocess.run([*UNSHARE, "stat", "-fc%T", folder], capture_output=True)
    return kind.returncode == 0 and kind.stdout != b"tmpfs\n"


def python_for_anyone():
    """The tests' own Python may be in root's home."""
    check = "import sys; sys.exit(sys.version_info < (3, 11))"
    for python in (Path(sys.executable).resolve(), Path("/usr/bin/python3")):
        with suppress(OSError):
            if subprocess.run([python, "-c", check], cwd="/", **UNPRIVILEGED).returncode == 0:
                return python
    raise AssertionError("The tests need a Python 3.11 or later that users besides root can run.")


class Image:
    def __init__(self, folder):
        self.folder = folder
        self.base = folder / "base"
        self.base.mkdir()
        (self.base / "python").symlink_to(python_for_anyone())
        (self.base / "pip").symlink_to(Path(sys.executable).with_name("pip"))
        self.context = set(re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M))
        self.declared, self.variables = {}, []

    def build(self):
        text = re.sub(r"^#.*\n|\\\n", "", (ROOT / "Dockerfile").read_text(), flags=re.M)
        for instruction, rest in re.findall(r"^(\w+) (.*)", text, re.M):
            getattr(self, f"_{instruction.lower()}")(rest)
        return self

    def inside(self, text):
        """Its paths, as paths of this machine."""
        return _FOLDERS.sub(f"{self.root}/", text)

    def launcher(self, arguments, volume=None, **variables):
        """The command line that runs those in the image, with its variables and as its user.

        `volume` is a folder to mount at /data, where only that command sees it.
        """
        user = self.declared["USER"].partition(":")[0]
        become = ["setpriv", f"--reuid={user}", f"--regid={user}", "--clear-groups"]
        own = {name: self.env[name] for name in self.variables}
        given = [f"{name}={value}" for name, value in (own | variables).items()]
        mount = 'mount --bind "$0" "$PWD" && cd "$PWD" && exec "$@"'
        mounting = [*UNSHARE, "sh", "-c", mount, str(volume)] if volume else []
        return [*mounting, *(become if UNPRIVILEGED else []), "env", *given, *arguments]

    def _from(self, rest):
        self.root = self.workdir = self.folder / (rest.partition(" AS ")[2] or "image")
        self.root.mkdir()
        self.env = os.environ | {"PATH": f"{self.base}:{os.defpath}"}

    def _workdir(self, rest):
        self.workdir = Path(self.inside(rest))
        self.workdir.mkdir(exist_ok=True)

    def _env(self, rest):
        name, _, value = self.inside(rest).partition("=")
        self.env[name] = value.replace("$PATH", self.env["PATH"])
        self.variables.append(name)

    def _copy(self, rest):
        *sources, target = rest.split()
        if sources[0].startswith("--from="):
            # A virtual environment names its own path, so it is linked to and the rest is deleted.
            stage = self.folder / sources[0].removeprefix("--from=")
            link = Path(self.inside(target))
            link.parent.mkdir(exist_ok=True)
            link.symlink_to(stage / sources[1].lstrip("/"))
            shutil.rmtree(stage / "src")
            return
        for source in sources:
            assert source in self.context, f".dockerignore leaves out {source}"
            if (ROOT / source).is_dir():
                caches = shutil.ignore_patterns("__pycache__")
                shutil.copytree(ROOT / source, self.workdir / target, ignore=caches)
            else:
                shutil.copy(ROOT / source, self.workdir / target)

    def _run(self, rest):
        if not UNPRIVILEGED:  # Only root can give a folder away.
            rest = re.sub(r"-o \d+ -g \d+", "", rest)
        subprocess.run(self.inside(rest), shell=True, check=True, cwd=self.workdir, env=self.env)

    def _healthcheck(self, rest):
        self.declared["HEALTHCHECK"] = json.loads(rest.partition("CMD")[2])

    def _cmd(self, rest):
        self.declared["CMD"] = json.loads(rest)

    def _user(self, rest):
        self.declared["USER"] = rest

    def _expose(self, rest):
        self.declared["EXPOSE"] = rest
