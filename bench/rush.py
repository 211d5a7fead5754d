"""A whole hall scans one code in the same instant, from one address. Needs Linux."""

import argparse
from collections import Counter

from bench import report, rig
from bench.browsing import first_visit
from bench.figures import percentile
from bench.serving import run

WITHIN_S = 30


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m bench.rush", description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="(1000)")
    parser.add_argument("--watchers", type=int, default=250, help="(250)")
    rig.add_baseline(parser)
    rig.add_options(parser, "the rush")
    return parser.parse_args()


async def _trial(args, checkout, profile):
    # The limits keep their defaults, since they are part of what is being tried.
    command = rig.spoons_command(args.python, checkout)
    async with rig.server_and_load(command) as (server, order, measure):
        code = await server.new_room(format="party")
        paths = await first_visit(server, code)
        rush = await measure(order("rush", code, args.players, args.watchers, paths), profile)
    rush.requests = len(paths)
    return rush


def _column(rush, people):
    median_s, last_s = (percentile(rush.arrivals, percent) / 1000 for percent in (50, 100))
    return {
        "Requests per person": rush.requests,
        "Until in, median / last, s": f"{median_s:.1f} / {last_s:.1f}",
        "CPU per person, ms": f"{rush.cpu_s / people * 1000:.1f}",
        "Share of its core: the server / the load": f"{rush.busy:.0%} / {rush.load_busy:.0%}",
        "Failures": dict(Counter(rush.failures)) or "none",
    }


async def main():
    args = _arguments()
    people = args.players + args.watchers
    trials = {
        name: await _trial(args, checkout, args.profile if name == "Spoons" else None)
        for name, checkout in rig.checkouts(args).items()
    }
    columns = [_column(rush, people) for rush in trials.values()]
    report.table(["", *trials], [[row, *(it[row] for it in columns)] for row in columns[0]])
    ours = trials["Spoons"]
    got_in, last_s = len(ours.arrivals), percentile(ours.arrivals, 100) / 1000
    measured, met = (
        f"{got_in} of {people}, in {last_s:.1f} s",
        got_in == people and last_s <= WITHIN_S,
    )
    verdicts = [(f"All load the page and get in within {WITHIN_S} s", measured, met)]
    if baseline := trials.get("Baseline"):
        share = ours.cpu_s / baseline.cpu_s
        verdicts.append(("At most half the baseline's CPU", f"{share:.2f} ×", share <= 0.5))
    report.targets(verdicts)
    report.machine(*report.node_versions(), python=args.python)


if __name__ == "__main__":
    run(main)
