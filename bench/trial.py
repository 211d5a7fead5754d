"""One server under a load of separate tables."""

import asyncio
from types import SimpleNamespace

from bench import rig
from bench.tools import HERE

NODE = ["node", "--expose-gc", HERE / "reference/main.js"]
SEATS = 8
PASS_EVERY_MS = 500
# Short, so that the players are nearly always passing. It makes more rounds, and so more writes.
BETWEEN_ROUNDS = {"countdown_s": 0.25, "result_s": 0.25}
# A few tables play fast first, so that compiling and first uses are not charged to connections.
WARM_TABLES, WARM_EVERY_MS, WARM_S = 4, 50, 4
SETTLE_S = 4


async def trial(command, tables, seconds, profile=None):
    settings = {"connections_per_address": 0, **BETWEEN_ROUNDS}
    async with rig.server_and_load(command, **settings) as (server, order, measure):

        async def rss():
            if command is NODE:  # This favours Node, whose garbage is then not counted.
                async with server.http() as http:
                    await http.get("/collect")
                await asyncio.sleep(0.5)  # Its pages go back to the system a moment later.
            return rig.psutil.Process(server.process.pid).memory_info().rss

        await order("play", WARM_TABLES, SEATS, WARM_EVERY_MS)
        await asyncio.sleep(WARM_S)
        warm = await rss()
        await order("play", tables, SEATS, PASS_EVERY_MS)
        await asyncio.sleep(SETTLE_S)
        measured = await measure(asyncio.sleep(seconds), profile)
        loaded = await rss()
    if not measured.passes:
        raise RuntimeError(f"No pass was taken by {command}: {measured}")
    return SimpleNamespace(
        **vars(measured),
        rate=measured.passes / measured.seconds,
        pass_us=measured.cpu_s / measured.passes * 1e6,
        rss_mib=loaded / 2**20,
        connection_kib=(loaded - warm) / 1024 / ((tables - WARM_TABLES) * SEATS),
    )
