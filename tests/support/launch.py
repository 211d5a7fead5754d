"""The `spoons` command, forked from a process that has already imported it.

Importing is nine tenths of the time that the command takes to start. What runs in the fork is the
real `app.cli.main`, with seeded rooms and whichever constants the test has changed.
"""

import asyncio
import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

# A busy machine never holds a process up for this long, so the only stalls are the test's own.
STEADY = {
    "app.transport.stalls.SHORTEST_STALL_S": 100,
    "app.transport.sockets.PONG_WITHIN_S": 100,
    "app.transport.session.ENTER_WITHIN_S": 100,
}
REAL_PINGS = {"app.transport.sockets.PONG_WITHIN_S": 5}
PRELOADED = ["app.cli.serve", "aiosqlite", "sqlalchemy.dialects.sqlite", "uvloop", "pytest"]

if "forkserver" in multiprocessing.get_all_start_methods():
    _context = multiprocessing.get_context("forkserver")
    _context.set_forkserver_preload([__name__, *PRELOADED])
else:
    _context = multiprocessing.get_context("spawn")


class Fork:
    """Has the part of `subprocess.Popen`'s interface that the tests use.

    `streams` are the files for standard input, output and errors. `prepare` runs in the fork first.
    """

    def __init__(self, arguments, folder, env, streams, constants=None, prepare=None):
        self.args = ["spoons", *map(str, arguments)]
        self._skipped_s = _context.RawValue("d")
        constants = STEADY | (constants or {})
        plan = (self.args, folder, env, streams, constants, self._skipped_s, prepare)
        self._process = _context.Process(target=_become_spoons, args=plan, daemon=True)
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self._process.kill()

    def skip_time(self, seconds):
        """Moves on the clock by which the server notices stalls."""
        self._skipped_s.value += seconds


async def run(*arguments, folder, env, stdin=b"", constants=None, prepare=None):
    """Runs the command to its end, while the test's phones play on."""
    with TemporaryDirectory() as scratch:
        given, printed, complained = streams = [Path(scratch, name) for name in "012"]
        given.write_bytes(stdin)
        fork = Fork(arguments, folder, env, streams, constants, prepare)
        try:
            # Only this thread may ask for the exit code, which can be read just once.
            async with asyncio.timeout(120):
                while fork.poll() is None:
                    await asyncio.sleep(0.01)
        finally:
            fork.kill()
        output = printed.read_bytes(), complained.read_bytes()
        return subprocess.CompletedProcess(fork.args, fork.returncode, *output)


def set_everywhere(dotted_name, value):
    """Changes a module's name, and the copies that other modules of the app have imported."""
    module, _, name = dotted_name.rpartition(".")
    old = getattr(import_module(module), name)
    for each in [module, *(key for key in sys.modules if key.startswith("app."))]:
        if vars(sys.modules[each]).get(name, vars) is old:
            setattr(sys.modules[each], name, value)


def _become_spoons(argv, folder, env, streams, constants, skipped_s, prepare):
    from app import cli, main
    from app.transport import stalls

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = argv
    if hasattr(time, "tzset"):
        time.tzset()
    flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND
    for number, path in enumerate(streams):
        os.dup2(os.open(path, flags if number else os.O_RDONLY, 0o644), number)
    sys.stdin = os.fdopen(0)
    main.RoomConfig = partial(main.RoomConfig, rng=Random)
    for name, value in constants.items():
        set_everywhere(name, value)
    stalls.monotonic = stalls.watch._clock = lambda: time.monotonic() + skipped_s.value
    if prepare:
        prepare()
    cli.main()
