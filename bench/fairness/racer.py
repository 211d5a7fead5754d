"""A page on a bad network, and the scripted person who holds it."""

import asyncio
import time
from typing import NamedTuple

from bench.browsing import phone_page, throttle
from tests.support.lag import Lag

JITTER = 0.25
STALL_EVERY_S, STALL_S, LONGEST_STALL_S = 15, 0.3, 1.5  # The first two are means.
WEATHER_EVERY_S = 0.025


class Kit(NamedTuple):
    round_trip_ms: int
    quirk: str = ""

    def __str__(self):
        return f"{self.round_trip_ms} ms, {self.quirk}".removesuffix(", ")


KITS = [Kit(10), Kit(40), Kit(80, "slow CPU"), Kit(150, "polling"), Kit(250), Kit(400)]


async def weather(lag, round_trip_s, rng):
    """Jitter, and now and then a stall that holds back everything, both ways, until it ends."""
    clear_at = 0
    while True:
        now = time.monotonic()
        if rng.random() < WEATHER_EVERY_S / STALL_EVERY_S:
            clear_at = now + min(rng.expovariate(1 / STALL_S), LONGEST_STALL_S)
        jittered = round_trip_s * rng.uniform(1 - JITTER, 1 + JITTER)
        lag.round_trip_s = jittered + 2 * max(0, clear_at - now)
        await asyncio.sleep(WEATHER_EVERY_S)


class Racer:
    def __init__(self, kit, twin):
        self.kit, self.twin = kit, twin
        self._page = self._shown = self._spot = None

    async def open(self, stack, browser, server, rng):
        lag = await stack.enter_async_context(Lag(server.port))
        page = self._page = await phone_page(browser, self.twin.token, "signal.js")
        stack.push_async_callback(page.close)
        await page.expose_function("signalShown", lambda at: self._shown.put_nowait(at / 1000))
        if self.kit.quirk == "polling":
            await page.route_web_socket("**/socket.io/**", lambda socket: socket.close())
        await page.goto(f"{lag.url}/r/{self.twin.code}")
        await page.get_by_test_id("seat").first.wait_for()
        if self.kit.quirk == "slow CPU":
            await throttle(page)
        stack.callback(asyncio.create_task(weather(lag, self.kit.round_trip_ms / 1000, rng)).cancel)

    async def get_ready(self):
        self._shown = asyncio.Queue()
        self._spot = await self._page.evaluate("cards => readyWith(cards)", self.twin.cards)

    async def early_ms(self):
        return await self._page.evaluate("earlyMs")

    async def react(self, scripted_ms):
        """Taps so long after the signal is on its screen. Returns how long that really was."""
        shown_at = await self._shown.get()
        await asyncio.sleep(shown_at + scripted_ms / 1000 - time.time())
        await self._page.touchscreen.tap(*self._spot)
        return await self._page.evaluate("reaction")
