"""Plays in Chromium against a real server, for the README's pictures in docs/.

Run it on an idle machine, or frames are dropped:

.venv/bin/python scripts/record_play.py
"""

import asyncio
import base64
import io
import random
import tempfile
import time
from bisect import bisect
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field

from PIL import Image, ImageDraw
from playwright.async_api import Browser, Error, Page, async_playwright

from tests.browser.pages import PHONE, button, play_to_the_end, start_game
from tests.browser.sharing import TABLET, share
from tests.support.phone import Phone
from tests.support.programs import ROOT, program
from tests.support.server import Server
from tests.support.waiting import until

TV = (800, 450)
PAPER, BEZEL = "#fff8ea", "#22202e"
FRAME_S = 0.06
BEFORE_SIGNAL_S, AFTER_VERDICT_S = 4.5, 4.6
# Each guest, and the seconds that they take to notice a signal.
GUESTS = {"Abuela": 0.48, "Tom": 1.21, "Lucía": 0.66, "Raj": 1.17, "Mei": 0.9}
FEWEST_PASSES = 5
PARTY_SIZE = 72


class Film:
    """Every frame that a page draws, with its time."""

    def __init__(self) -> None:
        self.frames: list[tuple[float, str]] = []

    async def roll(self, page: Page) -> None:
        session = await page.context.new_cdp_session(page)

        async def keep(frame: dict) -> None:
            self.frames.append((frame["metadata"]["timestamp"], frame["data"]))
            with suppress(Error):  # The page has closed.
                await session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        session.on("Page.screencastFrame", keep)
        await session.send("Page.startScreencast", {"format": "png"})

    def at(self, moment: float) -> Image.Image:
        index = max(0, bisect(self.frames, moment, key=lambda frame: frame[0]) - 1)
        return picture(base64.b64decode(self.frames[index][1]))


@dataclass
class Take:
    phone: Film = field(default_factory=Film)
    tv: Film = field(default_factory=Film)
    stills: list[Image.Image] = field(default_factory=list)
    taps: list[tuple[float, float, float]] = field(default_factory=list)  # Time, x, y.
    wanted: str = ""  # The rank being collected.
    verdict: float = 0

    async def tap(self, page: Page, target: str) -> None:
        if spot := await page.evaluate(CENTRE, target):
            self.taps.append((time.time(), *spot))
            await page.touchscreen.tap(*spot)


CENTRE = """(selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def picture(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png)).convert("RGB")


async def collect_four(page: Page, take: Take) -> None:
    """Passes at a person's speed."""
    while True:
        cards = await page.get_by_test_id("card").evaluate_all("l => l.map(c => c.dataset.card)")
        ranks = [card[0] for card in cards]
        if len(cards) == 4:
            take.wanted = take.wanted or max(ranks, key=ranks.count)
            spare = [card for card in cards if card[0] != take.wanted]
            if not spare:
                return
            await asyncio.sleep(0.45)
            await take.tap(page, f"[data-card='{spare[0]}']")
        await asyncio.sleep(0.1)


async def oblige(guest: Phone, take: Take, notices_s: float) -> None:
    """A guest who hands on whatever the player on film is collecting."""
    state = await guest.sees("round")
    while not guest.state["signalled"]:
        if guest.cards and all(guest.cards):
            card = max(guest.cards, key=lambda card: card[0] == take.wanted)
            await guest.call("pass", deal=state["deal"], card=card)
        due = time.time() + random.uniform(0.55, 0.95)
        await until(lambda due=due: guest.state["signalled"] or time.time() > due)
    seen = time.time()
    await asyncio.sleep(notices_s)
    await guest.do("grab", deal=state["deal"], reaction_ms=round((time.time() - seen) * 1000))


async def play(browser: Browser, url: str) -> Take:
    take = Take()
    async with AsyncExitStack() as stack:
        page, tv = [
            await stack.enter_async_context(
                await browser.new_page(viewport={"width": width, "height": height}, has_touch=True)
            )
            for width, height in (PHONE, TV)
        ]
        await page.goto(url)
        take.stills.append(picture(await page.screenshot()))
        code = await start_game(page, url, "Ana")
        guests = [Phone(url, code) for _ in GUESTS]
        for guest, name in zip(guests, GUESTS, strict=True):
            stack.push_async_callback(guest.close)
            await guest.connect()
            await guest.join(name)
        await tv.goto(f"{url}/r/{code}/tv")
        await tv.locator(".stage").click()
        take.stills.append(picture(await page.screenshot(animations="disabled")))

        await take.phone.roll(page)
        await take.tv.roll(tv)
        await page.get_by_test_id("start").tap()
        async with asyncio.TaskGroup() as table:
            for guest, notices_s in zip(guests, GUESTS.values(), strict=True):
                table.create_task(oblige(guest, take, notices_s))
            await collect_four(page, take)
            await asyncio.sleep(0.8)
            await take.tap(page, "[data-testid=grab]")
        take.verdict = time.time()
        await asyncio.sleep(AFTER_VERDICT_S)
    return take


async def party(browser: Browser, url: str) -> Image.Image:
    """Pictures a heat among bots, at a moment when the shared screen has something to call out."""
    page = await browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]}, has_touch=True)
    tv = await browser.new_page(viewport={"width": 1280, "height": 720})
    code = await start_game(page, url, "Ana")
    await tv.goto(f"{url}/r/{code}/tv")
    await tv.locator(".stage").click()
    host = await Phone(url, code, await page.evaluate("localStorage['spoons.token']")).connect()
    await host.do("use_preset", preset="party")
    await host.do("configure", heats=10)
    # Bots are placed below people whatever their points, so the leaders on show must be people.
    guests = [await (await Phone(url, code).connect()).join(name) for name in GUESTS]
    for guest in guests:
        guest.play(reaction_ms=400, think_s=0.3)
    await host.do("fill_bots", seats=PARTY_SIZE, level="hard")
    await host.close()
    await page.get_by_test_id("start").tap()
    playing = asyncio.create_task(play_to_the_end(page))
    busy = [tv.locator(it).first for it in (".shout:nth-child(4)", ".front li:nth-child(6)")]
    busy += [page.locator(".score-strip .twist"), page.get_by_test_id("card").nth(3)]

    async def all_in_sight() -> bool:
        return all([await each.is_visible() for each in busy])

    await until(all_in_sight, within=300)
    playing.cancel()
    shots = await asyncio.gather(*(it.screenshot(animations="disabled") for it in (page, tv)))
    await asyncio.gather(*(guest.close() for guest in guests))
    return side_by_side(*map(picture, shots))


async def tablet(browser: Browser, server: Server) -> Image.Image:
    """Pictures four people round a tablet that lies flat."""
    width, height = TABLET
    page = await browser.new_page(viewport={"width": width, "height": height}, has_touch=True)
    url = f"{server.url}/r/{await server.new_room()}"
    panes = await share(page, url, "Ana", *list(GUESTS)[:3])
    await button(page, "Face each other").click()
    await panes[0].get_by_test_id("start").click()
    await page.get_by_test_id("flat-table").wait_for()
    await page.get_by_test_id("card").nth(15).wait_for()
    canvas = Image.new("RGB", (width + 80, height + 80), PAPER)
    mount(canvas, picture(await page.screenshot(animations="disabled")), 40, 40, 16, 20)
    await page.close()
    return canvas


def mount(canvas: Image.Image, screen: Image.Image, x: int, y: int, radius: int, rim: int) -> None:
    """Pastes a screen with a rounded bezel. The masks are drawn large, for smooth corners."""
    for grow, fill in ((rim, BEZEL), (0, screen)):
        width, height = screen.width + 2 * grow, screen.height + 2 * grow
        mask = Image.new("L", (width * 3, height * 3))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), (radius + grow) * 3, 255)
        canvas.paste(fill, (x - grow, y - grow), mask.reduce(3))


def frame(take: Take, moment: float) -> Image.Image:
    phone = take.phone.at(moment)
    for tapped, x, y in take.taps:
        if -FRAME_S < moment - tapped < 0.3:
            finger = (x - 30, y - 30, x + 30, y + 30)
            ImageDraw.Draw(phone, "RGBA").ellipse(finger, "#ffc94d88", "#ffc94d", 4)
    return side_by_side(phone, take.tv.at(moment))


def side_by_side(phone: Image.Image, tv: Image.Image) -> Image.Image:
    canvas = Image.new("RGB", (1140, 600), PAPER)
    ImageDraw.Draw(canvas).rounded_rectangle((590, 542, 830, 554), 6, BEZEL)
    ImageDraw.Draw(canvas).rectangle((685, 500, 735, 545), BEZEL)
    mount(canvas, phone.resize((254, 550), Image.Resampling.LANCZOS), 26, 25, 22, 7)
    mount(canvas, tv.resize(TV, Image.Resampling.LANCZOS), 312, 56, 6, 8)
    return canvas


def palette_of(sample: Image.Image) -> Image.Image:
    # The first method serves the wide greens, the second the small bright things.
    greens = sample.quantize(64, Image.Quantize.MEDIANCUT).getpalette()
    brights = sample.quantize(190, Image.Quantize.MAXCOVERAGE, kmeans=3).getpalette()
    palette = Image.new("P", (1, 1))
    palette.putpalette(greens + brights)
    return palette


def save(take: Take) -> None:
    signal = take.taps[-1][0]
    start, end = signal - BEFORE_SIGNAL_S, take.verdict + AFTER_VERDICT_S
    frames = [frame(take, start + i * FRAME_S) for i in range(int((end - start) / FRAME_S))]
    # One palette and no dithering, so that a frame stores only what moved.
    sample = Image.new("RGB", (frames[0].width, frames[0].height * 2))
    sample.paste(frames[0])
    sample.paste(frames[-1], (0, frames[0].height))
    palette = palette_of(sample)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(
        ROOT / "docs/play.gif", save_all=True, append_images=rest, duration=FRAME_S * 1000, loop=0
    )

    screens = [*take.stills, take.phone.at(signal - 0.1), take.phone.at(end)]
    step = PHONE[0] + 40
    strip = Image.new("RGB", (step * len(screens) + 20, PHONE[1] + 60), PAPER)
    for i, screen in enumerate(screens):
        mount(strip, screen, 30 + i * step, 30, 30, 9)
    save_small(strip, "screens.png")


def save_small(image: Image.Image, name: str) -> None:
    image = image.quantize(palette=palette_of(image), dither=Image.Dither.NONE)
    image.save(ROOT / "docs" / name, optimize=True)


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, countdown_s=3, result_s=5, public_url="https://spoons.example")
        try:
            await server.start()
            async with async_playwright() as playwright:
                browser = await playwright.chromium.launch(
                    executable_path=program("chromium"), args=["--disable-gpu"]
                )
                take = Take()
                while len(take.taps) <= FEWEST_PASSES:
                    take = await asyncio.wait_for(play(browser, server.url), 120)
                save(take)
                save_small(await tablet(browser, server), "tablet.png")
                save_small(await party(browser, server.url), "party.png")
        finally:
            server.kill()


if __name__ == "__main__":
    asyncio.run(main())
