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
