"""A party too large for one list: its door, its remote and its results."""

import pytest
from playwright.async_api import expect

from app.room.room import MOST_WATCHERS
from tests.browser.pages import axe_faults, button, layout_faults, sees
from tests.browser.rounds import STOPPED_CLOCK
from tests.browser.scenes import LISTED_MS
from tests.web.test_results import NAMES, play_a_game

LINK = "l" * 32
NOTE_PRINTED = "print = () => (window.printed = document.querySelectorAll('tbody tr').length)"


@pytest.mark.full
async def test_a_phone_that_finds_the_room_full_is_told_and_gets_in_later(server, phone, new_page):
    code = await server.new_room()
    watchers = [await phone(server, code) for _ in range(MOST_WATCHERS)]
    page = await new_page()
    await page.goto(f"{server.url}/r/{code}")
    await sees(page, "This room is full")
    assert await layout_faults(page) + await axe_faults(page) == []

    await watchers[0].disconnect()
    await expect(page.get_by_test_id("name")).to_be_visible()
    await expect(page.get_by_text("This room is full")).to_have_count(0)


async def test_the_remote_says_how_many_tables_are_still_playing(new_stage):
    stage = await new_stage("/run")
    room = stage.room(30, format="party", organised=True).deal()
    room.organiser.do("make_link", secret=LINK)
    await stage.show(room.organiser, links=[LINK])
    await expect(stage.page.locator(".remote h2")).to_have_text("Part 1 of 4")
    await sees(stage.page, "4 tables are still playing")
    room.to_standings(tables=[1])
    await stage.wait(LISTED_MS)
    await sees(stage.page, "3 tables are still playing")


async def test_long_results_are_paged_and_searched_but_printed_whole(server, phone, new_page):
    async def with_more_places(route):
        game = await (await route.fetch()).json()
        names = [*(f"Pupil {place}" for place in range(1, 120)), "Concepción"]
        game["places"] = [
            game["places"][-1] | {"id": name, "name": name, "place": place}
            for place, name in enumerate(names, 1)
        ]
        await route.fulfill(json=game)

    code = await server.new_room(word="")
    await play_a_game([await phone(server, code, name) for name in NAMES])
    page = await new_page(size=(320, 568), script=NOTE_PRINTED)
    await page.route("**/games/1", with_more_places)
    await page.goto(f"{server.url}/r/{code}/results")
    places = page.locator("tbody td:first-child")
    await expect(places).to_have_text([str(place) for place in range(1, 51)])
    assert await layout_faults(page) + await axe_faults(page) == []
    await button(page, "Next").tap()
    await expect(places).to_have_text([str(place) for place in range(51, 101)])

    await page.get_by_label("Search by name").fill("CONCEPCION")
    await expect(places).to_have_text(["120"])
    await page.get_by_label("Search by name").fill("nobody")
    await sees(page, "Nobody here has that name")
    await button(page, "Print").tap()
    await page.wait_for_function("() => window.printed === 120")


async def test_the_remote_does_not_name_the_champion_before_the_shared_screen_does(new_stage):
    stage = await new_stage("/run", script=STOPPED_CLOCK)
    room = stage.room(4, format="party", heats=1, organised=True)
    room.shared_screen()
    room.organiser.do("make_link", secret=LINK)
    await stage.show(room.to_round().organiser, links=[LINK])
    room.to_over()
    headline = stage.page.locator(".remote h2")
    await expect(headline).to_have_text("And the winner is…")
    await stage.page.evaluate("clock.pass(5000)")
    await expect(headline).to_contain_text("wins!")
