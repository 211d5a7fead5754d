import argparse
import json
from contextlib import AsyncExitStack
from dataclasses import asdict
from pathlib import Path
from random import Random

from bench import fairness, report
from bench.browsing import chromium
from bench.fairness.judging import ALLOWANCE_MS, CLEAR_MS, GROUPS, JUDGES, Race, Run, wrong
from bench.fairness.plot import plot
from bench.fairness.racer import KITS, Racer
from bench.fairness.table import Twin, race
from bench.figures import percentile
from bench.serving import run, seat_phones, serving
from bench.tools import HERE

ENOUGH_RACES = 200
# Quick between races, and no limit on the twins' passing. The allowance is the default.
SETTINGS = {"result_s": 0.2, "events_per_s": 0, "lag_allowance_ms": ALLOWANCE_MS}


async def hold_races(count, seed):
    rng, races = Random(seed), []
    async with serving(**SETTINGS) as server, chromium() as browser, AsyncExitStack() as stack:
        first, *twins = await seat_phones(stack, server, len(KITS) + 1, Twin)
        await first.do("configure", pace_s=30)
        racers = [Racer(kit, twin) for kit, twin in zip(KITS, twins, strict=True)]
        for racer in racers:
            await racer.open(stack, browser, server, Random(rng.random()))
        while len(races) < count:
            races.append(await race(first, racers, rng))
            if len(races) % 20 == 0:
                report.progress(f"{len(races)} races, {wrong(races, JUDGES['Spoons'])} wrong ...")
        compare_clocks([await racer.early_ms() for racer in racers])
        return races, browser.version


def compare_clocks(pages):
    rows = []
    for way in pages[0]:
        low, middle, high = (
            percentile([ms for it in pages for ms in it[way]], p) for p in (5, 50, 95)
        )
        rows.append([way, f"{low:+.0f} / {middle:+.0f} / {high:+.0f} ms", f"{high - low:.0f} ms"])
    report.table(["A clock that starts", "Reads long by, p5 / p50 / p95", "Spread"], rows)


def tell(races):
    groups = {name: list(filter(belongs, races)) for name, belongs in GROUPS.items()}
    report.table(
        ["Races", "Count", *(f"Wrong loser: {name}" for name in JUDGES)],
        [
            [name, len(some), *(_share(wrong(some, judge), len(some)) for judge in JUDGES.values())]
            for name, some in groups.items()
        ],
    )
    report.table(
        [
            "Phone",
            "Lag, p50",
            "Counted − true, p5 / p50 / p95",
            "Tap behind script, p95",
            "Missing",
        ],
        [_phone_row(runs) for runs in zip(*(race.runs for race in races), strict=True)],
    )
    clear = [race for race in races if race.clear]
    errors = wrong(clear, JUDGES["Spoons"])
    never = f"Never the wrong loser when over {CLEAR_MS} ms apart and within the allowance"
    report.targets(
        [
            (f"At least {ENOUGH_RACES} races", len(races), len(races) >= ENOUGH_RACES),
            (never, f"{errors} of {len(clear)}", clear and not errors),
        ]
    )


def _share(count, of):
    return f"{count} ({count / of:.1%})" if of else "–"


def _phone_row(runs):
    whole = [run for run in runs if None not in (run.observed_ms, run.counted_ms)]
    errors = [run.counted_ms - run.observed_ms for run in whole]
    return [
        runs[0].phone,
        f"{percentile([run.lag_ms for run in whole], 50):.0f} ms",
        " / ".join(f"{percentile(errors, p):+.0f}" for p in (5, 50, 95)) + " ms",
        f"{percentile([run.observed_ms - run.scripted_ms for run in whole], 95):.0f} ms",
        len(runs) - len(whole),
    ]


async def main():
    parser = argparse.ArgumentParser(prog="python -m bench.fairness", description=fairness.__doc__)
    parser.add_argument("--races", type=int, default=ENOUGH_RACES, help="(%(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="of the scripted times (1)")
    parser.add_argument(
        "--plot", type=Path, default=HERE.parent / "docs/fairness.svg", help="(docs/fairness.svg)"
    )
    parser.add_argument("--dump", type=Path, metavar="FILE", help="write the races, one a line")
    parser.add_argument("--load", type=Path, metavar="FILE", help="report on a dump, and hold none")
    args = parser.parse_args()
    if args.load:
        lines = args.load.read_text().splitlines()
        races, version = [Race([Run(**run) for run in json.loads(line)]) for line in lines], None
    else:
        races, version = await hold_races(args.races, args.seed)
    if args.dump:
        args.dump.write_text("".join(f"{json.dumps(asdict(race)['runs'])}\n" for race in races))
    tell(races)
    if version:
        report.machine(f"Chromium {version}")
    plot(races, args.plot)


if __name__ == "__main__":
    run(main)
