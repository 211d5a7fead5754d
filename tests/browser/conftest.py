from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.contexts import Contexts
from tests.browser.pages import HOME_NETWORK_NAME, PHONE
from tests.browser.stage import Stage
from tests.support.programs import lightest_chromium
from tests.support.waiting import PATIENCE_S

expect.set_options(timeout=PATIENCE_S * 1000)


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(
            executable_path=lightest_chromium(),
            args=[
                "--disable-gpu",
                "--no-proxy-server",
                f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1",
            ],
        )
        yield chromium
        await chromium.close()


@pytest.fixture(scope="session")
def contexts(browser):
    return Contexts(browser)


@pytest.fixture
async def new_page(contexts):
    """`await new_page()` is a phone of its own. `script` runs before each page that it loads.

    Animations are most of a page's work, so it has them only with `motion`. Ask for a `fresh` one
    to have an empty cache, or to use `page.clock`, which would stay in the context for good.
    An uncaught exception or a breach of the content security policy fails the test.
    """
    faults = []

    async def open_page(size=PHONE, locale="en", script=None, motion=False, fresh=False, **options):
        lend = contexts.fresh_page if fresh else contexts.page
        page = await stack.enter_async_context(lend(locale=locale, has_touch=True, **options))
        await page.set_viewport_size({"width": size[0], "height": size[1]})
        await page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        for event, listener in {
            "weberror": lambda event: faults.append(event.error.stack),
            "console": lambda said: "Content Security" in said.text and faults.append(said.text),
        }.items():
            page.context.on(event, listener)
            stack.callback(page.context.remove_listener, event, listener)
        if script:
            await page.add_init_script(f"if (location.host) {{ {script} }}")
        return page

    async with AsyncExitStack() as stack:
        yield open_page
    assert faults == []


@pytest.fixture
def new_stage(server, new_page):
    """A room's page, on the stage. Takes the options of `new_page`.

    Its links lead to `host`. By default that is a name that phones could open, so it has a QR code.
    """

    async def open_stage(path="", host=HOME_NETWORK_NAME, **options):
        stage = Stage(await new_page(**options))
        await stage.page.set_extra_http_headers({"x-forwarded-host": host})
        return await stage.open(f"{server.url}/r/{await server.new_room()}{path}")

    return open_stage


@pytest.fixture
async def stage(new_stage):
    return await new_stage()


@pytest.fixture
def guest(new_page):
    """`await guest(server, code, "Ana")` is a page that has followed the link and sat down."""

    async def seat(server, code, name, **options):
        page = await new_page(**options)
        await page.goto(f"{server.url}/r/{code}")
        await page.get_by_test_id("name").fill(name)
        await page.get_by_test_id("join").tap()
        await expect(page.get_by_role("button", name="Menu")).to_be_visible()
        return page

    return seat
