"""The benchmarks' arithmetic."""

from math import ceil, nan
from operator import attrgetter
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


def party_verdicts(small, large, watched):
    """Each trial is a lobby's figures and then its play's, and all have as many players."""
    (small_lobby, small_play), (lobby, play), (_, hall) = small, large, watched
    p99 = percentile(hall.latencies, 99)
    yield (
        "With watchers: pass to `hand` p99 under 50 ms through reseating, none dropped",
        f"{p99:.1f} ms, {hall.heats} reseatings, {hall.dropped} dropped",
        p99 < 50 and hall.heats and not hall.dropped,
    )
    yield "With watchers: under a third of a core", f"{hall.busy:.0%}", hall.busy < 1 / 3
    # Play is compared by the pass, or a party would look cheap for keeping its people waiting.
    stages = {
        "The lobby": (small_lobby, lobby, 1),
        "Play, per pass": (small_play, play, small_play.passes / play.passes),
    }
    for stage, (few, many, scale) in stages.items():
        for cost, of in (("CPU", attrgetter("cpu_s")), ("bytes", bytes_heard)):
            times = of(many) / of(few) * scale
            yield f"{stage}: {cost} at most 1.5 × a small party's", f"{times:.2f} ×", times <= 1.5
