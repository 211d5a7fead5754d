"""The times, places and teams on show are the true ones, and every screen agrees on them."""

import re

from playwright.async_api import expect

from tests.browser.pages import button, layout_faults, sees
from tests.browser.scenes import LISTED_MS

LAPTOP = (1280, 720)
NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay"]
TEAMS = ["Owls", "Foxes"]


def party(stage, count, **settings):
    return stage.room(count, names=NAMES, format="party", **settings)


async def test_a_result_shows_a_real_time_and_why_it_was_safe(new_stage):
    phone, tv = await new_stage(), await new_stage("/tv", size=LAPTOP)
    room = party(phone, 4, catch_up=True)
    ana, ben, cleo, dev = room.people
    room.to_result(ben, cleo, {ben: 2400}).to_countdown()
    room.to_result(ana, cleo, {ben: 2100, ana: 900, dev: 600})
    room.wait(room.timing.result_ms - 2000)
    for stage, viewer in ((phone, ana), (tv, room.watcher)):
        await stage.show(viewer)
        rows = stage.page.locator(".race li")
        await expect(rows).to_contain_text(["Cleo", "Ben", "Dev", "Ana"])
        await expect(rows.nth(1).locator(".time")).to_contain_text("2.100 s")
        await expect(rows.nth(1).locator("small")).to_contain_text("head start")
        await expect(stage.page.locator(".margin")).to_contain_text("A head start saved Ben")
        assert await layout_faults(stage.page) == []


async def test_a_leader_who_leaves_is_still_counted_and_still_leads(new_stage):
    phone, tv = await new_stage(), await new_stage("/tv", size=LAPTOP)
    room = party(phone, 6, heats=2)
    ana, ben, cleo, *_, fay = room.people
    fay.do("leave")
    await phone.show(room.to_round().host)
    await expect(phone.page.get_by_test_id("score")).to_have_text("0 points")
    room.to_result(ben, cleo).to_result(ben, cleo).to_countdown()
    cleo.do("leave")
    await tv.show(room.to_round().watcher)
    await tv.wait(LISTED_MS)
    await expect(tv.page.locator(".leaders li").first).to_contain_text("Cleo")
    await expect(phone.page.get_by_test_id("score")).to_contain_text("of 5")

    room.to_result(ben, ana).wait_for("standings")
    await tv.wait(LISTED_MS)
    await expect(tv.page.locator(".ranking li").first).to_contain_text("Cleo")
    await expect(phone.page.get_by_test_id("place")).to_contain_text("#2 of 5")
    for stage in (phone, tv):
        await expect(stage.page.get_by_text(re.compile("was quicker|more often"))).to_have_count(0)
    room.host.do("finish")
    await phone.reload()
    await expect(phone.page.get_by_test_id("place")).to_contain_text("#2 of 5")
    await sees(phone.page, "Cleo wins!")


async def test_the_podium_marks_the_team_that_you_played_for(stage):
    room = party(stage, 4, heats=1, teams=TEAMS).to_over()
    played_for = room.host.state["your_result"]["team"]
    room.host.do("pick_team", team=1 - played_for)
    await stage.show(room.host)
    await expect(stage.page.locator(".team-race .you")).to_contain_text(TEAMS[played_for])


async def test_the_host_shares_everyone_out_in_one_tap(stage):
    room = party(stage, 6, teams=TEAMS)
    for guest in room.people:
        guest.do("pick_team", team=0)
    await stage.show(room.people[1])
    await button(stage.page, "House rules").tap()
    await expect(stage.page.get_by_role("dialog")).to_be_visible()
    await expect(button(stage.page, "Shuffle teams")).to_have_count(0)
    await stage.show(room.host)
    await button(stage.page, "Shuffle teams").tap()
    await sees(stage.page, "The teams are shuffled")
    assert sorted(player["team"] for player in room.state["players"]) == [0, 0, 0, 1, 1, 1]


async def test_a_game_that_is_finished_with_no_result_says_so(new_stage):
    phone, tv = await new_stage(), await new_stage("/tv", size=LAPTOP)
    room = party(phone, 4).to_round()
    await phone.show(room.people[1])
    await tv.show(room.watcher)
    room.host.do("finish")
    for stage in (phone, tv):
        await sees(stage.page, "no score, so nobody won")
