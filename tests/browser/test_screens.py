"""What every screen must be: uncrowded, accessible, and current though a browser translates it.

Each set of screens has one walk, to which `scripts/test --all` adds languages and sizes.
"""

import pytest
from playwright.async_api import expect

from tests.browser import organiser_scenes, tv_scenes
from tests.browser.flat_scenes import flat_scenes, lay_flat, wide_name_scenes
from tests.browser.pages import (
    PHONE,
    SIZES,
    axe_faults,
    layout_faults,
    scrolling_faults,
    widen_the_widest_letter,
)
from tests.browser.party_scenes import name_scenes
from tests.browser.rooms import NAMES
from tests.browser.rounds import STOPPED_CLOCK
from tests.browser.scenes import WIDEST, scenes
from tests.browser.stage import Stage
from tests.browser.walk import View, look, walk
from tests.web.test_results import play_a_game

SMALL, _, SIDEWAYS, LARGE = SIZES
SMALL_SIDEWAYS = SMALL[::-1]
# These are the least room that a player can have on a shared device.
PANE_SIZES = [(512, 349), (500, 330), (330, 460)]
TV = LAPTOP = (1280, 720)
TV_SIZES = [TV, (1024, 768), (1080, 1920)]
CUT_NAMES = """() => [...document.querySelectorAll(":is(.throng, .sitter, .seat) :is(bdi, bdi *)")]
  .filter((el) => el.scrollWidth > el.clientWidth + 1 || el.scrollHeight > el.clientHeight + 6)
  .map((el) => el.textContent)"""
TABLET_SIZES = [(1024, 768), (820, 1180)]
AXE_SAMPLE = {"join", "lobby", "spoons", "result", "winners", "standings", "people", "/"}
OTHER_PAGES = ("/", "/nowhere", "/how-to-play", "/how-to-play?format=party")
FITS = [layout_faults, scrolling_faults]


@pytest.fixture
def with_all(request):
    """Gives back its arguments in a run that takes the tests marked `full`, and otherwise none."""
    return lambda *views: [] if "not full" in request.config.option.markexpr else list(views)


async def phone_scenes(server, stage, count):
    async for name in scenes(stage, count):
        yield name
    for path in OTHER_PAGES:
        await stage.page.goto(f"{server.url}{path}{'&' if '?' in path else '?'}lang=es")
        yield path


async def cut_names(page):
    return await page.evaluate(CUT_NAMES)


async def upright_scrolling(page):
    """Nobody can scroll a TV that stands upright, as they can a phone."""
    return await scrolling_faults(page, upright_too=True)


async def hidden_controls(page):
    shown = await page.locator(".controls").evaluate("""(el) => new Promise((done) => {
      new IntersectionObserver(([it], self) => done(it.intersectionRatio, self.disconnect()))
        .observe(el);
    })""")
    return [f"only {shown:.0%} of the bar is in sight"] if shown < 0.99 else []


async def test_every_screen_of_a_full_table_can_be_read_and_reached(server, new_stage, with_all):
    stage = await new_stage(size=SMALL_SIDEWAYS, locale="es")
    views = [
        View("es", [SMALL_SIDEWAYS, *with_all(*PANE_SIZES), SMALL]),
        View("es", checks=[axe_faults], on=lambda screen: screen in AXE_SAMPLE),
        *with_all(View("ar", [SMALL]), View("de", SIZES)),
    ]
    seen = await walk(stage, phone_scenes(server, stage, 13), views)
    assert AXE_SAMPLE.issubset(seen)


@pytest.mark.full
async def test_every_screen_of_a_small_table_passes_axe_and_takes_large_text(server, new_stage):
    stage = await new_stage(size=SMALL, locale="es")
    views = [
        View("es", SIZES),
        View("es", checks=[axe_faults]),
        View("es", [PHONE], large_text=True, on=lambda screen: screen not in OTHER_PAGES),
    ]
    await walk(stage, phone_scenes(server, stage, 3), views)


@pytest.mark.parametrize("count", [4, *(pytest.param(n, marks=pytest.mark.full) for n in (2, 3))])
async def test_a_flat_tablets_table_can_be_read_and_reached(server, new_page, count):
    stages = await lay_flat(server, new_page, count, size=TABLET_SIZES[0], locale="es")
    await walk(stages[0], flat_scenes(stages), [View("es", TABLET_SIZES)])


@pytest.mark.full
async def test_wide_names_leave_a_flat_tablets_result_readable(server, new_page):
    stages = await lay_flat(server, new_page, 4, size=TABLET_SIZES[0], locale="es")
    await walk(stages[0], wide_name_scenes(stages), [View("es", TABLET_SIZES)])


@pytest.mark.parametrize(
    ("count", "views"),
    [
        pytest.param(4, [View("en", [TV], [*FITS, axe_faults])], id="usual"),
        pytest.param(3, [View("en", [SIDEWAYS], FITS)], id="fewest", marks=pytest.mark.full),
        pytest.param(
            13,
            [View("es", [LARGE], FITS), View("de", [SMALL], FITS), View("ar", [SMALL], FITS)],
            id="fullest",
            marks=pytest.mark.full,
        ),
    ],
)
async def test_every_screen_of_the_tv_fits(new_stage, count, views):
    stage = await new_stage("/tv", size=views[0].sizes[0], locale=views[0].language)
    await walk(stage, tv_scenes.scenes(stage, count), views)


@pytest.mark.full
async def test_names_leave_the_tv_whole_either_way_up(new_stage):
    stage = await new_stage("/tv", size=TV)
    checks = [layout_faults, upright_scrolling]
    views = [
        View("en", TV_SIZES, [*checks, cut_names], on=lambda screen: "given" in screen),
        View("en", TV_SIZES, checks, on=lambda screen: "given" not in screen),
        View("en", [SIDEWAYS, SMALL], FITS, on=lambda screen: "small-tables" in screen),
    ]
    await walk(stage, name_scenes(stage), views)


async def test_the_organisers_page_fits_a_laptop_and_a_phone(new_stage, with_all):
    stage = await new_stage("/run", size=SMALL, locale="de", script=STOPPED_CLOCK)
    checks = [layout_faults, hidden_controls]
    views = [
        View("de", [SMALL], checks),
        *with_all(
            View("ar", [SMALL], checks),
            View("es", [SIDEWAYS], checks),
            View("en", [LAPTOP], [*checks, axe_faults]),
        ),
    ]
    await walk(stage, organiser_scenes.scenes(stage), views)


async def test_the_results_page_can_be_read_in_japanese_and_with_large_text(
    server, phone, new_page
):
    code = await server.new_room(word="")
    await play_a_game([await phone(server, code, name) for name in (WIDEST, *NAMES[1:3])])
    for locale in ("ja", "de"):
        stage = Stage(await new_page(locale=locale))
        await stage.page.goto(f"{server.url}/r/{code}/results")
        await expect(stage.page.locator("tbody tr")).to_have_count(3)
        await widen_the_widest_letter(stage.page)
        for view in (View(locale, SIZES), View(locale, [PHONE], large_text=True)):
            assert await look(stage, view) == []


async def test_every_size_of_table_fits_between_a_browsers_bars(new_stage):
    stage = await new_stage(size=(375, 550))
    for count in range(3, 14):
        room = stage.room(count)
        await stage.show(room.to_race(*room.people[1:3]).host)
        await expect(stage.page.get_by_test_id("seat")).to_have_count(count)
        assert await layout_faults(stage.page) == []


async def test_the_layout_check_notices_each_kind_of_fault(stage):
    await stage.show(stage.room().host)
    assert await layout_faults(stage.page) == []
    note = ".foot small:not(.news)"
    for fault, selector, style in (
        ("overlap", note, "position: relative; top: 2rem"),
        ("under 12 px", note, "font-size: 11px"),
        ("a letter to a line", note, "width: 1em"),
        ("over half", ".foot", "top: auto; height: 60vh"),
        ("out of reach", ".foot .primary", "position: fixed; top: 100%"),
    ):
        part = stage.page.locator(selector).first
        await part.evaluate("(el, style) => (el.style.cssText = style)", style)
        assert fault in " ".join(await layout_faults(stage.page))
        await part.evaluate("el => (el.style.cssText = '')")


async def test_a_walk_notices_words_that_a_translated_page_would_leave_stale(stage):
    async def screens():
        await stage.page.evaluate("window.kept = document.body.appendChild(new Text('Old'))")
        yield "first"
        await stage.page.evaluate("kept.data = 'New'")
        yield "second"

    with pytest.raises(AssertionError, match='second, translated at first: stale: "Old"'):
        await walk(stage, screens(), [])
