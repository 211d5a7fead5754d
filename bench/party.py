"""A whole party, from its lobby to its podium, played as the pages play it. Needs Linux."""

import argparse
import asyncio
import signal
from secrets import token_hex

from app.game.cards import LARGEST_PARTY
from bench import report, rig
from bench.browsing import first_visit
from bench.figures import bytes_heard, party_verdicts, percentile
from bench.serving import run

PASS_EVERY_MS = 1000
ARRIVE_EVERY_MS = 20
PARTY = {"format": "party", "deck": "medium", "teams": ["Stars", "Moons", "Hearts", "Leaves"]}
PARTY["twists"] = ["joker", "golden", "scarce", "switch"]
AS_SHIPPED = {"countdown_s": 3, "result_s": 5}
MISHAP_AFTER_S, OUTAGE_S = 35, 8


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m bench.party", description=__doc__)
    add = parser.add_argument
    add("--people", type=int, nargs="+", default=[100, 1000], help="in each trial (100 1000)")
    add("--watchers", type=int, default=0, help="besides the organiser's screen (0)")
    add("--heats", type=int, default=2, help="(2)")
    add("--mishaps", action="store_true", help="kill -9 the server, and later stop it for 8 s")
    rig.add_options(parser, "the last party, at play")
    return parser.parse_args()


async def _mishaps(server):
    await asyncio.sleep(MISHAP_AFTER_S)
    server.kill()
    await server.start()
    await asyncio.sleep(MISHAP_AFTER_S)
    server.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(OUTAGE_S)
    server.process.send_signal(signal.SIGCONT)


async def _trial(args, people, profile):
    """All come from one address. The limits are lifted only for a party that is too large."""
    report.progress(f"A party of {people} ...")
    lifted = f"import app.game.cards as it; it.LARGEST_PARTY = {people}; "
    command = rig.spoons_command(args.python, first=lifted if people > LARGEST_PARTY else "")
    async with rig.server_and_load(command, **AS_SHIPPED) as (server, order, measure):
        token = token_hex(16)
        code = await server.new_room(token, **PARTY, heats=args.heats)
        crowd = people, args.watchers, await first_visit(server, code)

        async def play():
            await order("deal")
            if args.mishaps:
                await _mishaps(server)
            while not await order("podium"):
                await asyncio.sleep(1)

        lobby = await measure(order("gather", code, token, *crowd, ARRIVE_EVERY_MS, PASS_EVERY_MS))
        party = await measure(play(), profile)
        vars(party).update(await order("podium"), people=people, mib=rig.most_memory_mib(server))
        return lobby, party


def _column(lobby, play):
    largest = max(it["largest"] for stage in (lobby, play) for it in stage.heard.values())
    return {
        "Arriving: CPU per guest, ms": f"{lobby.cpu_s / play.people * 1000:.1f}",
        "From the deal to the podium, s": f"{play.seconds:.0f}",
        "Passes": play.passes,
        "Pass to `hand`, p50 / p99, ms": report.spread(play.latencies),
        "Pass to `hand`, longest, ms": f"{max(play.latencies):.0f}",
        "Share of its core": f"{play.busy:.0%}",
        "CPU per pass, µs": f"{play.cpu_s / play.passes * 1e6:.0f}",
        "Most memory, MiB": f"{play.mib:.0f}",
        "Sent per player, bytes a second": f"{bytes_heard(play) / play.people / play.seconds:.0f}",
        "Largest message, KB": f"{largest / 1000:.1f}",
        "The median guest waits for other tables": f"{percentile(play.waits, 50):.0%}",
        "Dropped connections": play.dropped,
        "Points announced / guests who lost any": f"{play.announced} / {play.short}",
        "The load: share of its core / p99 lag, ms": f"{play.load_busy:.0%} / {play.lag_p99:.1f}",
    }


async def main():
    args = _arguments()
    trials = [
        await _trial(args, people, args.profile if people == args.people[-1] else None)
        for people in args.people
    ]
    columns = [_column(*trial) for trial in trials]
    report.table(
        ["Players", *args.people], [[row, *(it[row] for it in columns)] for row in columns[0]]
    )
    report.targets(party_verdicts(trials[0], trials[-1]))
    report.machine(*report.node_versions(), python=args.python)


if __name__ == "__main__":
    run(main)
