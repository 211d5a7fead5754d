"""The reveal, bluffs, racing along and help for children."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, sees
from tests.browser.rooms import FOUR, NAMES
from tests.browser.rounds import (
    APPEARANCE,
    SENSES,
    STOPPED_CLOCK,
    appearance_at_rest,
    seat_of,
    sent,
    signal_is_painted,
    wait,
)

ALL_THAT_SHOWS = "[document.getElementById('app').innerHTML, news.textContent, felt]"


@pytest.fixture
async def stage(new_stage):
    return await new_stage(script=STOPPED_CLOCK + SENSES, motion=True)


@pytest.mark.parametrize(
    "settings", [{"word": "PI", "ending": "first_out"}, {"format": "party"}], ids=["pig", "party"]
)
async def test_nothing_gives_the_loser_away_before_the_shared_screen_does(stage, settings):
    """In PIG, the host's second loss would also end the game."""
    page, seen = stage.page, []
    for loser in (1, 0):
        await stage.show(stage.room().host)  # The page forgets the deal, which is about to recur.
        room = stage.room(seed=100, **settings)
        room.shared_screen()
        await stage.show(room.to_result(room.host).to_round().host)
        await page.locator("h1").tap()
        await page.evaluate("felt = 0")
        room.to_result(room.people[loser])
        await stage.settle()
        await wait(stage, 2199)
        seen.append(await page.evaluate(ALL_THAT_SHOWS))
    assert seen[0] == seen[1]
    assert seen[0][1:] == ["Who was last?", 0]

    await wait(stage, 1)
    await expect(page.locator(".verdict h2")).to_contain_text("You")
    await expect(page.locator("#news")).to_contain_text("You")
    assert await page.evaluate("felt") > 0


async def test_a_frozen_pig_is_no_signal_and_the_result_says_who_fooled_it(stage):
    page, room = stage.page, stage.room(ending="first_out", catch_up=True, pace_s=30)
    host, fooled, _, jumpy = room.people
    room.to_result(fooled, times={fooled: 1400})
    for _ in range(2):
        room.to_result(host, times={host: 4000})
    await stage.show(room.to_round().host)
    await sees(page, "Match point")
    room.give(fooled, ["AD", "2H", "4H", "4S"])
    host.do("feint")
    fooled.do("grab", reaction_ms=0)
    await expect(seat_of(page, fooled).locator(".ice")).to_have_count(1)
    await expect(seat_of(page, fooled)).to_have_attribute("data-signalled", "false")
    await expect(page.locator(".spoons svg")).to_have_count(3)
    await expect(page.locator("#news")).to_contain_text("froze")
    await expect(page.locator("#alarm")).to_be_empty()

    # One pig falls for the feint again. The other goes too soon long after it.
    for guest in (fooled, jumpy):
        room.wait(2000)
        guest.do("grab", reaction_ms=0)
    room.wait(2000)
    room.to_result(fooled, first=host, times={fooled: 3000})
    await expect(page.locator(".callout")).to_have_text(
        [f"Your feint fooled {NAMES[1]}!", "Comeback! You’re first after 2 losses"]
    )
    await expect(page.locator(".race .lost")).to_contain_text("0.8 s head start")


async def test_which_spoon_goes_depends_on_the_deal_and_not_on_the_viewer(stage):
    async def spoons(guest):
        await stage.show(guest)
        return await stage.page.locator(".spoons").inner_html()

    one, other = stage.room(8).to_race(), stage.room(8).to_race()
    assert await spoons(one.host) == await spoons(one.people[5]) != await spoons(other.people[5])


async def test_a_watcher_races_along_and_the_table_hears_nothing(stage):
    page, room = stage.page, stage.room(5, word="")
    out = room.people[4]
    room.to_result(out).to_round()
    await stage.show(out)
    before = await appearance_at_rest(page)
    room.to_race()
    await signal_is_painted(stage)
    assert await page.evaluate(APPEARANCE) == before

    await wait(stage, 750)
    await page.keyboard.press("Space")
    await sees(page, "You took 0.750")
    room.to_result(times={room.people[3]: 700})
    await expect(page.get_by_test_id("along")).to_contain_text("would have been #3 of 5")
    assert await sent(stage) == []


async def test_a_child_gets_pictures_that_outlast_a_reload_and_a_hand_to_follow(stage):
    page, room = stage.page, stage.room()
    child = room.people[1]
    await stage.show(child)
    await page.get_by_role("switch", name="Picture cards").tap()
    await stage.reload()
    room.to_round(["AH", "AS", "2D", "AC"], child)
    await expect(page.locator(".picture-card:not(.leaving)")).to_have_count(4)
    await expect(page.locator("[data-card='2D'] .pointer")).to_be_visible()
    await expect(button(page, "2 of diamonds")).to_be_visible()

    room.give(child, FOUR)
    await expect(page.locator(".grab .pointer")).to_be_visible()
    await expect(page.locator(".pointer")).to_have_count(1)
    room.to_result()
    await page.wait_for_function("() => localStorage['spoons.learned-spoons']")
    room.to_round(holder=child)
    await stage.settle()
    await expect(page.locator(".pointer")).to_have_count(0)


async def test_a_win_alone_is_recorded_and_leads_to_the_next_level(stage):
    page, room = stage.page, stage.room(1, word="")
    room.host.do("fill_bots", level="easy", seats=3)
    await stage.show(room.to_round().host)
    room.signal(room.host)
    room.wait_for("over")
    await stage.settle()
    await stage.reload()
    await expect(page.get_by_test_id("record")).to_contain_text("1 win out of 1")

    await button(page, "Take on normal bots").tap()
    assert await sent(stage) == [("practise", {"level": "normal"})]
    assert (room.phase, room.of_players("level")) == ("countdown", [None, "normal", "normal"])
