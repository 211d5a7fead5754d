"""What every screen must be: uncrowded and accessible."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import SIZES, axe_faults, layout_faults
from tests.browser.scenes import scenes
from tests.browser.stage import state


async def faults_on_every_screen(server, stage, count, check):
    found = {name: await check(stage.page) async for name in scenes(stage, count)}
    for path in ("/", "/nowhere"):
        await stage.page.goto(server.url + path)
        found[path] = await check(stage.page)
    return {name: faults for name, faults in found.items() if faults}


@pytest.mark.parametrize(("count", "locale"), [(3, "en"), (13, "es")])
@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_nothing_overlaps_or_is_cut_off(server, new_stage, size, count, locale):
    stage = await new_stage(size=size, locale=locale, reduced_motion="reduce")
    assert await faults_on_every_screen(server, stage, count, layout_faults) == {}


@pytest.mark.parametrize("locale", ["de", "ar"])
async def test_long_words_and_right_to_left_fit_the_smallest_phone(server, new_stage, locale):
    stage = await new_stage(size=(320, 568), locale=locale, reduced_motion="reduce")
    await expect(stage.page.locator("html")).to_have_attribute("lang", locale)
    assert await faults_on_every_screen(server, stage, 13, layout_faults) == {}
    for rules in ("/how-to-play", "/how-to-play?format=party"):
        await stage.page.goto(server.url + rules)
        assert await layout_faults(stage.page) == [], rules


async def test_every_size_of_table_fits_between_a_browsers_bars(new_stage):
    stage = await new_stage(size=(375, 550))
    for count in range(3, 14):
        await stage.show(state(count, signalled=["p1", "p2"]))
        assert await layout_faults(stage.page) == []


async def test_the_layout_check_notices_a_fault(stage):
    await stage.show(state())
    await stage.page.locator("[data-player=p1]").evaluate("el => el.style.transform = 'none'")
    assert any("overlap" in fault for fault in await layout_faults(stage.page))


async def test_axe_finds_nothing(server, stage):
    assert await faults_on_every_screen(server, stage, 5, axe_faults) == {}
