"""The screens in an older browser, in forced colours and with large text."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageStat
from playwright.async_api import expect

from tests.browser.pages import button, layout_faults
from tests.browser.stage import Stage

# Doubles the text and leaves every box as it was, as Android's setting for large text does.
DOUBLE_THE_TEXT = """(selector) => {
  const all = [...document.querySelectorAll(selector)];
  const sizes = all.map((el) => parseFloat(getComputedStyle(el).fontSize));
  all.forEach((el, i) => (el.style.fontSize = `${sizes[i] * 2}px`));
}"""


async def brightness(locator):
    """The median is that of its ground, whatever knob, border or text is drawn on it."""
    picture = Image.open(BytesIO(await locator.screenshot()))
    return ImageStat.Stat(picture.convert("L")).median[0]


async def with_large_text(new_stage):
    stage = await new_stage(locale="es")
    settings = await stage.page.context.new_cdp_session(stage.page)
    await settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    await expect(stage.page.locator("body")).to_have_css("font-size", "32px")
    return stage


async def test_the_table_fills_a_screen_that_knows_no_dvh_and_lives_still_show(server, new_page):
    async def as_an_older_browser_reads_it(route):
        answer = await route.fetch()
        served.append(await answer.text())
        known.append(re.sub(r'(?<=[{;])([^;{}]*(\ddvh|/ ?"")|contain:)[^;{}]*', "", served[-1]))
        await route.fulfill(body=known[-1], content_type=answer.headers["content-type"])

    page, served, known = await new_page(), [], []
    # Some of the styles are in the page itself.
    url = f"{server.url}/r/{await server.new_room()}"
    for pattern in (url, "**/*.css"):
        await page.route(pattern, as_an_older_browser_reads_it)
    stage = await Stage(page).open(url)
    assert all(it in "".join(served) and it not in "".join(known) for it in ("dvh", "contain:"))
    await stage.show(stage.room().to_round().host)
    assert await layout_faults(page) == []
    assert (await page.locator(".room").bounding_box())["height"] == page.viewport_size["height"]
    assert (await page.get_by_test_id("grab").bounding_box())["width"] > 120
    dots = "el => getComputedStyle(el, '::after').content"
    assert "•" in await page.locator("[data-lives]").first.evaluate(dots)


@pytest.mark.parametrize("scheme", [pytest.param("light", marks=pytest.mark.full), "dark"])
async def test_what_is_chosen_stands_out_in_forced_colours(new_stage, scheme):
    stage = await new_stage(forced_colors="active", color_scheme=scheme)
    page = stage.page
    await stage.show(stage.room().host)
    await button(page, "House rules").tap()
    chosen, other = [await brightness(button(page, name)) for name in ("Spoons", "Tongue")]
    assert abs(chosen - other) > 60
    await page.keyboard.press("Escape")

    chosen, other = [
        await page.get_by_test_id(f"preset-{name}").evaluate("el => el.clientLeft")
        for name in ("pig", "party")
    ]
    assert chosen >= 3 * other > 0

    await button(page, "Menu").tap()
    menu = page.get_by_role("dialog")
    on, off = [menu.locator(f"[aria-checked={value}] i").first for value in ("true", "false")]
    assert abs(await brightness(on) - await brightness(off)) > 30


async def test_a_losers_name_can_be_read_at_twice_the_browsers_font_size(new_stage):
    stage = await with_large_text(new_stage)
    room = stage.room(5)
    room.host.do("give_help", player=room.host.id, helped=True)
    await stage.show(room.to_result().host)
    assert await layout_faults(stage.page) == []
    # A name that is squeezed to a letter or two on each line overlaps nothing, but cannot be read.
    assert (await stage.page.locator(".race .lost bdi").bounding_box())["width"] > 100


async def test_an_escape_stays_in_sight_when_the_losers_row_cannot_be_as_well(new_stage):
    stage = await with_large_text(new_stage)
    await stage.show(stage.room(13).to_result().host)
    row, footer = [await stage.page.locator(it).bounding_box() for it in (".lost bdi", ".foot")]
    assert row["y"] + row["height"] > footer["y"]
    await expect(stage.page.locator(".verdict.yours")).to_be_in_viewport(ratio=1)


async def test_a_hint_stays_on_the_screen_when_only_the_text_is_doubled(new_stage):
    stage = await new_stage(size=(360, 640), locale="es")
    await stage.show(stage.room().to_round().host)
    await stage.page.evaluate(DOUBLE_THE_TEXT, ".under, .under *")
    await stage.settle()
    assert await layout_faults(stage.page) == []
