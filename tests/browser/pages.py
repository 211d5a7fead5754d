"""What a person does with a page, and checks that any page should pass."""

import asyncio
from collections import Counter
from pathlib import Path
from random import Random

from playwright.async_api import expect

from tests.browser.rounds import LATE_TAP_MS

PHONE = (390, 844)
SIZES = [(320, 568), PHONE, (844, 390), (1920, 1080)]
# Mapped to loopback. Unlike localhost, browsers do not count it as secure.
HOME_NETWORK_NAME = "kitchen.lan"
# With this allowance a race waits for every grab, however slowly a busy machine's pages tap.
PATIENT = {"lag_allowance_ms": 60_000}
# A page takes quicker taps on one card for a single nervous tap.
BETWEEN_PASSES_S = 0.2

_LAYOUT = Path(__file__).with_name("layout.js")
# A font of one letter, U+FDFD, drawn as a bar that is ten ems wide.
_WIDEST = Path(__file__).with_name("widest.ttf")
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
_PAINTED = """() => new Promise((done) => {
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)));
})"""


class Collector:
    """Chooses the cards to pass. The same hands get the same choices, however often it looks."""

    def __init__(self):
        self._rng = Random(0)
        self._hand = self._choice = None

    def choose(self, hand):
        if hand != self._hand:
            ranks = Counter(card[0] for card in hand) + Counter({"*": 9})
            # The noise now and then breaks up a pair that someone else is hoarding too.
            self._choice = min(hand, key=lambda card: ranks[card[0]] + self._rng.random() * 1.4)
            self._hand = hand
        return self._choice


def is_four(hand):
    return len(hand) == 4 and len({card[0] for card in hand} - {"*"}) == 1


async def layout_faults(page):
    await page.evaluate("document.fonts.ready")
    return await page.evaluate(_LAYOUT.read_text())


async def scrolling_faults(page, upright_too=False):
    """A shared screen may scroll only if it is held upright."""
    size = page.viewport_size
    extra = await page.evaluate("document.documentElement.scrollHeight") - size["height"]
    may_scroll = size["width"] < size["height"] and not upright_too
    return [f"{extra} px too tall"] if extra > 0 and not may_scroll else []


async def widen_the_widest_letter(page):
    """A phone draws ﷽ as wide as ten letters, but a machine with few fonts draws a small box."""
    await page.evaluate(
        """async (bytes) => {
          const range = { weight: "300 700", unicodeRange: "U+FDFD" };
          document.fonts.add(await new FontFace("Fredoka", new Uint8Array(bytes), range).load());
        }""",
        list(_WIDEST.read_bytes()),
    )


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


async def tap(page, *controls):
    """Taps each of these locators, or buttons by name, on a page with `STOPPED_CLOCK`.

    A page ignores a tap that comes too soon after another, so its clock skips that time.
    """
    for control in controls:
        await page.evaluate("(ms) => clock.pass(ms)", LATE_TAP_MS)
        await (button(page, control) if isinstance(control, str) else control).tap()


async def other_way(page, name):
    """Taps something that the home page keeps folded away."""
    if await page.locator("details").get_attribute("open") is None:
        await page.locator("summary").click()
    await page.get_by_text(name, exact=True).click()


def seat(page, name):
    return page.get_by_test_id("seat").filter(has_text=name)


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


async def type_name(page, name):
    """Asks for a seat, on a room's page."""
    await page.get_by_test_id("name").fill(name)
    await page.get_by_test_id("join").tap()


async def play_to_the_end(page):
    """Plays by looking and tapping, until the winners are shown."""
    # Moves need no click, and a tap that comes late must not press a button on the next screen.
    await page.evaluate(
        "addEventListener('click', (window.mute = (e) => e.stopPropagation()), true)"
    )
    collector = Collector()
    while not (seen := await page.evaluate(_GLANCE))["over"]:
        spots = dict(seen["cards"])
        if seen["grab"] and (seen["signal"] or is_four(spots)):
            # A tap that comes before the signal has been painted is a guess, and has no time.
            await page.evaluate(_PAINTED)
            await page.touchscreen.tap(*seen["grab"])
        elif len(spots) == 4:
            await page.touchscreen.tap(*spots[collector.choose(list(spots))])
            await asyncio.sleep(BETWEEN_PASSES_S)
            continue
        await asyncio.sleep(0.05)
    await page.evaluate("removeEventListener('click', mute, true)")
