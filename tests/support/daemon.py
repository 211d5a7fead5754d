"""Somebody else's server program, run by a test in a folder of its own."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.support.ports import reserve_port
from tests.support.waiting import until

NOBODY = 65534
# Options for subprocess. Tests may run as root, and what they start should not.
UNPRIVILEGED = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}


MEMORY = "/dev/shm"


def open_folder(parent=None):
    """pytest's own folders are closed to other users."""
    folder = Path(tempfile.mkdtemp(prefix="spoons-", dir=parent))
    folder.chmod(0o755)
    return folder


def memory_if_roomy():
    return MEMORY if os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > 4e9 else None


class Daemon:
    stop_signal = signal.SIGTERM

    def __init__(self, parent_folder=None):
        self.folder = open_folder(parent_folder)
        self.port = reserve_port()
        self.process = None

    @property
    def log(self):
        return (self.folder / "log").read_text()

    async def launch(self, *command, **options):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=self.folder, stdout=log, stderr=log, **options
            )
        await until(self._ready, within=60)
        return self

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(60)

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)

    async def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    async def _ready(self):
        assert self.process.poll() is None, f"{self.process.args[0]} ended:\n{self.log}"
        return await self.answers()
