"""The reveal, bluffs, racing along and help for children, with the test in the server's place."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, sees
from tests.browser.party import party, scored
from tests.browser.stage import FOUR, NAMES, players, result, state
from tests.browser.test_table import APPEARANCE, SENSES, STOPPED_CLOCK

# The page's long timers wait until the test runs them.
HELD_TIMERS = """
  window.held = [];
  const soon = setTimeout;
  window.setTimeout = (act, ms) => (ms > 1500 && ms <= 2200 ? -held.push(act) : soon(act, ms));
"""
ALL_THAT_SHOWS = "[document.getElementById('app').innerHTML, news.textContent, felt]"


@pytest.mark.parametrize("make", [state, party])
async def test_nothing_gives_the_loser_away_before_the_shared_screen_does(new_stage, make):
    stage = await new_stage(script=SENSES + HELD_TIMERS)
    page, seen = stage.page, []
    shared = {"screen": True, "tables": 1}
    for deal, loser in (("d1", "p1"), ("d2", "p0")):
        await stage.show(make(4, "round", deal=deal, **shared))
        await page.locator("h1").tap()
        await page.evaluate("felt = 0")
        lost = loser == "p0"
        outcome = scored(4, deal=deal, loser=loser, out=lost, final=lost)
        table = players(4, letters="PIG" * lost, points=7 - lost)
        ended = {"deal": deal, "result": outcome, "players": table, "ends_in_ms": 5000}
        room = make(4, "result", **ended, **shared)
        if lost:  # The server offers no pause once the game is decided.
            room["may"].remove("pause")
        await stage.show(room)
        seen.append(await page.evaluate(ALL_THAT_SHOWS))
    assert seen[0] == seen[1]
    assert seen[0][1:] == ["Who was last?", 0]

    await page.evaluate("held.pop()()")
    await expect(page.locator(".verdict h2")).to_contain_text("You")
    await expect(page.locator("#news")).to_contain_text("You")
    assert await page.evaluate("felt") > 0


async def test_a_frozen_pig_is_no_signal_and_the_result_says_who_fooled_it(stage):
    page = stage.page
    await stage.show(state(stakes=["match_point"]))
    await sees(page, "Match point")
    await stage.emit("freeze", deal="d1", player="p1", ms=60_000)
    await expect(page.locator("[data-player=p1][data-signalled=false] .ice")).to_have_count(1)
    await expect(page.locator(".spoons svg")).to_have_count(3)
    await expect(page.locator("#news")).to_contain_text("froze")
    await expect(page.locator("#alarm")).to_be_empty()

    fooled = [{"player": "p1", "by": "p0"}] * 2 + [{"player": "p3", "by": None}]
    comeback = [{"highlight": "comeback", "player": "p0", "value": 2}]
    outcome = result(fooled=fooled, highlights=comeback, head_starts={"p1": 700})
    await stage.show(state(phase="result", result=outcome))
    await expect(page.locator(".callout")).to_have_text(
        [f"Your feint fooled {NAMES[1]}!", "Comeback! You’re first after 2 losses"]
    )
    await expect(page.locator(".race .lost")).to_contain_text("0.7 s head start")


async def test_which_spoon_goes_depends_on_the_deal_and_not_on_the_viewer(stage):
    async def spoons(deal, you):
        await stage.show(state(8, deal=deal, you=you, signalled=["p2"]))
        return await stage.page.locator(".spoons").inner_html()

    assert await spoons("d1", "p0") == await spoons("d1", "p5") != await spoons("d2", "p5")


async def test_a_watcher_races_along_and_the_table_hears_nothing(new_stage):
    stage = await new_stage(script=SENSES + STOPPED_CLOCK)
    page = stage.page
    out = {"players": [*players(4), players(5, status="out")[4]], "you": "p4"}
    await stage.show(state(**out))
    before = await page.evaluate(APPEARANCE)
    await stage.emit("signal", deal="d1", player="p2")
    assert await page.evaluate(APPEARANCE) == before

    await page.evaluate("now += 750")
    await page.keyboard.press("Space")
    await sees(page, "You took 0.750")
    await stage.show(state(phase="result", **out))
    await expect(page.get_by_test_id("along")).to_contain_text("would have been #3 of 5")
    assert stage.sent.empty()


async def test_a_child_gets_pictures_that_outlast_a_reload_and_a_hand_to_follow(stage):
    page = stage.page
    await stage.show(state(phase="lobby", you="p1"))
    await page.get_by_role("switch", name="Picture cards").tap()
    await stage.reload()
    await stage.show(state(), ["7H", "7S", "TD", "7C"])
    await expect(page.locator(".picture-card")).to_have_count(4)
    await expect(page.locator("[data-card=TD] .pointer")).to_be_visible()
    await expect(button(page, "10 of diamonds")).to_be_visible()

    await stage.show(state(), FOUR)
    await expect(page.locator(".pointer")).to_have_count(1)
    await expect(page.locator(".grab .pointer")).to_be_visible()
    await stage.show(state(phase="result"))
    await page.wait_for_function("() => localStorage['spoons.learned-spoons']")
    await stage.show(state(deal="d2"))
    await expect(page.locator(".pointer")).to_have_count(0)


async def test_a_win_alone_is_recorded_and_leads_to_the_next_level(stage):
    page = stage.page
    alone = [players(1)[0], *players(3, bot=True, level="easy")[1:]]
    await stage.show(state(3, players=alone))
    won = state(3, "over", players=alone, winners=["p0", "p1"])
    await stage.show(won)
    await stage.reload()
    await stage.show(won)
    await expect(page.get_by_test_id("record")).to_contain_text("1 win out of 1")

    await button(page, "Take on normal bots").tap()
    assert [await stage.next_sent() for _ in range(4)] == [
        ("kick", {"player": "p1"}),
        ("kick", {"player": "p2"}),
        ("fill_bots", {"level": "normal", "seats": 3}),
        ("start", {}),
    ]
