"""What one large party costs, beside as many people in parties of 20. Needs Linux."""

import argparse
import asyncio

from bench import report, rig
from bench.figures import bytes_heard, party_verdicts
from bench.serving import run
from bench.trial import BETWEEN_ROUNDS, PASS_EVERY_MS, SEATS, WARM_EVERY_MS, WARM_S, WARM_TABLES

SMALL = 20
PARTY = {"format": "party", "deck": "medium", "heats": 10}
ARRIVE_EVERY_MS = 50
LATE_NEWS_S = 3  # What the lobby holds back to send together is counted too.


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m bench.party", description=__doc__)
    parser.add_argument(
        "--people", type=int, default=200, choices=range(2 * SMALL, 201, SMALL), help="(200)"
    )
    parser.add_argument("--seconds", type=int, default=90, help="of play in each trial (90)")
    rig.add_options(parser, "the large party at play")
    return parser.parse_args()


async def _trial(args, size, profile=None):
    """The server has the same number of people in either trial, so that it is about as busy."""
    command = rig.spoons_command(args.python)
    async with rig.server_and_load(command, **BETWEEN_ROUNDS) as (_, order, measure):

        async def gather():
            await order("gather", args.people // size, size, PARTY, ARRIVE_EVERY_MS, PASS_EVERY_MS)
            await asyncio.sleep(LATE_NEWS_S)

        async def play():
            await order("startParties")
            await asyncio.sleep(args.seconds)

        report.progress(f"{args.people} people in parties of {size} ...")
        await order("play", WARM_TABLES, SEATS, WARM_EVERY_MS)
        await asyncio.sleep(WARM_S)
        await order("clearTables")
        return await measure(gather()), await measure(play(), profile)


def _column(lobby, play, people):
    person_seconds = people * play.seconds
    return {
        "Lobby: CPU per person, ms": f"{lobby.cpu_s / people * 1000:.1f}",
        "Lobby: sent per person, KB": f"{bytes_heard(lobby) / people / 1000:.1f}",
        "Play: CPU per person, µs a second": f"{play.cpu_s / person_seconds * 1e6:.0f}",
        "Play: sent per person, bytes a second": f"{bytes_heard(play) / person_seconds:.0f}",
        "Passes per person, a second": f"{play.passes / person_seconds:.2f}",
        "Pass to `hand`, p50 / p99, ms": report.spread(play.latencies),
        "Pass to `hand`, longest, ms": f"{max(play.latencies):.0f}",
        "Reseatings": play.heats,
        "Share of its core": f"{play.busy:.0%}",
        "Dropped connections": play.dropped,
        "The load: share of its core / p99 lag, ms": f"{play.load_busy:.0%} / {play.lag_p99:.1f}",
    }


async def main():
    args = _arguments()
    small, large = await _trial(args, SMALL), await _trial(args, args.people, args.profile)
    left, right = (_column(*trial, args.people) for trial in (small, large))
    report.table(
        ["", f"{args.people // SMALL} parties of {SMALL}", f"One of {args.people}"],
        [[label, left[label], right[label]] for label in left],
    )
    report.targets(party_verdicts(small, large))
    report.machine(*report.node_versions(), python=args.python)


if __name__ == "__main__":
    run(main)
