"""Real pages, in headless Chromium."""

from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from playwright.async_api import async_playwright

from bench.tools import HERE
from tests.browser.pages import PHONE
from tests.support.programs import program

SLOW_CPU = 4


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=program("chromium"), args=["--disable-gpu", "--no-proxy-server"]
        )
        try:
            yield browser
        finally:
            await browser.close()


async def blank_phone(browser):
    size = dict(zip(("width", "height"), PHONE, strict=True))
    return await browser.new_page(viewport=size, has_touch=True, is_mobile=True)


async def phone_page(browser, token, observer):
    """A page that will show the seat of `token`, watched by a script from observers/.

    A Socket.IO client with the same token knows the page's cards without disturbing it.
    """
    page = await blank_phone(browser)
    await page.add_init_script(f"localStorage.setItem('spoons.token', '{token}')")
    await page.add_init_script(path=HERE / "observers" / observer)
    return page


async def throttle(page, slowdown=SLOW_CPU):
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})


async def centre(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def first_visit(server, code):
    """Returns the paths that Chromium asks for, until its guest has a seat and it falls quiet."""
    rehearsal = await server.new_room(format="party")
    async with chromium() as browser:
        page, asked = await blank_phone(browser), []
        page.on("request", lambda request: asked.append(request.url))
        await page.goto(f"{server.url}/r/{rehearsal}")
        await page.get_by_test_id("name").fill("Ana")
        await page.get_by_test_id("join").tap()
        await page.get_by_test_id("join").wait_for(state="detached")
        await page.wait_for_timeout(2000)
    # A file that is asked for again comes from the browser's cache.
    paths = dict.fromkeys(urlsplit(url).path for url in asked if url.startswith(server.url))
    return [path.replace(rehearsal, code) for path in paths if not path.startswith("/socket.io")]
