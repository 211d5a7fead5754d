"""What a browser remembers, and the ways back into a room."""

from playwright.async_api import expect

from tests.browser.pages import axe_faults, button, layout_faults, sees
from tests.support.waiting import until


async def test_the_home_page_remembers_a_name_a_pig_and_recent_rooms(server, guest, phone):
    first, second = await server.new_room(), await server.new_room()
    page = await guest(server, first, "Ana", size=(320, 568))
    await page.get_by_test_id("seat").tap()
    await button(page, "Viking pig").tap()
    await until(lambda: page.evaluate("localStorage['spoons.pig'] === '15'"))

    await page.goto(server.url)
    await expect(page.get_by_test_id("name")).to_have_value("Ana")
    await expect(page.get_by_role("img", name="Viking pig")).to_be_visible()
    await page.get_by_test_id("code").fill(f"Come and play Spoons: room {second}")
    await page.get_by_test_id("join").tap()
    watcher = await phone(server, second)
    await until(lambda: [(p["name"], p["pig"]) for p in watcher.state["players"]] == [("Ana", 15)])
    await expect(page.get_by_test_id("seat")).to_have_count(1)

    await page.goto(server.url)
    recent = page.get_by_role("navigation").get_by_role("link")
    await expect(recent).to_have_text([f"{second}today", f"{first}today"])
    assert await layout_faults(page) + await axe_faults(page) == []
    await recent.last.tap()
    await expect(page.get_by_test_id("seat")).to_contain_text("You")
    assert page.url.endswith(first)


async def test_a_room_is_listed_until_it_is_found_to_have_gone(server, new_page):
    page = await new_page()
    await page.goto(server.url)
    await page.evaluate("""localStorage["spoons.rooms"] = JSON.stringify(
      ["BBBBB", "CCCCC", "DDDDD", "AEIOU"].map((code) => ({ code, at: 0 })))""")
    await page.reload()
    await button(page, "Show 1 more").tap()
    assert await layout_faults(page) == []
    await page.get_by_role("link", name="AEIOU").click()
    await sees(page, "No such room")
    await until(lambda: page.evaluate("!localStorage['spoons.rooms'].includes('AEIOU')"))
    await expect(page.get_by_role("navigation").get_by_role("link")).to_have_count(3)


async def test_the_rules_lead_back_to_the_room_that_they_were_opened_from(server, new_page):
    link = f"{server.url}/r/{await server.new_room()}"
    page = await new_page()
    await page.goto(link)
    async with page.context.expect_page() as opened:
        await page.get_by_role("link", name="How to play").tap()
    rules = await opened.value
    await rules.get_by_role("link", name="Español").tap()
    await rules.wait_for_url("**lang=es")
    await rules.locator("footer .primary").tap()
    await expect(rules).to_have_url(link)


async def test_a_watcher_is_still_watching_after_a_reload(server, new_page):
    page = await new_page()
    await page.goto(f"{server.url}/r/{await server.new_room()}")
    await button(page, "Just watch").tap()
    await page.reload()
    await button(page, "Join the game").tap()
    await page.reload()
    await expect(page.get_by_test_id("join")).to_be_visible()


async def test_a_seat_outlives_full_storage_for_as_long_as_the_tab(server, guest):
    full = """const store = Storage.prototype.setItem;
      Storage.prototype.setItem = function (...item) {
        if (this === localStorage) throw new DOMException("", "QuotaExceededError");
        store.apply(this, item);
      };"""
    page = await guest(server, await server.new_room(), "Ana", script=full)
    link = page.url
    await page.goto(f"{server.url}/healthz")
    await page.goto(link)
    await expect(page.get_by_test_id("seat")).to_contain_text("You")
