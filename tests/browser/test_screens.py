"""What every screen must be: uncrowded and accessible.

A walk sets each screen up once, and then checks it at several sizes and in several ways.
"""

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    PHONE,
    SIZES,
    TIGHT_SIZES,
    axe_faults,
    layout_faults,
    widen_the_widest_letter,
)
from tests.browser.party_scenes import name_scenes
from tests.browser.rooms import NAMES
from tests.browser.scenes import WIDEST, scenes
from tests.browser.stage import TWO_FRAMES, Stage
from tests.web.test_results import play_a_game

TV_SIZES = [(1280, 720), (1024, 768), (1080, 1920)]
TURN_SIDEWAYS = "document.documentElement.classList.add('landscape', 'sideways')"
CUT_NAMES = """() => [...document.querySelectorAll(":is(.throng, .sitter, .seat) :is(bdi, bdi *)")]
  .filter((el) => el.scrollWidth > el.clientWidth + 1 || el.scrollHeight > el.clientHeight + 6)
  .map((el) => `${innerWidth}x${innerHeight} cut: ${el.textContent}`)"""
AXE_SAMPLE = {"join", "lobby", "spoons", "result", "winners", "standings", "people", "/"}
OTHER_PAGES = ("/", "/nowhere", "/how-to-play", "/how-to-play?format=party")


async def every_screen(server, stage, count):
    await widen_the_widest_letter(stage.page)
    async for name in scenes(stage, count):
        yield name
    for path in OTHER_PAGES:
        await stage.page.goto(server.url + path)
        yield path


async def faults_at(stage, sizes):
    """Checks the layout at each size, and leaves the page at the last."""
    faults = []
    for width, height in sizes:
        await stage.resize(width, height)
        if height < width < 560:
            # A boxed pane turns sideways at a width where a whole window does not yet.
            await stage.page.evaluate(TURN_SIDEWAYS)
            await stage.page.evaluate(TWO_FRAMES)
        faults += [f"{width}x{height} {fault}" for fault in await layout_faults(stage.page)]
    return faults


async def faults_with_large_text(stage, settings):
    await settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    await expect(stage.page.locator("body")).to_have_css("font-size", "32px")
    await stage.page.evaluate(TWO_FRAMES)
    faults = await faults_at(stage, [PHONE])
    await settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    return [f"large text {fault}" for fault in faults]


def only_faulty(found):
    return {name: faults for name, faults in found.items() if faults}


@pytest.mark.parametrize(
    ("count", "locale", "sizes", "thorough"),
    [
        pytest.param(13, "es", TIGHT_SIZES, False, id="fullest-in-every-pane"),
        pytest.param(3, "es", SIZES, True, id="axe-and-large-text", marks=pytest.mark.full),
        pytest.param(13, "de", SIZES, False, id="long-words", marks=pytest.mark.full),
        pytest.param(13, "ar", SIZES[:1], False, id="right-to-left", marks=pytest.mark.full),
    ],
)
async def test_every_screen_can_be_read_and_reached(
    server, new_stage, count, locale, sizes, thorough
):
    stage = await new_stage(size=sizes[0], locale=locale)
    await expect(stage.page.locator("html")).to_have_attribute("lang", locale)
    settings = await stage.page.context.new_cdp_session(stage.page)
    found = {}
    async for name in every_screen(server, stage, count):
        found[name] = await faults_at(stage, sizes)
        if thorough or (locale == "es" and name in AXE_SAMPLE):
            found[name] += await axe_faults(stage.page)
        if thorough and name not in OTHER_PAGES:
            found[name] += await faults_with_large_text(stage, settings)
        # Going back and forth saves a resize for each screen, and shows axe both extremes.
        sizes = sizes[::-1]
    assert found.keys() >= AXE_SAMPLE
    assert only_faulty(found) == {}


async def test_names_leave_the_tv_whole_either_way_up(new_stage):
    stage, found = await new_stage("/tv", size=TV_SIZES[0]), {}
    await widen_the_widest_letter(stage.page)
    async for name in name_scenes(stage):
        found[name] = []
        for size in TV_SIZES:
            found[name] += await faults_at(stage, [size])
            if await stage.page.evaluate("document.documentElement.scrollHeight > innerHeight"):
                found[name].append(f"{size} needs scrolling")
            if name.startswith("given"):
                found[name] += await stage.page.evaluate(CUT_NAMES)
    assert only_faulty(found) == {}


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
        settings = await stage.page.context.new_cdp_session(stage.page)
        assert await faults_at(stage, SIZES) + await faults_with_large_text(stage, settings) == []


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
