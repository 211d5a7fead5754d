"""One address asks for the same thing in a loop, while a table plays next door. Needs Linux."""

import argparse
import asyncio
from collections import Counter

from bench import report, rig
from bench.serving import run
from bench.trial import BETWEEN_ROUNDS, SEATS
from tests.support.ports import reserve_port
from tests.support.raw import elsewhere
from tests.support.routes import Ask, every_request, keep_asking

PASS_EVERY_MS = 200
DEAREST = ["link.svg", "Its CSV", "A script", "A wrong code"]


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m bench.hog", description=__doc__)
    parser.add_argument("--only", nargs="+", default=DEAREST, help="rows, or `all`")
    parser.add_argument("--connections", type=int, default=50, help="(50)")
    parser.add_argument("--after", type=float, default=60, help="seconds of looping first (60)")
    parser.add_argument("--seconds", type=float, default=5, help="of each measurement (5)")
    rig.add_baseline(parser)
    rig.add_python(parser)
    return parser.parse_args()


async def _rows(args, checkout):
    command, metrics_port = rig.spoons_command(args.python, checkout), reserve_port()
    settings = BETWEEN_ROUNDS | {"metrics_port": metrics_port}
    async with rig.server_and_load(command, **settings) as (server, order, measure):
        asks = await every_request(server) | {"Metrics": Ask("/metrics")}
        await order("play", 1, SEATS, PASS_EVERY_MS)
        alone = await measure(asyncio.sleep(args.seconds))
        yield ["Nothing", "", *_cells(alone) * (2 if args.after else 1)]
        for name in asks if args.only == ["all"] else args.only:
            port = metrics_port if name == "Metrics" else server.port
            sender, answers = elsewhere(), Counter()
            loops = [
                asyncio.create_task(keep_asking(port, asks[name], sender, answers))
                for _ in range(args.connections)
            ]
            first = await measure(asyncio.sleep(args.seconds))
            each_ms = (first.busy - alone.busy) * first.seconds / max(1, answers.total()) * 1000
            cells = [name, f"{each_ms:.1f}", *_cells(first)]
            if args.after:
                await asyncio.sleep(args.after - args.seconds)
                cells += _cells(await measure(asyncio.sleep(args.seconds)))
            for loop in loops:
                loop.cancel()
            await _until_quiet(measure, alone)
            yield cells


async def _until_quiet(measure, alone):
    """The requests that were still waiting must not count towards the next row."""
    for _ in range(20):
        if (await measure(asyncio.sleep(0.5))).busy < alone.busy + 0.04:
            return


def _cells(measured):
    return [f"{measured.busy:.0%}", report.spread(measured.latencies)]


async def main():
    args = _arguments()
    figures = ["Share of the core", "Pass p50 / p99, ms"]
    later = [f"After {args.after:.0f} s: share", figures[1]] if args.after else []
    for name, checkout in rig.checkouts(args).items():
        rows = [row async for row in _rows(args, checkout)]
        report.table([name, "CPU each, ms", *figures, *later], rows)
    report.machine(*report.node_versions(), python=args.python)


if __name__ == "__main__":
    run(main)
