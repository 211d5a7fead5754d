"""A party as its phones show it."""

from playwright.async_api import expect

from tests.browser.pages import axe_faults, button, cards, layout_faults, sees, start_game
from tests.browser.party import party, placing, scored, top
from tests.browser.stage import NAMES, players


async def test_a_fourteenth_is_seated_with_one_tap(server, new_page, phone):
    host = await new_page()
    code = await start_game(host, server.url, "Ana")
    for number in range(12):
        await phone(server, code, f"Guest {number}")
    await expect(host.get_by_test_id("seat")).to_have_count(13)
    await expect(button(host, "Switch to Party")).to_have_count(0)
    await (await phone(server, code)).do("line_up", name="Zoe")

    await button(host, "Switch to Party").tap()
    await sees(host, "14 players")
    await sees(host, "and 2 others")
    await expect(host.get_by_test_id("preset-party")).to_have_attribute("aria-pressed", "true")
    await host.get_by_text("House rules").tap()
    await expect(host.get_by_role("group", name="Heats")).to_be_visible()
    for setting in ("Lives", "Length", "The race"):
        await expect(host.get_by_role("group", name=setting)).to_have_count(0)


async def test_the_rules_of_party_lead_to_a_practice(server, new_page):
    page = await new_page(size=(320, 568))
    await page.goto(f"{server.url}/how-to-play")
    await page.get_by_role("link", name="Play Party").tap()
    await sees(page, "Heats of three rounds")
    await expect(page.locator(".small-picture")).to_have_count(4)
    assert (await layout_faults(page), await axe_faults(page)) == ([], [])

    await page.get_by_role("link", name="Practise with bots").tap()
    await cards(page)
    await sees(page, "Heat 1/2 · Round 1")
    await expect(page.get_by_test_id("score")).to_have_text("0 points")


async def test_a_phone_says_where_you_are_from_a_heat_to_the_final(stage):
    page = stage.page
    await stage.show(party(8, "round"))
    await expect(page.locator(".where")).to_have_text("Heat 2/4 · Round 2Table 22")
    await expect(page.get_by_test_id("score")).to_contain_text(f"#133 of 200Ahead: {NAMES[1]}")
    await stage.show(party(8, "result"))
    await sees(page, "Safe! +1 point")

    last = {"heat": 4, "round": 12}
    await stage.show(party(8, "standings", wait="tables", tables_playing=7, **last))
    await stage.emit("crowd", tables_playing=1, rank={"place": 140, "ahead": placing(139)})
    await sees(page, "1 table is still playing")
    await expect(page.get_by_test_id("place")).to_contain_text("#140 of 200")
    await stage.show(party(8, "standings", ends_in_ms=5000, stakes=["final_next"], **last))
    await stage.emit("standings", heat=4, top=top(200), you=placing(140, id="p0"))
    await expect(page.locator(".leaderboard li")).to_have_count(11)
    await sees(page, "The leaders play the final")

    await stage.show(party(6, "countdown", heat=5, round=13, tables=1))
    await sees(page, "You’re in the final!")


async def test_the_last_result_at_one_table_counts_down_to_the_standings(stage):
    await stage.show(party(6, "result", 6, heat=4, round=12, result=scored(6, final=True)))
    await sees(stage.page, "Standings in")


async def test_a_latecomer_with_no_table_is_not_told_that_theirs_is_done(stage):
    late = players(1, id="p99", name="Late")[0]
    await stage.show(party(8, "standings", wait="tables", you="p99", me=late))
    await sees(stage.page, "Heat 2 is under way")
    await sees(stage.page, "next heat")


async def test_a_bot_that_fills_a_table_has_no_options(stage):
    filler = players(3, bot=True, level="normal", filler=True)[-1]
    await stage.show(party(3, "result", players=[*players(2), filler]))
    await button(stage.page, "Menu").tap()
    await expect(stage.page.locator("dialog button.tile")).to_have_count(2)


async def test_pigs_repeat_once_there_are_too_few(stage):
    for people, taken in ((15, 13), (16, 0)):
        await stage.show(party(13, "lobby", people, you=None))
        await expect(stage.page.locator(".pigs :disabled")).to_have_count(taken)
