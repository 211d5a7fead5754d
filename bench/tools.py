"""What the benchmarks need beyond the tests' packages, installed on first use."""

import importlib
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def python_package(name):
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "-r", HERE / "requirements.txt"], check=True, stdout=sys.stderr)
        importlib.invalidate_caches()
        return importlib.import_module(name)


def node_packages():
    installed = HERE / "node_modules/.package-lock.json"
    wanted = HERE / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime:
        npm = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(npm, cwd=HERE, check=True, stdout=sys.stderr)
