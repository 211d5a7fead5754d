"""A player is an object, so one page can hold two, each laid out to a box of their own."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, cards, type_name
from tests.support.bundling import bundled

UPRIGHT, SIDEWAYS = (360, 640), (700, 380)
TWO_PLAYERS = f"""
import {{ readBoot }} from "./core/boot.js";
import {{ createPlayer }} from "./core/player.js";
import {{ showPlayer }} from "./phone/screens.js";
readBoot();
app.textContent = "";
app.style.flexDirection = "row";
for (const [width, height] of {[list(UPRIGHT), list(SIDEWAYS)]}) {{
  const box = Object.assign(document.createElement("div"), {{ className: "boxed" }});
  box.style.cssText = `width: ${{width}}px; height: ${{height}}px; flex: none`;
  app.append(box);
  showPlayer(createPlayer(`${{width}}.`), box);
}}
"""
BOXES = """(root) => {
  const origin = root.getBoundingClientRect();
  return [...root.querySelectorAll(".top, .ring, .corner, .slot, dialog")].map((el) => {
    const { x, y, width, height } = el.getBoundingClientRect();
    return [el.className, ...[x - origin.x, y - origin.y, width, height].map(Math.round)];
  });
}"""


@pytest.fixture
async def table(server, new_page, phone):
    """Ana and Ben share a page, and have been dealt in with a third player."""
    page, code = await new_page(size=(1100, 680)), await server.new_room(pace_s=30)
    script = bundled(TWO_PLAYERS)
    await page.route(
        "**/phone.js", lambda r: r.fulfill(body=script, content_type="text/javascript")
    )
    await page.goto(f"{server.url}/r/{code}")
    panes = [page.locator(".boxed").nth(number) for number in range(2)]
    for pane, name in zip(panes, ("Ana", "Ben"), strict=True):
        await type_name(pane, name)
        await expect(pane.get_by_test_id("share-link")).to_be_attached()
    await phone(server, code, "Cat")
    await expect(panes[1].get_by_test_id("start")).to_have_count(0)
    await panes[0].get_by_test_id("start").tap()
    return page, *panes


async def hand_of(pane):
    await expect(pane.get_by_test_id("card")).to_have_count(4)
    return await pane.get_by_test_id("card").evaluate_all("all => all.map((c) => c.dataset.card)")


async def test_each_has_a_seat_a_hand_and_sheets_of_their_own_through_a_reload(table):
    page, ana, ben = table
    hands = [await hand_of(ana), await hand_of(ben)]
    assert set(hands[0]).isdisjoint(hands[1])
    await page.reload()
    assert [await hand_of(ana), await hand_of(ben)] == hands

    await button(ana, "Menu").tap()
    await expect(ana.get_by_role("dialog")).to_be_visible()
    await expect(ben.get_by_role("dialog")).to_have_count(0)
    await ben.get_by_test_id("grab").tap()
    await expect(ben.locator(".grab.frozen")).to_be_visible()
    await expect(ana.locator(".grab.frozen")).to_have_count(0)
    await button(ben, "Menu").tap()
    await expect(ben.get_by_role("dialog")).to_be_focused()
    await page.keyboard.press("Escape")
    await expect(ben.get_by_role("dialog")).to_have_count(0)
    await expect(ana.get_by_role("dialog")).to_be_visible()


async def test_a_box_is_laid_out_as_a_window_of_its_size_would_be(table, new_page):
    page, *panes = table
    for pane, size in zip(panes, (UPRIGHT, SIDEWAYS), strict=True):
        token = await page.evaluate(f"localStorage['spoons.{size[0]}.token']")
        alone = await new_page(size=size, script=f"localStorage['spoons.token'] = '{token}'")
        await alone.goto(page.url)
        assert await cards(alone) == await hand_of(pane)
        for each in (pane, alone):
            await button(each, "Menu").tap()
            await expect(each.get_by_role("dialog")).to_be_visible()
        await alone.evaluate("document.fonts.ready")
        assert await pane.evaluate(BOXES) == await alone.locator("body").evaluate(BOXES)
