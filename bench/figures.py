"""The benchmarks' arithmetic."""

from math import ceil, nan


def percentile(values, percent):
    """By nearest rank, so it is a value that was seen. With none, NaN, which meets no target."""
    return sorted(values)[max(0, ceil(len(values) * percent / 100) - 1)] if values else nan
