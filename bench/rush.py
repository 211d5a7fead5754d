"""A whole hall scans one code in the same instant, from one address. Needs Linux."""

import argparse
from collections import Counter
from urllib.parse import urlsplit

from bench import report, rig
from bench.browsing import blank_phone, chromium
from bench.figures import percentile
from bench.serving import run

WITHIN_S = 10


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m bench.rush", description=__doc__)
    parser.add_argument("--players", type=int, default=200, help="(200)")
    parser.add_argument("--watchers", type=int, default=50, help="(50)")
    rig.add_options(parser, "the rush")
    return parser.parse_args()


async def _first_visit(server, code):
    """Returns the paths that Chromium asks for, until its guest has a seat and it falls quiet."""
    async with chromium() as browser:
        page, asked = await blank_phone(browser), []
        page.on("request", lambda request: asked.append(request.url))
        await page.goto(f"{server.url}/r/{code}")
        await page.get_by_test_id("name").fill("Ana")
        await page.get_by_test_id("join").tap()
        await page.get_by_test_id("join").wait_for(state="detached")
        await page.wait_for_timeout(2000)
    # A file that is asked for again comes from the browser's cache.
    paths = dict.fromkeys(urlsplit(url).path for url in asked if url.startswith(server.url))
    return [path for path in paths if not path.startswith("/socket.io")]


async def main():
    args = _arguments()
    # The limits keep their defaults, since they are part of what is being tried.
    async with rig.server_and_load(rig.spoons_command(args.python)) as (server, order, measure):
        rehearsal, code = [await server.new_room(format="party") for _ in range(2)]
        paths = [path.replace(rehearsal, code) for path in await _first_visit(server, rehearsal)]
        rush = await measure(order("rush", code, args.players, args.watchers, paths), args.profile)
    people, got_in = args.players + args.watchers, len(rush.arrivals)
    median_s, last_s = (percentile(rush.arrivals, percent) / 1000 for percent in (50, 100))
    report.table(
        ["", f"{args.players} players and {args.watchers} watchers"],
        [
            ["Requests per person", len(paths)],
            ["Until in, median / last, s", f"{median_s:.1f} / {last_s:.1f}"],
            ["CPU per person, ms", f"{rush.cpu_s / people * 1000:.1f}"],
            ["Share of its core: the server / the load", f"{rush.busy:.0%} / {rush.load_busy:.0%}"],
            *([f"Failed: {why}", count] for why, count in Counter(rush.failures).items()),
        ],
    )
    met = got_in == people and last_s <= WITHIN_S
    measured = f"{got_in} of {people}, in {last_s:.1f} s"
    report.targets([(f"All load the page and get in within {WITHIN_S} s", measured, met)])
    report.machine(*report.node_versions(), python=args.python)


if __name__ == "__main__":
    run(main)
