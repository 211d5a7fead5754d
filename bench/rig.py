"""A server on a core of its own, and the players of load/ on another."""

import asyncio
import json
import os
import signal
import sys
import time
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

from app.transport import open_files
from bench.serving import serving
from bench.tools import HERE, node_packages, python_package

psutil = python_package("psutil")

ORDER_WITHIN_S = 300


def add_python(parser):
    parser.add_argument(
        "--python",
        type=Path,
        default=Path(sys.executable),
        help="serve with this Python, which must have Spoons installed (the one running this)",
    )


def add_options(parser, profiled):
    add_python(parser)
    parser.add_argument(
        "--profile",
        type=Path,
        metavar="FILE",
        help=f"py-spy's record of {profiled}: .svg, .json or else folded stacks",
    )


def add_baseline(parser):
    parser.add_argument(
        "--baseline", type=Path, metavar="FOLDER", help="another checkout of Spoons to compare"
    )


def checkouts(args):
    return {"Spoons": HERE.parent} | ({"Baseline": args.baseline} if args.baseline else {})


def spoons_command(python, checkout=HERE.parent, first=""):
    """Serves that checkout's code, whichever version of Spoons the Python has installed."""
    run = f"{first}from app.cli import main; main()"
    return ["env", f"PYTHONPATH={checkout.resolve()}", python.absolute(), "-B", "-c", run]


@asynccontextmanager
async def server_and_load(command, **settings):
    """Yields the server, a way to give orders to load/main.js, and a way to measure both."""
    node_packages()
    open_files.raise_limit()  # The usual limit of 1,024 is less than 200 tables need.
    async with (
        serving(command=_on_core(-1, *command), **settings) as server,
        _load(server) as (order, load_pid),
    ):

        async def measure(work, profile=None):
            """Returns the load's tally and both sides' CPU, over the time that `work` takes."""
            async with _recording(server.process.pid, profile):
                await order("begin")
                before = _clocks(server.process.pid, load_pid)
                await work
                after = _clocks(server.process.pid, load_pid)
                tally = await order("end")
            wall, cpu, load_cpu = (end - start for start, end in zip(before, after, strict=True))
            return SimpleNamespace(
                **tally, seconds=wall, cpu_s=cpu, busy=cpu / wall, load_busy=load_cpu / wall
            )

        yield server, order, measure


def most_memory_mib(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def _clocks(*pids):
    """Returns the time, then each process's user and system seconds over all its threads."""
    return [time.monotonic(), *(sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids)]


def _on_core(which, *command):
    return ["taskset", "--cpu-list", str(sorted(os.sched_getaffinity(0))[which]), *command]


@asynccontextmanager
async def _load(server):
    command = _on_core(0, "node", HERE / "load/main.js", server.url)
    load = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, limit=2**28)

    async def order(*words):
        load.stdin.write(json.dumps(words).encode() + b"\n")
        if answer := await asyncio.wait_for(load.stdout.readline(), ORDER_WITHIN_S):
            return json.loads(answer)
        raise RuntimeError(f"The load ended early. The server said:\n{server.log}")

    try:
        yield order, load.pid
    finally:
        if load.returncode is None:
            load.kill()
        await load.wait()


@asynccontextmanager
async def _recording(pid, file):
    if not file:
        yield
        return
    kind = {".svg": "flamegraph", ".json": "speedscope"}.get(file.suffix, "raw")
    # Stopping the server for each sample would add to the delays that are being measured.
    spy = [Path(sys.executable).with_name("py-spy"), "record", "--rate=250", "--nonblocking"]
    options = [f"--pid={pid}", f"--format={kind}", f"--output={file}"]
    recording = await asyncio.create_subprocess_exec(
        *_on_core(0, *spy, *options), stdout=sys.stderr
    )
    try:
        yield
    finally:
        if recording.returncode is None:
            recording.send_signal(signal.SIGINT)  # It then writes its file.
    if await recording.wait():
        raise RuntimeError("py-spy failed. It needs the right to trace another process.")
