"""WebKit measures and paints text in its own way, and no screen may suffer for it."""

import pytest
from PIL import ImageChops

from tests.browser.conftest import browser, contexts, new_page  # noqa: F401
from tests.browser.pages import PHONE
from tests.engines.browsers import WebKit
from tests.engines.screens import screens
from tests.support.programs import ROOT
from tests.support.waiting import until

pytestmark = pytest.mark.full

LAYOUT = (ROOT / "tests/browser/layout.js").read_text()
PICTURES = ROOT / "screenshots"
# Each has its page, its size and a number of players.
VIEWS = {
    "phone": ("", PHONE, 5),
    "small": ("", (320, 568), 13),
    "tv": ("/tv", (1920, 1080), 5),
    "organiser-phone": ("/run", PHONE, 13),
    "organiser-laptop": ("/run", (1280, 720), 13),
}
# Safari has long ignored the whole of a `text-decoration` that also names a colour.
BARE_LINKS = """() => [...document.querySelectorAll(".link")]
  .filter((link) => getComputedStyle(link).textDecorationLine !== "underline")
  .map((link) => `not underlined: ${link.textContent}`)"""
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# WebKit draws an animation on another thread, which may be behind when the page says it is over.
NO_ANIMATIONS = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { animation: none !important }");
  document.adoptedStyleSheets = [sheet];
}"""


@pytest.mark.parametrize("engine", [WebKit], indirect=True)
@pytest.mark.parametrize("name", VIEWS)
async def test_nothing_overlaps_or_is_cut_off(server, engine, new_page, name):  # noqa: F811
    """Also leaves a picture of each screen in screenshots/, for a person to look at."""
    PICTURES.mkdir(exist_ok=True)
    path, size, players = VIEWS[name]
    page, faults = await new_page(size=size), {}
    async for screen in screens(engine, page, server, players, path):
        (await engine.screenshot()).save(PICTURES / f"{name}-{screen}.png")
        faults[screen] = await engine.evaluate(LAYOUT) + await engine.evaluate(BARE_LINKS)
    assert {screen: found for screen, found in faults.items() if found} == {}


@pytest.mark.parametrize("engine", [WebKit], indirect=True)
async def test_the_tvs_verdict_is_painted_whole(serve, party, engine):
    """WebKit can leave part of a new element unpainted, though its layout is right."""
    server = await serve(result_s=300)
    phones = await party(server, 4)
    await engine.resize(1920, 1080)
    await engine.goto(f"{server.url}/r/{phones[0].code}/tv")
    await engine.evaluate(NO_ANIMATIONS)
    await phones[0].do("start")
    for number, each in enumerate(phones):
        each.play(reaction_ms=100 * number)
    await until(lambda: engine.count(".verdict"), within=120)
    await engine.evaluate(TWO_FRAMES)
    first = await engine.screenshot()

    for visibility in ("hidden", ""):
        await engine.evaluate("(value) => { document.body.style.visibility = value }", visibility)
        await engine.evaluate(TWO_FRAMES)
    difference = ImageChops.difference(first, await engine.screenshot()).convert("L")
    # Edges may be smoothed a little differently, but missing words change thousands of pixels.
    assert sum(difference.histogram()[64:]) < 200, difference.point(lambda it: it >= 64).getbbox()
