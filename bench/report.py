"""Results as Markdown, with what they were measured on."""

import json
import os
import platform
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from bench.figures import percentile
from bench.tools import HERE


def progress(text):
    print(text, file=sys.stderr, flush=True)


def spread(times):
    return f"{percentile(times, 50):.2f} / {percentile(times, 99):.2f}"


def table(heading, rows):
    lines = [heading, ["---"] * len(heading), *rows]
    print("".join(f"| {' | '.join(map(str, line))} |\n" for line in lines))


def targets(rows):
    """Each row is the target, what was measured, and whether that meets it."""
    met = {True: "yes", False: "**no**"}
    table(["Target", "Measured", "Met"], [[*row[:2], met[bool(row[2])]] for row in rows])


def machine(*versions, python=sys.executable):
    cpus = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", cpus.read_text()) if cpus.exists() else None
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    software = [subprocess.check_output([python, "--version"], text=True).strip()]
    software += [f"{name} {version(name)}" for name in ("python-socketio", "uvicorn")]
    print(
        f"{named[1] if named else platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GiB, "
        f"{platform.system()}. {', '.join([*software, *versions])}."
    )


def node_versions(*packages):
    node = subprocess.check_output(["node", "--version"], text=True).strip().lstrip("v")
    pinned = json.loads((HERE / "package.json").read_text())["dependencies"]
    return [f"Node {node}", *(f"{name} {pinned[name]}" for name in packages)]
