"""What one large party costs, with watchers and without, beside parties of 20. Needs Linux."""

import argparse
import asyncio

from bench import report, rig
from bench.figures import bytes_heard, party_verdicts
from bench.serving import run
from bench.trial import BETWEEN_ROUNDS, SEATS, WARM_EVERY_MS, WARM_S, WARM_TABLES

SMALL = 20
WATCHERS = 250  # The shared screen is one of them.
PASS_EVERY_MS = 1000
PARTY = {"format": "party", "deck": "medium", "heats": 10}
ARRIVE_EVERY_MS = 50
LATE_NEWS_S = 3  # What the lobby holds back to send together is counted too.


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m bench.party", description=__doc__)
    parser.add_argument(
        "--people", type=int, default=200, choices=range(2 * SMALL, 201, SMALL), help="(200)"
    )
    parser.add_argument("--seconds", type=int, default=90, help="of play in each trial (90)")
    rig.add_options(parser, "the party with watchers, at play")
    return parser.parse_args()


async def _trial(args, size, watchers=1, profile=None):
    """The server has the same number of players in each trial, so that it is about as busy."""
    command = rig.spoons_command(args.python)
    async with rig.server_and_load(command, **BETWEEN_ROUNDS) as (_, order, measure):

        async def gather():
            crowd = args.people // size, size, watchers - 1
            await order("gather", *crowd, PARTY, ARRIVE_EVERY_MS, PASS_EVERY_MS)
            await asyncio.sleep(LATE_NEWS_S)

        async def play():
            await order("startParties")
            await asyncio.sleep(args.seconds)

        report.progress(f"{args.people} in parties of {size}, each with {watchers} watching ...")
        await order("play", WARM_TABLES, SEATS, WARM_EVERY_MS)
        await asyncio.sleep(WARM_S)
        await order("clearTables")
        return await measure(gather()), await measure(play(), profile)


def _column(lobby, play, people):
    person_seconds = people * play.seconds
    return {
        "Lobby: CPU per player, ms": f"{lobby.cpu_s / people * 1000:.1f}",
        "Lobby: sent per player, KB": f"{bytes_heard(lobby) / people / 1000:.1f}",
        "Play: CPU per player, µs a second": f"{play.cpu_s / person_seconds * 1e6:.0f}",
        "Play: sent per player, bytes a second": f"{bytes_heard(play) / person_seconds:.0f}",
        "Passes per player, a second": f"{play.passes / person_seconds:.2f}",
        "Pass to `hand`, p50 / p99, ms": report.spread(play.latencies),
        "Pass to `hand`, longest, ms": f"{max(play.latencies):.0f}",
        "Reseatings": play.heats,
        "Share of its core": f"{play.busy:.0%}",
        "Dropped connections": play.dropped,
        "The load: share of its core / p99 lag, ms": f"{play.load_busy:.0%} / {play.lag_p99:.1f}",
    }


async def main():
    args = _arguments()
    trials = {
        f"{args.people // SMALL} parties of {SMALL}": await _trial(args, SMALL),
        f"One of {args.people}": await _trial(args, args.people),
        f"With {WATCHERS} watchers": await _trial(args, args.people, WATCHERS, args.profile),
    }
    columns = [_column(*trial, args.people) for trial in trials.values()]
    report.table(["", *trials], [[row, *(it[row] for it in columns)] for row in columns[0]])
    report.targets(party_verdicts(*trials.values()))
    report.machine(*report.node_versions(), python=args.python)


if __name__ == "__main__":
    run(main)
