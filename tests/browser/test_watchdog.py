"""A page that cannot start says so, and says what to do."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import axe_faults, button

PATHS = ["/", "/how-to-play", "/r/{code}", "/r/{code}/tv", "/r/{code}/run"]
MODULES = "**/dist/{home,how,phone,tv,organiser}.js"
# What Chrome 84, iOS 14 and Firefox 90 each lack.
OLDER_BROWSERS = [
    "delete String.prototype.replaceAll",
    "delete window.BigInt64Array",
    "delete Intl.DateTimeFormat.prototype.formatRange",
]


@pytest.fixture
async def urls(server):
    code = await server.new_room()
    return [server.url + path.format(code=code) for path in PATHS]


async def test_a_lost_script_is_reported_at_once_and_a_reload_mends_it(urls, new_page):
    page = await new_page(locale="es")
    for url in urls:
        await page.route(MODULES, lambda route: route.abort())
        await page.goto(url)
        assert await page.get_by_text("El juego no se ha cargado").is_visible()
        await page.unroute(MODULES)
        async with page.expect_event("load"):
            await page.get_by_role("link", name="Volver a cargar").tap()
        await expect(page.locator("#stuck")).to_have_count(0)


async def test_a_script_that_cannot_run_is_reported(urls, browser):
    # Not `new_page`, which fails a test for the error that this one plants.
    page = await browser.new_page()
    await page.route(MODULES, lambda route: route.fulfill(body="(", content_type="text/javascript"))
    await page.goto(urls[2])
    assert await page.get_by_text("The game has not loaded").is_visible()
    await page.close()


async def test_scripts_that_never_arrive_are_reported_after_a_wait(urls, new_page):
    page = await new_page()
    await page.route("**/*.js", lambda route: None)
    await page.goto(urls[2], wait_until="commit")
    wait = await page.wait_for_function("() => document.getAnimations()[0]")
    assert await wait.evaluate("wait => wait.effect.getTiming().delay") >= 10_000
    await wait.evaluate("wait => wait.finish()")
    await expect(page.get_by_text("The game has not loaded")).to_be_visible()


@pytest.mark.parametrize(
    "older",
    [OLDER_BROWSERS[0], *(pytest.param(it, marks=pytest.mark.full) for it in OLDER_BROWSERS[1:])],
)
async def test_an_old_browser_is_told_and_may_still_try(urls, new_page, older):
    page = await new_page(script=older, locale="es")
    await page.goto(urls[2])
    await expect(page.get_by_text("Este navegador es demasiado antiguo")).to_be_visible()
    await button(page, "Probar de todos modos").tap()
    await expect(page.locator("#stuck")).to_have_count(0)


async def test_an_old_browser_that_cannot_start_is_not_sent_to_reload(urls, new_page):
    page = await new_page(script=OLDER_BROWSERS[0])
    await page.route(MODULES, lambda route: route.abort())
    await page.goto(urls[2])
    assert await page.locator("#stuck").inner_text() == (
        "This browser is too old\n"
        "Update it, or open this link in another browser or on another device."
    )
    assert await axe_faults(page) == []
