"""The real `spoons` command, on loopback."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.support.launch import Fork
from tests.support.ports import reserve_port
from tests.support.waiting import until

SPOONS = str(Path(sys.executable).with_name("spoons"))
# Short waits between rounds, and no limit on the many rooms that tests make from one address.
QUICK = {"countdown_s": 0.1, "result_s": 0.3, "rooms_per_minute": 0}


def environment(**settings):
    """`countdown_s=1` becomes SPOONS_COUNTDOWN_S=1. The developer's own settings are left out."""
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("SPOONS_")}
    return inherited | {f"SPOONS_{key.upper()}": str(value) for key, value in settings.items()}


class Server:
    """It is a quick and steady `Fork`, unless `command` names a program to run instead."""

    def __init__(
        self, folder, command=None, port=None, flags=(), constants=None, prepare=None, **settings
    ):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.command, self.flags, self.constants, self.prepare = command, flags, constants, prepare
        self.port = port or reserve_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = QUICK | settings
        self.process = None
        self._log = self.folder / f"{self.port}.log"

    @property
    def log(self):
        return self._log.read_text()

    @property
    def database(self):
        """The SQLite file, unless `database_url` was given."""
        return self.folder / "spoons.db"

    async def __aenter__(self):
        try:
            return await self.start()
        except BaseException:
            self.kill()
            raise

    async def __aexit__(self, *_):
        self.kill()

    async def start(self):
        """Again after `kill()` or `stop()`, it has the same port and database."""
        flags = [*self.flags, "--host", "127.0.0.1", "--port", str(self.port)]
        env = environment(**self.settings)
        with self._log.open("a") as log:
            if self.command:
                self.process = subprocess.Popen(
                    [*self.command, *flags], cwd=self.folder, env=env, stdout=log, stderr=log
                )
            else:
                streams = os.devnull, self._log, self._log
                self.process = Fork(flags, self.folder, env, streams, self.constants, self.prepare)
        async with self.http() as http:
            await until(lambda: self._answers(http), within=60)
        return self

    def kill(self):
        """kill -9."""
        if self.process:
            self.process.kill()
            self.process.wait()

    @contextmanager
    def stalled(self):
        """The process is stopped. When it goes on, its clock says that it was for a long time."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.skip_time(1000)
            self.process.send_signal(signal.SIGCONT)

    async def stop(self):
        self.process.send_signal(signal.SIGTERM)
        await until(lambda: self.process.poll() is not None)
        return self.process.returncode

    def http(self, **options):
        # Not verifying spares each client the loading of certificates that plain http never needs.
        return httpx.AsyncClient(
            base_url=self.url, trust_env=False, verify=False, timeout=30, **options
        )

    async def new_room(self, organiser=None, **settings):
        wish = {"settings": settings, "organiser": organiser}
        async with self.http() as http:
            response = await http.post("/api/rooms", json=wish)
        assert response.status_code == 201, response.text
        return response.json()["code"]

    async def _answers(self, http):
        assert self.process.poll() is None, f"The server ended:\n{self.log}"
        try:
            return (await http.get("/healthz")).status_code == 200
        except httpx.TransportError:
            return False
