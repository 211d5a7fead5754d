"""One server under one load: the server on a core of its own, the players on another."""

import asyncio
import json
import os
import sys
import time
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

from bench.serving import serving
from bench.tools import HERE, python_package
from tests.support.server import SPOONS

psutil = python_package("psutil")

COMMANDS = {"spoons": [SPOONS], "node": ["node", "--expose-gc", HERE / "reference/main.js"]}
SEATS = 8
PASS_EVERY_MS = 500
# Short, so that the players are nearly always passing. It makes more rounds, and so more writes.
BETWEEN_ROUNDS = {"countdown_s": 0.25, "result_s": 0.25}
# A few tables play fast first, so that compiling and first uses are not charged to connections.
WARM_TABLES, WARM_EVERY_MS, WARM_S = 4, 50, 4
SETTLE_S = 4
ORDER_WITHIN_S = 120


async def trial(name, tables, seconds, profile=None):
    command = _on_core(-1, *COMMANDS[name])
    async with (
        serving(command=command, connections_per_address=0, **BETWEEN_ROUNDS) as server,
        _load(server) as (order, players),
    ):
        process = psutil.Process(server.process.pid)

        async def rss():
            if name == "node":  # In its favour: garbage is not charged to its connections.
                async with server.http() as http:
                    await http.get("/collect")
                await asyncio.sleep(0.5)  # Its pages go back to the system a moment later.
            return process.memory_info().rss

        await order("play", WARM_TABLES, WARM_EVERY_MS)
        await asyncio.sleep(WARM_S)
        warm = await rss()
        await order("play", tables, PASS_EVERY_MS)
        await asyncio.sleep(SETTLE_S)
        await order("begin")
        before = _clocks(process, players)
        async with asyncio.TaskGroup() as meanwhile:
            if profile:
                meanwhile.create_task(_record(process.pid, seconds, profile))
            await asyncio.sleep(seconds)
            after = _clocks(process, players)
            tally = await order("end")
        loaded = await rss()
    if not tally["passes"]:
        raise RuntimeError(f"No pass was taken by {name}: {tally}")
    wall, cpu, load_cpu = (end - start for start, end in zip(before, after, strict=True))
    return SimpleNamespace(
        **tally,
        rate=tally["passes"] / wall,
        pass_us=cpu / tally["passes"] * 1e6,
        busy=cpu / wall,
        load_busy=load_cpu / wall,
        rss_mib=loaded / 2**20,
        connection_kib=(loaded - warm) / 1024 / ((tables - WARM_TABLES) * SEATS),
    )


def _clocks(*processes):
    """The time, then each process's user and system seconds over all its threads."""
    return [time.monotonic(), *(sum(each.cpu_times()[:2]) for each in processes)]


def _on_core(which, *command):
    return ["taskset", "--cpu-list", str(sorted(os.sched_getaffinity(0))[which]), *command]


@asynccontextmanager
async def _load(server):
    command = _on_core(0, "node", HERE / "load/main.js", server.url, str(SEATS))
    load = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, limit=2**28)

    async def order(*words):
        load.stdin.write(json.dumps(words).encode() + b"\n")
        if answer := await asyncio.wait_for(load.stdout.readline(), ORDER_WITHIN_S):
            return json.loads(answer)
        raise RuntimeError(f"The load ended early. The server said:\n{server.log}")

    try:
        yield order, psutil.Process(load.pid)
    finally:
        if load.returncode is None:
            load.kill()
        await load.wait()


async def _record(pid, seconds, file):
    kind = {".svg": "flamegraph", ".json": "speedscope"}.get(file.suffix, "raw")
    spy = [Path(sys.executable).with_name("py-spy"), "record", "--rate=250"]
    options = [f"--pid={pid}", f"--duration={seconds}", f"--format={kind}", f"--output={file}"]
    recording = await asyncio.create_subprocess_exec(
        *_on_core(0, *spy, *options), stdout=sys.stderr
    )
    if await recording.wait():
        raise RuntimeError("py-spy failed. It needs the right to trace another process.")
