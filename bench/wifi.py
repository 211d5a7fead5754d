"""A guest follows the link on a hall's Wi-Fi, with an empty cache, and asks for a seat."""

import argparse
import asyncio
from statistics import median_high

from bench import report, rig
from bench.browsing import blank_phone, chromium
from bench.serving import run, serving
from bench.tools import HERE
from tests.support.lag import Lag

ROUND_TRIP_S, BYTES_PER_S = 0.2, 1_000_000 / 8
QUIET_S = 1.5
TYPING_MS = 2000
TARGETS = {
    "From the link to a form that takes typing, s": 0.7,
    "From Join to a seat, after 2 s of typing, s": 0.4,
    "From the link to a seat, with no typing, s": 2.2,
    "Requests": 12,
    "Received, KB": 140,
}


class Wifi(Lag):
    """A new connection costs a round trip, and all connections share one narrow link each way."""

    def __init__(self, port):
        super().__init__(port, ROUND_TRIP_S)
        self.received = self.requests = 0
        self._free_at = {"up": 0, "down": 0}

    async def _link(self, from_client, to_client):
        await asyncio.sleep(self.round_trip_s)
        await super()._link(from_client, to_client)

    async def _read(self, reader, way):
        data = await reader.read(1460)
        self.received += len(data) if way == "down" else 0
        self.requests += way == "up" and data.startswith((b"GET ", b"POST "))
        now = asyncio.get_running_loop().time()
        self._free_at[way] = max(self._free_at[way], now) + len(data) / BYTES_PER_S
        await asyncio.sleep(self._free_at[way] - now)
        return data


async def visit(browser, server, typing_ms):
    """Returns when each thing happened, in seconds, and the requests and KB once all is quiet."""
    async with Wifi(server.port) as wifi, await blank_phone(browser) as page:
        await page.add_init_script(f"window.typingMs = {typing_ms}")
        await page.add_init_script(path=HERE / "observers/seat.js")
        await page.goto(f"{wifi.url}/r/{await server.new_room()}", wait_until="commit")
        times, before = await page.evaluate("visited"), None
        while before != wifi.requests:
            before = wifi.requests
            await asyncio.sleep(QUIET_S)
        return {it: ms / 1000 for it, ms in times.items()}, wifi.requests, wifi.received / 1000


async def figures(browser, server):
    at_once, requests, kb = await visit(browser, server, 0)
    typed, *_ = await visit(browser, server, TYPING_MS)
    return at_once["form"], typed["seat"] - typed["join"], at_once["seat"], requests, kb


async def main():
    parser = argparse.ArgumentParser(prog="python -m bench.wifi", description=__doc__)
    parser.add_argument("--visits", type=int, default=3, help="of which the median is given (3)")
    rig.add_baseline(parser)
    rig.add_python(parser)
    args = parser.parse_args()
    found = {}
    async with chromium() as browser:
        for name, checkout in rig.checkouts(args).items():
            async with serving(rig.spoons_command(args.python, checkout)) as server:
                visits = [await figures(browser, server) for _ in range(args.visits)]
            found[name] = [round(median_high(each), 2) for each in zip(*visits, strict=True)]
        version = browser.version
    report.table(["", *found], list(zip(TARGETS, *found.values(), strict=True)))
    ours = zip(TARGETS.items(), found["Spoons"], strict=True)
    report.targets([(f"{what}: under {most}", it, it < most) for (what, most), it in ours])
    report.machine(f"Chromium {version}", python=args.python)


if __name__ == "__main__":
    run(main)
