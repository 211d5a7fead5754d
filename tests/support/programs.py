"""Finds the programs that tests drive. scripts/tools installs whichever this cannot find."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

_FOLDERS = [
    *os.get_exec_path(),
    Path(sys.prefix, "tools/bin"),
    "/usr/sbin",
    *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True),
    Path(sys.prefix, "tools/lib/docker/cli-plugins"),
    Path.home() / ".docker/cli-plugins",
    "/usr/libexec/docker/cli-plugins",
    *sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*"), reverse=True),
]
_PLAYWRIGHTS_OWN = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


@cache
def find(name):
    folders = os.pathsep.join(map(str, _FOLDERS))
    # Debian calls its Firefox firefox-esr.
    path = shutil.which(name, path=folders) or shutil.which(f"{name}-esr", path=folders)
    if not path and name == "chromium":
        own = subprocess.run(
            [sys.executable, "-c", _PLAYWRIGHTS_OWN], capture_output=True, text=True
        )
        path = shutil.which(own.stdout.strip())
    return path


def program(name):
    assert find(name), f"This test needs {name}. Run scripts/test --all, which installs it."
    return find(name)


def lightest_chromium():
    """The whole browser spends over a second of CPU on each window's address bar, even unseen."""
    return shutil.which("chromium-headless-shell") or program("chromium")


if __name__ == "__main__":
    # Of the pairs PROGRAM:PACKAGE that it is given, it prints the packages that are still needed.
    pairs = (argument.split(":") for argument in sys.argv[1:])
    print(*dict.fromkeys(package for name, package in pairs if not find(name)))
