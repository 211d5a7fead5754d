"""What a restart, a clean-up, a backup and a restore cost at two sizes. Needs Linux."""

import argparse
import resource
from contextlib import ExitStack, closing
from tempfile import TemporaryDirectory

from bench import report, rig
from bench.figures import percentile
from bench.growth import trials
from bench.growth.stock import Stock
from bench.serving import run
from bench.tools import node_packages
from tests.support.postgres import Postgres

DATABASES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}
MOST_GROWTH = 15
LONGEST_WAIT_S = 0.5
LONGEST_PAUSE_MS = 250

RESTART = {
    "Phones back": lambda t: f"{t['back']:,} of {t['phones']:,}",
    "Until the last is back, s": lambda t: f"{t['seconds']:.1f}",
    "Attempts that failed": lambda t: t["retries"],
    "Longest pause of a phone that is back, ms": lambda t: f"{t['pause_ms']:.0f}",
    "CPU, s": lambda t: f"{t['cpu_s']:.1f}",
}
CLEAN_UP = {
    "Until the last has gone, s": lambda t: f"{t['seconds']:.1f}",
    "CPU, s": lambda t: f"{t['cpu_s']:.1f}",
    "A table's write, p50 / longest, ms": lambda t: (
        f"{percentile(t['waits'], 50) * 1000:.0f} / {max(t['waits']) * 1000:.0f}"
    ),
}
BACKUP = {"The backup's size, MiB": lambda t: f"{t['mib']:.0f}"} | {
    f"{verb.title()}: {label}": lambda t, verb=verb, form=form: form.format(**t[verb])
    for verb in ("backup", "restore")
    for label, form in {
        "CPU of the command + PostgreSQL, s": "{cpu_s:.1f} + {database_cpu_s:.1f}",
        "most memory, MiB": "{peak_mib:.0f}",
        "longest wait of a write, s": "{longest_wait_s:.2f}",
    }.items()
}
# Each has its trial, its larger number of rooms, and the rows of its table.
BENCHMARKS = {
    "restart": (trials.restart, 1000, RESTART),
    "clean-up": (trials.clean_up, 100_000, CLEAN_UP),
    "backup": (trials.back_up_and_restore, 10_000, BACKUP),
}


def targets(benchmark, database, few, many):
    name = f"{benchmark.capitalize()}, {database}"
    pairs = {name: (few, many)}
    if benchmark == "backup":
        pairs = {f"{v.title()}, {database}": (few[v], many[v]) for v in ("backup", "restore")}
    for label, pair in pairs.items():
        less, more = (each["cpu_s"] + each.get("database_cpu_s", 0) for each in pair)
        target = f"{label}: ten times the rooms, at most {MOST_GROWTH} × the CPU"
        yield target, f"{more / less:.1f} ×", more / less <= MOST_GROWTH
    if benchmark == "restart":
        yield f"{name}: all are back", f"{many['back']:,}", many["back"] == many["phones"]
        longest = max(few["pause_ms"], many["pause_ms"])
        target = f"{name}: no pause over {LONGEST_PAUSE_MS} ms"
        yield target, f"{longest:.0f} ms", longest <= LONGEST_PAUSE_MS
    if benchmark == "clean-up":
        longest = max(few["waits"] + many["waits"])
        target = f"{name}: no write waits {LONGEST_WAIT_S} s"
        yield target, f"{longest:.2f} s", longest < LONGEST_WAIT_S


async def measure(benchmark, stock, databases, scale):
    trial, most, rows = BENCHMARKS[benchmark]
    sizes = [round(most * scale) // 10 * factor for factor in (1, 10)]
    columns, verdicts = {}, []
    for database, postgres in databases.items():
        stock.postgres, found = postgres, []
        for rooms in sizes:
            report.progress(f"{benchmark}, {database}, {rooms:,} rooms ...")
            found.append(await trial(stock, rooms))
            columns[f"{database}, {rooms:,} rooms"] = found[-1]
        verdicts += targets(benchmark, database, *found)
    report.table(
        [benchmark.capitalize(), *columns],
        [[label, *map(cell, columns.values())] for label, cell in rows.items()],
    )
    report.targets(verdicts)


async def main():
    parser = argparse.ArgumentParser(prog="python -m bench.growth", description=__doc__)
    parser.add_argument("--only", choices=BENCHMARKS, help="leave the other two out")
    parser.add_argument("--database", choices=DATABASES, help="leave the other one out")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the rooms (1)")
    rig.add_python(parser)
    args = parser.parse_args()
    if not 0.01 <= args.scale <= 2:
        parser.error("--scale must be between 0.01 and 2")
    node_packages()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with TemporaryDirectory(prefix="spoons-bench-") as folder, ExitStack() as stack:
        databases = {}
        for kind in [args.database] if args.database else DATABASES:
            postgres = stack.enter_context(closing(Postgres())) if kind == "postgresql" else None
            databases[DATABASES[kind]] = postgres and await postgres.start()
        stock = Stock(folder, rig.spoons_command(args.python))
        await stock.take_samples()
        for benchmark in [args.only] if args.only else BENCHMARKS:
            await measure(benchmark, stock, databases, args.scale)
    report.machine(python=args.python)


if __name__ == "__main__":
    run(main)
