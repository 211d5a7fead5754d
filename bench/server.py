"""What a pass and a connection cost, beside a minimal Node Socket.IO server. Needs Linux."""

import argparse
import resource
from pathlib import Path

from bench import report
from bench.figures import percentile, server_verdicts
from bench.serving import run
from bench.tools import node_packages
from bench.trial import COMMANDS, SEATS, WARM_TABLES, trial

ROWS = {
    "CPU per pass, µs": lambda t: f"{t.pass_us:.0f}",
    "Share of its core": lambda t: f"{t.busy:.0%}",
    "Pass to `hand`, p50 / p99, ms": lambda t: _spread(t.latencies),
    "Signal, first to last phone, p50 / p99, ms": lambda t: _spread(t.spreads),
    "Memory per connection, KiB": lambda t: f"{t.connection_kib:.0f}",
    "Memory in all, MiB": lambda t: f"{t.rss_mib:.0f}",
    "Dropped connections": lambda t: t.dropped,
    "Passes a second": lambda t: f"{t.rate:.0f}",
    "Rounds finished / passes refused": lambda t: f"{t.rounds} / {t.refused}",
    "Sent per pass, messages / bytes": lambda t: _per_pass(t, t.heard),
    **{
        f"… `{event}`": lambda t, event=event: _per_pass(t, [event])
        for event in ("hand", "table", "signal", "state")
    },
    "The load: share of its core / p99 lag, ms": lambda t: f"{t.load_busy:.0%} / {t.lag_p99:.1f}",
}


def _spread(times):
    return f"{percentile(times, 50):.2f} / {percentile(times, 99):.2f}"


def _per_pass(measured, events):
    heard = [measured.heard[event] for event in events if event in measured.heard]
    messages, size = (sum(h[key] for h in heard) / measured.passes for key in ("messages", "bytes"))
    return f"{messages:.2f} / {size:.0f}"


async def main():
    parser = argparse.ArgumentParser(prog="python -m bench.server", description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[20, 200], help="(20 200)")
    parser.add_argument("--seconds", type=int, default=30, help="measured in each trial (30)")
    parser.add_argument("--only", choices=COMMANDS, help="leave the other server out")
    parser.add_argument(
        "--profile",
        type=Path,
        metavar="FILE",
        help="py-spy's record of Spoons at the most tables: .svg, .json or else folded stacks",
    )
    args = parser.parse_args()
    if min(args.tables) <= WARM_TABLES:
        parser.error(f"--tables must be more than the {WARM_TABLES} that warm the server up")
    node_packages()
    # The usual limit of 1,024 open files is less than 200 tables need.
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    trials = {}
    for tables in args.tables:
        for name in [args.only] if args.only else COMMANDS:
            report.progress(f"{name}, {tables} tables of {SEATS} ...")
            profile = args.profile if (name, tables) == ("spoons", max(args.tables)) else None
            trials[name, tables] = await trial(name, tables, args.seconds, profile)
    report.table(
        ["", *(f"{name.title()}, {tables} tables" for name, tables in trials)],
        [[label, *map(cell, trials.values())] for label, cell in ROWS.items()],
    )
    report.targets(server_verdicts(trials))
    report.machine(*report.node_versions("socket.io"))


if __name__ == "__main__":
    run(main)
