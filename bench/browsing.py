"""Real pages, in headless Chromium."""

from contextlib import asynccontextmanager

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
