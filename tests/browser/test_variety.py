"""Teams and twists on the pages."""

from functools import partial

import pytest
from playwright.async_api import expect

from app.game.twists import TWISTS
from tests.browser.pages import axe_faults, button, layout_faults, sees, start_game, tap
from tests.browser.rounds import STOPPED_CLOCK
from tests.browser.scenes import LISTED_MS
from tests.support.waiting import until


@pytest.fixture
def new_stage(new_stage):
    return partial(new_stage, script=STOPPED_CLOCK)


async def test_a_host_sets_up_teams_in_one_step_and_a_guest_picks_one(server, new_page, phone):
    host, guest = await new_page(size=(320, 568)), await new_page(size=(320, 568))
    code = await start_game(host, server.url, "Ana")
    watcher = await phone(server, code)
    await host.get_by_test_id("preset-party").tap()
    await button(host, "House rules").tap()
    await expect(host.get_by_role("switch", name="Surprises")).to_be_checked()
    assert watcher.state["settings"]["twists"] == list(TWISTS)
    await host.get_by_role("group", name="Teams").get_by_role("button", name="3").tap()
    name = host.get_by_label("Name of team 2")
    await expect(name).to_have_value("Moons")
    for typed, answer in (("stars", "Another team has that name"), ("", "1 to 20 characters")):
        await name.fill(typed)
        await name.press("Enter")
        await sees(host, answer)
    await name.fill("<i>Bride</i>")
    await name.press("Enter")
    await until(lambda: watcher.state["settings"]["teams"] == ["Stars", "<i>Bride</i>", "Hearts"])
    assert await layout_faults(host) + await axe_faults(host) == []

    await guest.goto(f"{server.url}/r/{code}")
    await guest.get_by_test_id("name").fill("Ben")
    await button(guest, "Hearts").tap()
    assert await layout_faults(guest) == []
    await guest.get_by_test_id("join").tap()
    await until(lambda: [it["team"] for it in watcher.state["players"]] == [0, 2])


async def test_teams_race_on_the_screen_and_a_phone_says_what_it_did_for_its_own(new_stage):
    tv, phone = await new_stage("/tv", size=(1280, 720)), await new_stage()
    room = tv.room(16, format="party", teams=["Reds", "Blues"])
    await tv.show(room.watcher)
    first = room.dealt_with(room.to_round().host)[2]
    await phone.show(first)
    room.to_result(room.dealt_with(first)[0], first)
    await sees(phone.page, f"+3 for {['Reds', 'Blues'][first.state['me']['team']]}")
    room.to_standings()
    await tv.wait(LISTED_MS)
    best = room.watcher.all("standings")[-1]["teams"][0]
    await expect(tv.page.locator(".ranking li b").first).to_have_text(f"{best['points']:.1f}")
    room.host.do("finish")
    await tv.settle()
    await tv.page.evaluate("clock.pass(5000)")
    await expect(tv.page.locator(".first h2")).to_contain_text(best["name"])
    await expect(tv.page.locator(".first")).to_contain_text("Best player")


@pytest.mark.parametrize("name", TWISTS)
async def test_a_twist_is_shown_and_spoken_before_its_heat_and_stays_in_a_corner(new_stage, name):
    stage = await new_stage(
        size=(320, 568), script=f"{STOPPED_CLOCK}; localStorage['spoons.pictures'] = 1"
    )
    page, room = stage.page, stage.room(5, format="party", twists=[name]).to_standings()
    await stage.show(room.people[1])
    room.to_heat(2)
    line = await page.locator(".twist.announced p").inner_text()
    await expect(page.locator("#news")).to_contain_text(line)
    await expect(page.locator(".announced .twist-picture svg").first).to_be_visible()
    assert await layout_faults(page) == []
    room.to_round(cards=None)
    await expect(page.get_by_test_id("card")).to_have_count(4)
    await expect(page.locator("header").get_by_role("img", name=line)).to_be_visible()
    assert await layout_faults(page) == []
    if name == "joker":
        await tap(page, "Joker")
        await stage.settle()
        assert "**" not in room.people[1].cards
    if name == "switch":
        await expect(page.locator(".grab .prize")).to_be_visible()


async def test_the_page_of_rules_has_every_twist(server, new_page):
    page = await new_page(size=(320, 568))
    await page.goto(f"{server.url}/how-to-play?format=party")
    await expect(page.locator("#twists li:has(svg)")).to_have_count(len(TWISTS))
