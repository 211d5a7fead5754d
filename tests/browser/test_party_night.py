"""A whole party on real pages: an organiser's screen and three phones, among thirty clients."""

import asyncio

from playwright.async_api import expect

from tests.browser.pages import button, play_to_the_end
from tests.browser.test_tv import TV
from tests.support.waiting import until

# The most of each thing that the screen has shown at once.
NOTE_SIGHTS = """() => {
  window.most = { ".glance": 0, ".ranking li": 0, ".final .seat": 0, ".ring:not(.final *)": 0 };
  new MutationObserver(() => {
    for (const it in most) most[it] = Math.max(most[it], document.querySelectorAll(it).length);
  }).observe(document.body, { subtree: true, childList: true });
}"""


async def test_an_organiser_and_three_phones_play_a_party_among_thirty(serve, new_page, phone):
    server = await serve(result_s=0.6)
    screen = await new_page(size=TV)
    pages = [await new_page(is_mobile=True, reduced_motion="reduce") for _ in range(3)]
    errors = []
    for page in (screen, *pages):
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))

    await screen.goto(server.url)
    await screen.locator("#run").click()
    code = await screen.locator(".room-code").inner_text()
    await button(screen, "Settings").click()
    await screen.get_by_test_id("preset-party").click()
    await screen.get_by_text("House rules").click()
    await screen.get_by_role("group", name="Heats").get_by_role("button", name="2").click()
    await button(screen, "Short").click()
    await screen.keyboard.press("Escape")

    for page, name in zip(pages, ["Abuela", "Tom", "Mei"], strict=True):
        await page.goto(f"{server.url}/r/{code}")
        await page.get_by_test_id("name").fill(name)
        await page.get_by_test_id("join").tap()
    clients = await asyncio.gather(*(phone(server, code, f"Guest {n}") for n in range(30)))
    await expect(screen.get_by_test_id("seat")).to_have_count(33)

    await screen.evaluate(NOTE_SIGHTS)
    await screen.get_by_test_id("start").click()
    for number, client in enumerate(clients):
        client.play(reaction_ms=300 + 10 * number, think_s=0.08)
    await asyncio.gather(*map(play_to_the_end, pages))

    await until(lambda: all(client.state["phase"] == "over" for client in clients))
    end = clients[0].state
    winners = [p["name"] for p in (*end["players"], *end["others"]) if p["id"] in end["winners"]]
    assert len(winners) == 2
    for page in (screen, *pages):
        for name in winners:
            await expect(page.locator(".podium h2")).to_contain_text(name)
    await expect(screen.locator(".step")).to_have_count(3)
    await expect(screen.get_by_test_id("winners")).to_contain_text("Fastest hand")
    # Five tables, the best ten, six finalists, and never one table's ring in a heat.
    assert list((await screen.evaluate("most")).values()) == [5, 10, 6, 0]
    assert errors == []
