"""A party as its phones show it."""

from playwright.async_api import expect

from tests.browser.pages import axe_faults, button, cards, layout_faults, sees
from tests.browser.scenes import at_match_point


async def test_a_fourteenth_is_seated_with_one_tap(stage):
    host, room = stage.page, stage.room(13)
    await stage.show(room.host)
    await expect(host.get_by_test_id("seat")).to_have_count(13)
    await expect(button(host, "Switch to Party")).to_have_count(0)
    room.guest().do("line_up", name="Zoe")

    await button(host, "Switch to Party").tap()
    await sees(host, "14 players")
    await sees(host, "and 2 others")
    await expect(host.get_by_test_id("preset-party")).to_have_attribute("aria-pressed", "true")
    await button(host, "House rules").tap()
    await expect(host.get_by_role("group", name="Parts")).to_be_visible()
    for setting in ("Word to spell", "Length", "Where you play"):
        await expect(host.get_by_role("group", name=setting)).to_have_count(0)


async def test_the_rules_of_party_lead_to_a_practice(server, new_page):
    page = await new_page(size=(320, 568))
    await page.goto(f"{server.url}/how-to-play")
    await page.get_by_role("link", name="Play Party").tap()
    await sees(page, "Parts of three rounds")
    await expect(page.locator(".small-picture")).to_have_count(4)
    assert (await layout_faults(page), await axe_faults(page)) == ([], [])

    await page.get_by_role("link", name="Practise with bots").tap()
    await cards(page)
    await sees(page, "Part 1/2 · Round 1")
    await expect(page.get_by_test_id("score")).to_have_text("0 points")


async def test_a_phone_says_where_you_are_from_a_heat_to_the_next(stage):
    page, room = stage.page, stage.room(20, format="party", heats=3).to_heat(2).to_round()
    you, loser, first = [guest for guest in room.people if guest.state["table_no"] == 3][:3]
    room.to_result(loser, first).to_round(holder=you)
    await stage.show(you)
    await expect(page.locator(".where")).to_have_text("Part 2/3 · Round 2Table 3")
    rank = stage.viewer.state["rank"]
    await expect(page.get_by_test_id("score")).to_contain_text(
        f"#{rank['place']} of 20Ahead: {rank['ahead']['name']}"
    )
    room.to_result(loser, first)
    await sees(page, "Safe! +1 point")

    room.to_standings(tables=[3])
    await stage.show(loser)
    await sees(page, "2 tables are still playing")
    room.to_standings(tables=[2])
    await stage.wait(1000)
    await sees(page, "1 table is still playing")
    place = stage.viewer.all("crowd")[-1]["rank"]["place"]
    await expect(page.get_by_test_id("place")).to_contain_text(f"#{place} of 20")
    room.to_standings()
    await sees(page, "Next part in")
    # The first ten are followed by your own row.
    await expect(page.locator(".leaderboard li")).to_have_count(11)

    room.to_heat(3)
    await sees(page, "You’re at table")


async def test_the_last_result_at_one_table_counts_down_to_the_standings(stage):
    await stage.show(at_match_point(stage, 6).to_result().host)
    await sees(stage.page, "Leaders in")


async def test_a_latecomer_with_no_table_is_not_told_that_theirs_is_done(stage):
    room = stage.room(16, format="party").to_round()
    # The first table has finished, and the second is in its last round.
    loser = next(guest for guest in room.people if guest.state["table_no"] == 2)
    room.to_standings(tables=[1]).to_result(loser).to_result(loser).to_round(holder=loser)
    await stage.show(room.guest("Late"))
    await sees(stage.page, "Part 1 has started")
    await sees(stage.page, "next part")


async def test_a_bot_that_fills_a_table_has_no_options(stage):
    room = stage.room(3, format="party").to_countdown()
    room.people[2].do("leave")
    await stage.show(room.to_result().host)
    assert [player["filler"] for player in room.state["players"]].count(True) == 1
    await button(stage.page, "Menu").tap()
    await expect(stage.page.locator("dialog .tile")).to_have_count(3)
    await expect(stage.page.locator("dialog button.tile")).to_have_count(2)


async def test_pigs_repeat_once_there_are_too_few(stage):
    for people, taken in ((15, 15), (16, 0)):
        await stage.show(stage.room(people, format="party").watcher)
        await expect(stage.page.locator(".pigs :disabled")).to_have_count(taken)
