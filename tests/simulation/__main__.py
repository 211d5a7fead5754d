"""Simulates parties: `python -m tests.simulation` runs 10,000, and `--seed N` narrates one."""

import argparse
import sys
from collections import Counter
from multiprocessing import Pool

from tests.simulation.party import simulate


def attempt(seed):
    try:
        return seed, simulate(seed).referee.seen, None
    except Exception as fault:
        return seed, Counter(), repr(fault)[:200]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    parser.add_argument("--seeds", type=int, default=10_000, help="how many (%(default)s)")
    parser.add_argument("--first", type=int, default=0, help="the first of them (%(default)s)")
    parser.add_argument("--seed", type=int, help="replay this one, step by step")
    parser.add_argument("--jobs", type=int, help="processes (one for each core)")
    args = parser.parse_args()
    if args.seed is not None:
        simulate(args.seed, narrate=print)
        sys.exit()
    total, failed = Counter(), 0
    seeds = range(args.first, args.first + args.seeds)
    with Pool(args.jobs) as pool:
        for seed, seen, fault in pool.imap(attempt, seeds, chunksize=5):
            total += seen
            if fault:
                failed += 1
                print(f"seed {seed}: {fault}", flush=True)
    print(", ".join(f"{what} {count}" for what, count in sorted(total.items())))
    print(f"{args.seeds - failed} passed, {failed} failed")
    sys.exit(bool(failed))
