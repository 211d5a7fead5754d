"""Several people's fingers on one screen."""

import asyncio

from playwright.async_api import expect

from tests.browser.pages import BETWEEN_PASSES_S, Collector, is_four, type_name

TABLET = (1180, 820)
GLANCE = """() => [...document.querySelectorAll("[data-testid=pane]")].map((pane, n) => {
  const flat = document.querySelector("[data-testid=flat-table]");
  const all = (id, within = pane) => [...within.querySelectorAll(`[data-testid=${id}]`)];
  const spot = (el) => {
    const { x, y, width, height } = el.getBoundingClientRect();
    return [x + width / 2, y + height / 2, Math.min(width, height)];
  };
  // A slice's box is the whole pile's, so a finger lands on the part that faces its owner.
  const slice = (el) => {
    const [x, y, size] = spot(el);
    const { c, d } = new DOMMatrix(getComputedStyle(pane).transform);
    return [x + 0.3 * size * c, y + 0.3 * size * d, size / 3];
  };
  return {
    over: all("winners").length > 0,
    cards: all("card").map((el) => [el.dataset.card, spot(el)]),
    signal: all("seat", flat ?? pane).some((el) => el.dataset.signalled === "true"),
    grab: flat ? all("grab", flat).map(slice)[n] : all("grab").map(spot)[0],
  };
})"""


async def share(page, url, *names):
    """Everyone sits down on one page, and their panes are returned."""
    await page.goto(url)
    panes = [page.get_by_test_id("pane").nth(number) for number in range(len(names))]
    for pane, name in zip(panes, names, strict=True):
        if pane is not panes[0]:
            await page.get_by_test_id("share-device").click()
        await type_name(pane, name)
        await expect(pane.get_by_test_id("share-link")).to_be_attached()
    return panes


async def centre(control):
    box = await control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    """Real touches, any number at once. `resting` stay on the screen meanwhile."""

    def __init__(self, session):
        self._session = session
        self._resting = []

    @classmethod
    async def on(cls, page):
        return cls(await page.context.new_cdp_session(page))

    async def rest(self, x, y, slide=0, radius=1):
        self._resting = [{"id": 99, "x": x, "y": y, "radiusX": radius, "radiusY": radius}]
        await self._send("touchStart", self._resting)
        for step in range(0, slide, 5):
            self._resting[0]["y"] = y - step
            await self._send("touchMove", self._resting)

    async def lift(self):
        self._resting = []
        await self._send("touchEnd", [])

    async def tap(self, *spots):
        points = [{"id": number, "x": x, "y": y} for number, (x, y, *_) in enumerate(spots)]
        await self._send("touchStart", self._resting + points)
        await self._send("touchEnd", points if self._resting else [])

    async def _send(self, kind, points):
        await self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


async def play_together(glance, tap):
    """Every pane moves in the same instant, until the winners. Returns the smallest target."""
    collectors, smallest = [Collector() for _ in range(4)], 1000
    while (panes := await glance()) and not all(pane["over"] for pane in panes):
        spots = []
        for pane, collector in zip(panes, collectors, strict=False):
            cards = dict(pane["cards"])
            if pane["grab"] and (pane["signal"] or is_four(cards)):
                spots.append(pane["grab"])
            elif len(cards) == 4:
                spots.append(cards[collector.choose(list(cards))])
        if spots:
            smallest = min(smallest, *(size for _, _, size in spots))
            await tap(*spots)
        await asyncio.sleep(BETWEEN_PASSES_S)
    return smallest
