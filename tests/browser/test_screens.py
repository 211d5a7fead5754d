"""What every screen must be: uncrowded, accessible, and light."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import SIZES, axe_faults, button, cards, layout_faults
from tests.browser.scenes import scenes
from tests.browser.stage import state


async def faults_on_every_screen(server, stage, count, check):
    found = {name: await check(stage.page) async for name in scenes(stage, count)}
    for path in ("/", "/nowhere"):
        await stage.page.goto(server.url + path)
        found[path] = await check(stage.page)
    return {name: faults for name, faults in found.items() if faults}


@pytest.mark.parametrize("locale", ["en", "es"])
@pytest.mark.parametrize("count", [3, 13])
@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_nothing_overlaps_or_is_cut_off(server, new_stage, size, count, locale):
    stage = await new_stage(size=size, locale=locale, reduced_motion="reduce")
    assert await faults_on_every_screen(server, stage, count, layout_faults) == {}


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


async def test_a_first_visit_is_120_kb_at_most_from_this_server_in_one_wave(server, new_page):
    page = await new_page(locale="es")
    requests = []
    page.on("request", lambda request: requests.append(request))
    await page.goto(f"{server.url}/r/{await server.new_room()}")
    await page.get_by_test_id("name").fill("Ana")
    await page.get_by_test_id("join").tap()
    await expect(page.locator(".invite img")).to_have_js_property("complete", True)
    for control in ("Completar con bots", "Repartir"):
        await button(page, control).tap()
    await cards(page)

    sizes = [await request.sizes() for request in requests]
    assert sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes) <= 120_000
    assert all(request.url.startswith(server.url) for request in requests)
    declared = await page.evaluate("[...document.head.children].map((el) => el.href ?? el.src)")
    assert {r.url for r in requests if r.url.endswith(".js")} <= set(declared)
