"""Whether the server's memory stays flat while rooms come and go."""

import argparse
import asyncio
import time
from random import Random

from bench import report
from bench.figures import growth
from bench.serving import run, serving
from bench.tools import python_package
from tests.support.phone import Phone

psutil = python_package("psutil")

PEOPLE = 3
PLAY_S = 6
# Caches and the allocator's pools fill during this share of the run, which is not judged.
SETTLING = 0.2
FLAT = 0.02
COLUMNS = 10


async def visit(server, rng):
    """A room's whole life. Returns how many rounds were finished in it."""
    code = await server.new_room()
    transports = ["polling", *["websocket"] * (PEOPLE - 1)]
    phones = [Phone(server.url, code, transport=transport) for transport in transports]
    try:
        for number, phone in enumerate(phones):
            await (await phone.connect()).join(f"Guest {number}")
        await phones[0].do("start")
        for phone in phones:
            phone.play(reaction_ms=rng.randint(300, 900), think_s=0.5)
        await asyncio.sleep(PLAY_S)
        # Most people just close the page, often in the middle of a round.
        leaver = rng.choice(phones)
        await leaver.stop_playing()
        await leaver.do("leave")
        return len(phones[0].results)
    finally:
        await asyncio.gather(*(phone.close() for phone in phones))


async def churn(seconds, rooms_per_s, empty_room_s):
    """The server's (seconds, MiB) as each room opens, each room's rounds, and its CPU share."""
    rng, samples, visits = Random(0), [], []
    async with serving(empty_room_s=empty_room_s) as server, asyncio.TaskGroup() as rooms:
        process = psutil.Process(server.process.pid)
        process.cpu_percent()
        began = time.monotonic()
        while (now := time.monotonic() - began) < seconds:
            samples.append((now, process.memory_info().rss / 2**20))
            visits.append(rooms.create_task(visit(server, rng)))
            await asyncio.sleep(1 / rooms_per_s)
        busy = process.cpu_percent()
    return samples, [each.result() for each in visits], busy


async def main():
    parser = argparse.ArgumentParser(prog="python -m bench.churn", description=__doc__)
    parser.add_argument("--seconds", type=float, default=600, help="(600)")
    parser.add_argument("--rooms-per-s", type=float, default=1, help="(1)")
    parser.add_argument(
        "--empty-room-s", type=float, default=5, help="until an empty room is unloaded (5)"
    )
    args = parser.parse_args()
    if args.seconds * args.rooms_per_s < COLUMNS:
        parser.error(f"that is fewer than {COLUMNS} rooms")
    report.progress(f"Rooms come and go for {args.seconds:.0f} s ...")
    samples, rounds, busy = await churn(args.seconds, args.rooms_per_s, args.empty_room_s)
    shown = [samples[(len(samples) - 1) * i // COLUMNS] for i in range(COLUMNS + 1)]
    report.table(
        ["Seconds", *(f"{at:.0f}" for at, _ in shown)],
        [["Memory, MiB", *(f"{mib:.1f}" for _, mib in shown)]],
    )
    settled_s = args.seconds * SETTLING
    rise, share = growth(samples, settled_s)
    each = rise * 1024 / sum(at >= settled_s for at, _ in samples)
    target = f"Flat: from {settled_s:.0f} s on, the fitted line rises by at most {FLAT:.0%}"
    measured = f"{share:+.1%}: {rise:+.1f} MiB, {each:+.1f} KiB a room"
    report.targets([(target, measured, share <= FLAT)])
    print(f"{len(rounds)} rooms of {PEOPLE}, {sum(rounds)} rounds, {busy:.0f}% of a core.")
    report.machine()


if __name__ == "__main__":
    run(main)
