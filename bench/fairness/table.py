"""Race after race: one Socket.IO client has the four and signals, and the pages race."""

import asyncio
import time
from collections import Counter
from math import log

from app.game.cards import four_of
from bench.fairness.judging import Race, Run
from tests.support.phone import Phone
from tests.support.waiting import PATIENCE_S, until

MEDIAN_MS, SIGMA = 545, 0.3
# After the verdict, a page that has not tapped by now never showed the signal.
LAST_TAP_S = 4


class Twin(Phone):
    """On no lag, so the times at which it hears signals are those of their arrival."""

    def __init__(self, *args):
        super().__init__(*args)
        self.arrivals = {}

    def _hear(self, event, data):
        if event == "signal":
            self.arrivals[data["player"]] = time.monotonic() * 1000
        super()._hear(event, data)


async def race(first, racers, rng):
    twins = [racer.twin for racer in racers]
    async with asyncio.timeout(2 * PATIENCE_S):
        await _next_deal(first, twins)
        await _collect_four(first, twins)
        await asyncio.gather(*(racer.get_ready() for racer in racers))
    scripts = [rng.lognormvariate(log(MEDIAN_MS), SIGMA) for _ in racers]
    taps = [asyncio.create_task(r.react(ms)) for r, ms in zip(racers, scripts, strict=True)]
    deal, first.arrivals = first.state["deal"], {}
    try:
        await first.do("grab", deal=deal, reaction_ms=0)
        result = await until(lambda: first.results.get(deal))
        tapped, _ = await asyncio.wait(taps, timeout=LAST_TAP_S)
    finally:
        for tap in taps:
            tap.cancel()
    elapsed = {player: at - first.arrivals[first.id] for player, at in first.arrivals.items()}
    runs = [
        Run(
            phone=str(racer.kit),
            scripted_ms=script,
            observed_ms=tap.result() if tap in tapped else None,
            arrived_ms=elapsed.get(racer.twin.id),
            counted_ms=result["times"][racer.twin.id],
            lost=result["loser"] == racer.twin.id,
        )
        for racer, script, tap in zip(racers, scripts, taps, strict=True)
    ]
    for phone in (first, *twins):
        phone.heard.clear()
    return Race(runs)


async def _next_deal(first, twins):
    await until(lambda: first.cards or first.state["phase"] in ("lobby", "over"))
    if not first.cards:
        await first.do("start")
    await until(lambda: all(phone.cards for phone in (first, *twins)))


async def _collect_four(first, twins):
    """The twins pass for the pages' seats, and steer a rank to the first."""
    wanted = Counter(card[0] for card in first.cards).most_common(1)[0][0]
    phones, deal = [first, *twins], first.state["deal"]
    while not four_of(first.cards):
        cards = [min(first.cards, key=lambda card: card[0] == wanted)]
        cards += [max(twin.cards, key=lambda card: card[0] == wanted) for twin in twins]
        passes = (p.do("pass", deal=deal, card=c) for p, c in zip(phones, cards, strict=True))
        await asyncio.gather(*passes)
        await until(lambda: all(all(phone.cards) for phone in phones))
    # A tap so late that it fell in this deal was a false grab, and must not cost this race too.
    await asyncio.sleep(max(twin.hand["frozen_ms"] for twin in twins) / 1000)
