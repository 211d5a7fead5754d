"""How the pages fare on a slow phone: a table of 13, four round a tablet, and Lighthouse."""

import argparse
import asyncio
import json
from collections import Counter
from contextlib import AsyncExitStack

from bench import lighthouse, report
from bench.browsing import SLOW_CPU, centre, chromium, phone_page, throttle
from bench.figures import percentile
from bench.serving import run, seat_phones, serving
from bench.tools import node_packages
from tests.browser.sharing import GLANCE

PLAYERS = 13
FAMILY, TABLET = 6, {"width": 1024, "height": 768}
PASS_EVERY_S = 0.5
SMOOTH_MS = 20
LEAST_SMOOTH_ALONE, LEAST_SMOOTH_SHARED = 0.97, 0.9
TRACED = [
    "toplevel",
    "blink.animations",
    "devtools.timeline",
    "disabled-by-default-devtools.timeline",
]
LEAST_SCORES = {"performance": 95, "accessibility": 100}


async def tap_along(page, number, twin):
    """Plays one pane's seat by touch. Its twin says what the cards are."""
    pane = page.get_by_test_id("pane").nth(number)
    await pane.get_by_test_id("card").nth(3).wait_for()
    slots = [await centre(slot) for slot in await pane.locator(".slot").all()]
    spoons = (await page.evaluate(GLANCE))[number]["grab"][:2]
    before = set()
    while True:
        cards, state = twin.cards or [], twin.state
        held = {(state["deal"], card) for card in cards if card}
        ranks = Counter(card[0] for _, card in held)
        # The page rightly ignores a tap on a card that has only just arrived.
        rested = [card for _, card in held & before]
        if cards and (state["signalled"] or 4 in ranks.values()):
            await page.touchscreen.tap(*spoons)
        elif len(held) == 4 and rested:
            card = min(rested, key=lambda card: ranks[card[0]])
            await page.touchscreen.tap(*slots[cards.index(card)])
        before = held
        await asyncio.sleep(PASS_EVERY_S)


async def share(page, twins, flat):
    """The page becomes a tablet, with a side of a flat table or a pane for each of them."""
    stored = {f"spoons.{n}.token": twin.token for n, twin in enumerate(twins[1:], 2)}
    stored[f"spoons.panes.{twins[0].code}"] = "1234"[: len(twins)]
    stored["spoons.facing"] = "1" if flat else ""
    await page.set_viewport_size(TABLET)
    await page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")


async def play(server, args):
    seconds, panes = args.seconds, args.panes
    async with AsyncExitStack() as stack:
        seated = await seat_phones(stack, server, PLAYERS if panes == 1 else FAMILY)
        twins, others = seated[:panes], seated[panes:]
        browser = await stack.enter_async_context(chromium())
        page = await phone_page(browser, twins[0].token, "frames.js")
        if panes > 1:
            await share(page, twins, flat=not args.side_by_side)
        await page.goto(f"{server.url}/r/{twins[0].code}")
        await page.get_by_test_id("start").tap()
        await throttle(page, args.slowdown)
        if args.trace:
            await browser.start_tracing(page=page, path=args.trace, categories=TRACED)
            stack.push_async_callback(browser.stop_tracing)
        for other in others:
            other.play(reaction_ms=500, think_s=PASS_EVERY_S)
        async with asyncio.TaskGroup() as meanwhile:
            tapping = [
                meanwhile.create_task(tap_along(page, n, twin)) for n, twin in enumerate(twins)
            ]
            seen = await asyncio.wait_for(page.evaluate(f"observe({seconds})"), seconds + 30)
            for task in tapping:
                task.cancel()
        return seen, len(twins[0].results), browser.version


async def scores(server):
    async with AsyncExitStack() as stack:
        host, *_ = await seat_phones(stack, server, PLAYERS - 1)
        for name, path in (("home", "/"), ("room", f"/r/{host.code}")):
            report.progress(f"Lighthouse, {name} page ...")
            for category, (score, faults) in (await lighthouse.audit(server.url + path)).items():
                least = LEAST_SCORES[category]
                measured = f"{score} ({', '.join(faults)})" if score < least else score
                yield f"Lighthouse {category}, {name} page: {least}", measured, score >= least


def smooth_share(frames):
    return sum(ms < SMOOTH_MS for ms in frames) / len(frames) if frames else 0


def _row(label, times):
    return [label, len(times), *(f"{percentile(times, p):.1f}" for p in (50, 95, 100))]


async def main():
    parser = argparse.ArgumentParser(prog="python -m bench.phone", description=__doc__)
    parser.add_argument("--seconds", type=float, default=45, help="of play (45)")
    parser.add_argument(
        "--panes", type=int, choices=[1, 2, 3, 4], default=1, help="on the page (1)"
    )
    parser.add_argument("--slowdown", type=float, default=SLOW_CPU, help="of the CPU in play (4)")
    parser.add_argument("--side-by-side", action="store_true", help="each pane draws its own table")
    parser.add_argument("--trace", metavar="FILE", help="keep a trace of play, for DevTools")
    parser.add_argument("--only", choices=["play", "lighthouse"])
    args = parser.parse_args()
    verdicts, versions = [], []
    async with serving(countdown_s=1, result_s=2) as server:
        if args.only != "lighthouse":
            report.progress(f"Playing, with the CPU {args.slowdown:g} times slower ...")
            seen, rounds, version = await play(server, args)
            versions.append(f"Chromium {version} with no GPU")
            taps, smooth = seen["taps"], smooth_share(seen["round"])
            report.table(
                [f"Over {rounds} finished rounds", "Count", "p50, ms", "p95, ms", "Longest, ms"],
                [
                    _row("Frames during rounds", seen["round"]),
                    _row("Frames between rounds", seen["between"]),
                    _row("From a tap to the next frame", [tap["ms"] for tap in taps]),
                ],
            )
            least = LEAST_SMOOTH_ALONE if args.panes == 1 else LEAST_SMOOTH_SHARED
            moved = sum(tap["moved"] for tap in taps)
            verdicts += [
                (
                    "The card moves in the frame after the tap",
                    f"{moved} of {len(taps)} taps",
                    0 < moved == len(taps),
                ),
                (
                    f"{least:.0%} of a round's frames under {SMOOTH_MS} ms",
                    f"{smooth:.1%}",
                    smooth >= least,
                ),
            ]
        if args.only != "play":
            node_packages()
            verdicts += [verdict async for verdict in scores(server)]
            versions += report.node_versions("lighthouse")
    report.targets(verdicts)
    report.machine(*versions)


if __name__ == "__main__":
    run(main)
