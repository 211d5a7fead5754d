"""What a pass and a connection cost, beside a minimal Node Socket.IO server. Needs Linux."""

import argparse

from bench import report, rig
from bench.figures import server_verdicts
from bench.serving import run
from bench.trial import NODE, SEATS, WARM_TABLES, trial

ROWS = {
    "CPU per pass, µs": lambda t: f"{t.pass_us:.0f}",
    "Share of its core": lambda t: f"{t.busy:.0%}",
    "Pass to `hand`, p50 / p99, ms": lambda t: report.spread(t.latencies),
    "Signal, first to last phone, p50 / p99, ms": lambda t: report.spread(t.spreads),
    "Memory per connection, KiB": lambda t: f"{t.connection_kib:.0f}",
    "Memory in all, MiB": lambda t: f"{t.rss_mib:.0f}",
    "Dropped connections": lambda t: t.dropped,
    "Passes a second": lambda t: f"{t.rate:.0f}",
    "Rounds finished": lambda t: t.rounds,
    "Sent per pass, messages / bytes": lambda t: _per_pass(t, t.heard),
    **{
        f"… `{event}`": lambda t, event=event: _per_pass(t, [event])
        for event in ("hand", "table", "signal", "state")
    },
    "The load: share of its core / p99 lag, ms": lambda t: f"{t.load_busy:.0%} / {t.lag_p99:.1f}",
}


def _per_pass(measured, events):
    heard = [measured.heard[event] for event in events if event in measured.heard]
    messages, size = (sum(h[key] for h in heard) / measured.passes for key in ("messages", "bytes"))
    return f"{messages:.2f} / {size:.0f}"


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m bench.server", description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[100], help="(100)")
    parser.add_argument("--seconds", type=int, default=30, help="measured in each trial (30)")
    parser.add_argument("--only", choices=["spoons", "node"], help="leave the other server out")
    rig.add_baseline(parser)
    rig.add_options(parser, "Spoons at the most tables")
    args = parser.parse_args()
    if min(args.tables) <= WARM_TABLES:
        parser.error(f"--tables must be more than the {WARM_TABLES} that warm the server up")
    return args


async def main():
    args = _arguments()
    commands = {"spoons": rig.spoons_command(args.python), "node": NODE}
    if args.only:
        commands = {args.only: commands[args.only]}
    if args.baseline:
        commands["baseline"] = rig.spoons_command(args.python, args.baseline)
    trials = {}
    for tables in args.tables:
        for name, command in commands.items():
            report.progress(f"{name}, {tables} tables of {SEATS} ...")
            profile = args.profile if (name, tables) == ("spoons", max(args.tables)) else None
            trials[name, tables] = await trial(command, tables, args.seconds, profile)
    report.table(
        ["", *(f"{name.title()}, {tables} tables" for name, tables in trials)],
        [[label, *map(cell, trials.values())] for label, cell in ROWS.items()],
    )
    report.targets(server_verdicts(trials))
    report.machine(*report.node_versions("socket.io"), python=args.python)


if __name__ == "__main__":
    run(main)
