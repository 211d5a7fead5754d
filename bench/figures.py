"""The benchmarks' arithmetic."""

from math import ceil, nan
from statistics import linear_regression


def percentile(values, percent):
    """By nearest rank, so it is a value that was seen. With none, NaN, which meets no target."""
    return sorted(values)[max(0, ceil(len(values) * percent / 100) - 1)] if values else nan


def growth(samples, settled_s):
    """Of the least-squares line through the (seconds, size) samples from `settled_s` on: its rise
    from the first of them to the last, and that as a share of its height at the first."""
    times, sizes = zip(*(sample for sample in samples if sample[0] >= settled_s), strict=True)
    slope, intercept = linear_regression(times, sizes)
    rise = slope * (times[-1] - times[0])
    return rise, rise / (intercept + slope * times[0])


def server_verdicts(trials):
    """The targets that these trials can speak to. They are keyed by server and tables."""
    for (name, tables), t in trials.items():
        if name == "spoons" and (node := trials.get(("node", tables))):
            times = t.pass_us / node.pass_us
            yield (
                f"{tables} tables: CPU per pass at most 2.5 × Node's, none dropped",
                f"{times:.2f} ×, {t.dropped} dropped",
                times <= 2.5 and not t.dropped,
            )
            yield (
                f"{tables} tables: memory per connection at most Node's",
                f"{t.connection_kib:.0f} against {node.connection_kib:.0f} KiB",
                t.connection_kib <= node.connection_kib,
            )


def bytes_heard(measured):
    return sum(heard["bytes"] for heard in measured.heard.values())


def party_verdicts(small, large):
    """Each trial is a lobby's figures and then its play's."""
    (small_lobby, small_play), (lobby, play) = small, large
    p99, waits = percentile(play.latencies, 99), percentile(play.waits, 50)
    yield "Pass to `hand`, p99 under 50 ms", f"{p99:.1f} ms", p99 < 50
    yield "Under half a core", f"{play.busy:.0%}", play.busy < 0.5
    yield "Under 300 MiB", f"{play.mib:.0f} MiB", play.mib < 300
    yield "No connection dropped", play.dropped, not play.dropped
    yield "No announced point lost", f"{play.short} guests short", not play.short
    yield "The median guest waits through under 40%", f"{waits:.0%}", waits < 0.4
    if (scale := play.people / small_play.people) > 1:
        for stage, few, many in (("Arriving", small_lobby, lobby), ("Play", small_play, play)):
            times = many.cpu_s / few.cpu_s
            target = f"{stage}: {scale:.0f} × the players, at most {1.2 * scale:.0f} × the CPU"
            yield target, f"{times:.1f} ×", times <= 1.2 * scale
