"""The screens in an older browser, in forced colours, with large text and from right to left."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageStat

from tests.browser.pages import button, layout_faults
from tests.browser.scenes import scenes
from tests.browser.stage import Stage, result, state

# Doubles the text and leaves every box as it was, as Android's setting for large text does.
DOUBLE_THE_TEXT = """(selector) => {
  const all = [...document.querySelectorAll(selector)];
  const sizes = all.map((el) => parseFloat(getComputedStyle(el).fontSize));
  all.forEach((el, i) => (el.style.fontSize = `${sizes[i] * 2}px`));
}"""


async def brightness(locator):
    picture = Image.open(BytesIO(await locator.screenshot()))
    return ImageStat.Stat(picture.convert("L")).mean[0]


async def test_the_table_fills_a_screen_that_knows_no_dvh_and_lives_still_show(server, new_page):
    async def as_an_older_browser_reads_it(route):
        css = await (await route.fetch()).text()
        known = re.sub(r'(?m)^.*(\ddvh|/ ""|\scontain:).*;$', "", css)
        await route.fulfill(body=known, content_type="text/css")

    page = await new_page()
    await page.route("**/*.css", as_an_older_browser_reads_it)
    stage = await Stage(page).open(f"{server.url}/r/{await server.new_room()}")
    await stage.show(state())
    assert await layout_faults(page) == []
    assert (await page.locator(".room").bounding_box())["height"] == page.viewport_size["height"]
    assert (await page.get_by_test_id("grab").bounding_box())["width"] > 120
    dots = "el => getComputedStyle(el, '::after').content"
    assert "•" in await page.locator("[data-lives]").first.evaluate(dots)


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_what_is_chosen_stands_out_in_forced_colours(new_stage, scheme):
    stage = await new_stage(forced_colors="active", color_scheme=scheme)
    page = stage.page
    await stage.show(state(phase="lobby"))
    chosen, other = [await brightness(button(page, name)) for name in ("Spoons", "Tongue")]
    assert abs(chosen - other) > 60

    chosen, other = [
        await page.get_by_test_id(f"preset-{name}").evaluate("el => el.clientLeft")
        for name in ("pig", "party")
    ]
    assert chosen >= 3 * other > 0

    await button(page, "Menu").tap()
    on, off = [page.locator(f"[aria-checked={value}] i").first for value in ("true", "false")]
    assert abs(await brightness(on) - await brightness(off)) > 30


async def test_nothing_is_cut_off_at_twice_the_browsers_font_size(new_stage):
    stage = await new_stage(locale="es", reduced_motion="reduce")
    settings = await stage.page.context.new_cdp_session(stage.page)
    await settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    found = {name: await layout_faults(stage.page) async for name in scenes(stage, 5)}
    assert await stage.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert [(name, fault) for name in found for fault in found[name]] == []

    # A name that is squeezed to a letter or two on each line overlaps nothing, but cannot be read.
    await stage.show(state(5, "result", result=result(5, helped=["p0"])))
    assert (await stage.page.locator(".race .lost bdi").bounding_box())["width"] > 100


async def test_a_hint_stays_on_the_screen_when_only_the_text_is_doubled(new_stage):
    stage = await new_stage(size=(360, 640), locale="es")
    await stage.show(state())
    await stage.page.evaluate(DOUBLE_THE_TEXT, ".under, .under *")
    await stage.settle()
    assert await layout_faults(stage.page) == []


async def test_text_mirrors_from_right_to_left_but_the_table_does_not(stage):
    page = stage.page
    await stage.show(state(5))
    lefts = "all => all.map((el) => Math.round(el.getBoundingClientRect().left))"
    table = page.locator(".seat, .slot, .neighbours span")
    before, title = await table.evaluate_all(lefts), await page.locator("h1").bounding_box()
    await page.evaluate("document.dir = 'rtl'")
    await stage.settle()
    assert await table.evaluate_all(lefts) == before
    assert (await page.locator("h1").bounding_box())["x"] > title["x"]
    assert {name: f async for name in scenes(stage, 5) if (f := await layout_faults(page))} == {}
