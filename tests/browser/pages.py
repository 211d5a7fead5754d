"""What a person does with a page, and checks that any page should pass."""

import asyncio
import random
from collections import Counter
from pathlib import Path

from playwright.async_api import expect

PHONE = (390, 844)
SIZES = [(320, 568), PHONE, (844, 390), (1920, 1080)]
# Mapped to loopback. Unlike localhost, browsers do not count it as secure.
HOME_NETWORK_NAME = "kitchen.lan"

_LAYOUT = Path(__file__).with_name("layout.js")
_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_GLANCE = """() => {
  const all = (id) => [...document.querySelectorAll(`[data-testid=${id}]`)];
  const centre = (el) => {
    const { x, y, width, height } = el.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  return {
    over: all("winners").length > 0,
    cards: all("card").map((el) => [el.dataset.card, centre(el)]),
    signal: all("seat").some((el) => el.dataset.signalled === "true"),
    grab: all("grab").map(centre)[0],
  };
}"""


async def layout_faults(page):
    await page.evaluate("document.fonts.ready")
    return await page.evaluate(_LAYOUT.read_text())


async def axe_faults(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_AXE.read_text())
    return await page.evaluate("""async () => {
      for (const animation of document.getAnimations()) {
        if (animation.effect.getTiming().iterations === Infinity) animation.cancel();
        else animation.finish();
      }
      const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
      return violations.flatMap((v) => v.nodes.map((node) => `${v.id}: ${node.html}`));
    }""")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def sees(page, text):
    """Waits for words on the screen; the live regions repeat some, unseen."""
    await expect(page.locator("#app, body > main").get_by_text(text).first).to_be_visible()


async def cards(page):
    await expect(page.get_by_test_id("card")).to_have_count(4)
    return [card for card, _ in (await page.evaluate(_GLANCE))["cards"]]


async def start_game(page, url, name):
    """From the home page to the lobby. Returns the room's code."""
    await page.goto(url)
    await page.get_by_test_id("name").fill(name)
    await page.get_by_test_id("create").tap()
    return (await page.get_by_test_id("share-link").input_value()).rpartition("/")[2]


async def play_to_the_end(page):
    """Plays by looking and tapping, until the winners are shown."""
    # Moves need no click, and a tap that comes late must not press a button on the next screen.
    await page.evaluate(
        "addEventListener('click', (window.mute = (e) => e.stopPropagation()), true)"
    )
    while not (seen := await page.evaluate(_GLANCE))["over"]:
        ranks = Counter(card[0] for card, _ in seen["cards"])
        if seen["grab"] and (seen["signal"] or 4 in ranks.values()):
            await page.touchscreen.tap(*seen["grab"])
        elif ranks.total() == 4:
            # The noise now and then breaks up a pair that someone else is hoarding too.
            _, spot = min(seen["cards"], key=lambda c: ranks[c[0][0]] + random.random() * 1.4)
            await page.touchscreen.tap(*spot)
        await asyncio.sleep(0.07)
    await page.evaluate("removeEventListener('click', mute, true)")
