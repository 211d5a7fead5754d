"""The rules, with pictures."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import SIZES, axe_faults, layout_faults, other_way


@pytest.mark.parametrize(
    ("locale", "title"),
    [("en", "How to play"), pytest.param("es", "Cómo se juega", marks=pytest.mark.full)],
)
async def test_every_rule_has_a_picture_and_fits_any_screen(server, new_page, locale, title):
    page = await new_page(locale=locale)
    await page.goto(server.url)
    await other_way(page, title)
    await expect(page.get_by_role("heading", level=1)).to_have_text(title)
    await expect(page.locator("[data-art]:empty")).to_have_count(0)
    await expect(page.locator(".topic:has(.picture > *)")).to_have_count(13)
    assert "how." not in await page.inner_text("main")
    assert await axe_faults(page) == []
    for width, height in [*SIZES, (640, 900)]:
        await page.set_viewport_size({"width": width, "height": height})
        assert await layout_faults(page) == [], width


async def test_a_language_chosen_on_the_rules_is_kept(server, new_page):
    page = await new_page()
    await page.goto(f"{server.url}/how-to-play")
    await page.get_by_role("link", name="Español").tap()
    await page.wait_for_url("**?lang=es")
    await page.goto(f"{server.url}/how-to-play")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Cómo se juega")
