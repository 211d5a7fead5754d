"""Whole parties on real pages: an organiser's screen and a phone, among other clients."""

import pytest
from playwright.async_api import expect

from app.game.awards import QUICKEST_MS
from tests.browser.pages import PATIENT, other_way, play_to_the_end, type_name
from tests.support.waiting import until

pytestmark = pytest.mark.full

# The most of each thing that the screen has shown at once.
NOTE_SIGHTS = """() => {
  window.most = {
    ".glance": 0, ".ranking li": 0, ".top-table .seat": 0, ".ring:not(.top-table *)": 0,
  };
  new MutationObserver(() => {
    for (const it in most) most[it] = Math.max(most[it], document.querySelectorAll(it).length);
  }).observe(document.body, { subtree: true, childList: true });
}"""


@pytest.fixture
def play_a_party(serve, new_page, phone):
    """Plays so many heats with so many clients. Returns the screen."""

    async def play(guests, heats, **settings):
        server = await serve(**PATIENT, **settings)
        screen = await new_page(size=(1280, 720))
        page = await new_page(is_mobile=True)
        errors = []
        for each in (screen, page):
            each.on("console", lambda said: said.type == "error" and errors.append(said.text))

        await screen.goto(server.url)
        await other_way(screen, "Run it for a group")
        code = await screen.locator(".room-code").inner_text()
        # The page offers no party as short as this, so the organiser's token asks for it.
        token = await screen.evaluate("localStorage['spoons.token']")
        organiser = await phone(server, code, token=token)
        await organiser.do("configure", heats=heats, twists=[], pace_s=30)

        await page.goto(f"{server.url}/r/{code}")
        await type_name(page, "Abuela")
        await until(lambda: organiser.state["people"] == 1)
        clients = [await phone(server, code, f"Guest {number}") for number in range(guests)]
        await expect(screen.get_by_test_id("seat")).to_have_count(guests + 1)

        await screen.evaluate(NOTE_SIGHTS)
        await screen.get_by_test_id("start").click()
        for number, client in enumerate(clients):
            client.play(reaction_ms=QUICKEST_MS + number)  # A quicker one would earn no award.
        await play_to_the_end(page)

        end, *_ = [await client.sees("over") for client in clients]
        everyone = (*end["players"], *end["others"])
        winners = [player["name"] for player in everyone if player["id"] in end["winners"]]
        assert winners
        for each in (screen, page):
            for name in winners:
                await expect(each.locator(".podium h2")).to_contain_text(name)
        await expect(screen.get_by_test_id("winners")).to_contain_text("Fastest hand")
        assert errors == []
        return screen

    return play


async def test_a_party_of_three_is_played_to_its_winners(play_a_party):
    screen = await play_a_party(2, 1)
    # One table is shown as a ring.
    most = await screen.evaluate("most")
    assert (most[".ring:not(.top-table *)"], most[".glance"], most[".top-table .seat"]) == (1, 0, 0)


async def test_a_party_of_five_tables_is_played_to_its_top_table(play_a_party):
    screen = await play_a_party(32, 2, result_s=0.6)
    # Five tables, the best ten, seven at the top table, and never one table's ring in a heat.
    assert list((await screen.evaluate("most")).values()) == [5, 10, 7, 0]
