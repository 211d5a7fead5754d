"""What a newcomer meets: the shared screen's loop, the lobby's lesson, and their own result."""

from functools import partial

import pytest
from playwright.async_api import expect

from tests.browser.pages import axe_faults, button, layout_faults, sees, tap
from tests.browser.rooms import FOUR
from tests.browser.rounds import (
    STOPPED_CLOCK,
)

HOOKS = "[data-testid]:not(#app), [data-card], [data-player]"


@pytest.fixture
def new_stage(new_stage):
    return partial(new_stage, script=STOPPED_CLOCK)


async def pass_time(stage, ms):
    await stage.page.evaluate("(ms) => clock.pass(ms)", ms)


@pytest.mark.parametrize(
    ("settings", "token", "scores"),
    [
        ({"word": "OINK"}, 3, ["O"]),
        ({"variant": "tongue", "format": "party"}, 0, ["+3", "+1", "0", "+1"]),
    ],
)
async def test_the_shared_screen_teaches_without_words(new_stage, settings, token, scores):
    tv = await new_stage("/tv", size=(1280, 720))
    await tv.show(tv.room(2, **settings).watcher)
    demo = tv.page.locator(".demo")
    await expect(demo.locator(".four")).to_have_count(0)
    await pass_time(tv, 9000)
    await expect(demo.locator(".four")).to_have_count(1)
    assert await demo.inner_text() == ""
    await pass_time(tv, 10_000)
    await expect(demo.locator(".held")).to_have_count(token)
    await expect(demo.locator(".sad")).to_have_count(1)
    await expect(demo.locator("b")).to_have_text(scores)
    await pass_time(tv, 1500)
    await expect(demo.locator(".four, b")).to_have_count(0)


async def test_a_guest_plays_the_lesson_without_the_server_and_the_host_sees_it(stage):
    page, room = stage.page, stage.room(3)
    await stage.show(room.people[1])
    await expect(page.get_by_test_id("share-link")).to_be_hidden()
    await tap(page, "Warm up")
    await tap(page, "Take a spoon")
    await sees(page, "Too soon!")
    await pass_time(stage, 2000)
    # A seven that is passed by mistake comes round again.
    await tap(page, "7 of spades", "King of diamonds", "9 of clubs")
    await pass_time(stage, 400)
    await sees(page, "Four of a kind!")
    await expect(page.locator(HOOKS)).to_have_count(0)
    assert await layout_faults(page) == []
    await tap(page, "Take a spoon")
    await pass_time(stage, 1600)
    await sees(page, "Watch the spoons")
    await pass_time(stage, 3000)
    await expect(page.locator("#alarm")).to_contain_text("Spoon!")
    await expect(page.locator(".pointer")).to_have_count(0)
    await pass_time(stage, 1500)
    await expect(page.locator(".grab .pointer")).to_have_count(1)
    assert stage.sent.empty()
    await page.keyboard.press("Space")
    await pass_time(stage, 400)
    await tap(page, "I’m ready")
    await stage.settle()
    assert room.of_players("warmed_up") == [False, True, False]
    room.restart()
    await stage.show(room.people[1])
    assert room.of_players("warmed_up") == [False, True, False]


async def test_whoever_never_grabs_loses_the_lesson_and_can_try_again(stage):
    page, room = stage.page, stage.room(3)
    await stage.show(room.people[1])
    await tap(page, "Warm up", "King of diamonds", "9 of clubs")
    await pass_time(stage, 1000)
    await sees(page, "Four of a kind!")
    await tap(page, "Take a spoon")
    await pass_time(stage, 15_000)
    await sees(page, "You were last")
    await sees(page, "The last one to notice loses")
    await stage.settle()
    assert room.of_players("warmed_up") == [False] * 3
    await tap(page, "Play again")
    await expect(button(page, "King of diamonds")).to_be_visible()


async def test_the_lesson_gives_way_to_the_deal_at_once(new_stage):
    stage = await new_stage(script=None)
    room = stage.room(3)
    await stage.show(room.people[1])
    await button(stage.page, "Warm up").tap()
    await expect(stage.page.locator(".slot")).to_have_count(4)
    assert await axe_faults(stage.page) == []
    room.to_countdown()
    await expect(stage.page.get_by_test_id("seat")).to_have_count(3)
    await expect(stage.page.locator(".slot")).to_have_count(0)


async def test_a_result_leads_with_your_own_news_and_one_tap_goes_on(stage):
    page, room = stage.page, stage.room(3, names=["Ana", "Ben", "Cat"]).to_result()
    headlines = "You’re safe!", "You take a letter", "You had four 3s"
    for guest, news in zip(room.people, headlines, strict=True):
        await stage.show(guest)
        await expect(page.locator("main h2").first).to_have_text(news)
        await expect(page.locator(".verdict .face")).to_have_count(1)
    room.host.do("ready")
    await tap(page, "Ready")
    await sees(page, "Waiting for 1")
    room.people[1].do("ready")
    await stage.wait(0)
    await expect(page.get_by_role("timer")).to_be_visible()


async def test_deal_brings_bots_for_two_people_and_an_empty_pile_has_no_badge(stage):
    room = stage.room(2)
    await stage.show(room.host)
    await tap(stage.page, "Deal with bots")
    await stage.settle()
    assert (room.phase, room.of_players("level").count("normal")) == ("countdown", 3)
    room.to_round()
    await expect(stage.page.get_by_test_id("card")).to_have_count(4)
    await expect(stage.page.locator(".count")).to_be_hidden()


async def test_the_bots_that_deal_brings_are_as_good_as_the_last_one_added(stage):
    room = stage.room(1)
    await stage.show(room.host)
    await tap(stage.page, "House rules", "Hard", "Close", "Deal with bots")
    await stage.settle()
    assert (room.phase, room.of_players("level")) == ("countdown", [None, "hard", "hard"])


@pytest.mark.parametrize("size", [(1280, 720), (820, 1180), (1920, 1080)])
async def test_on_a_large_screen_the_hand_is_just_below_the_spoons(new_stage, size):
    stage = await new_stage(size=size)
    await stage.show(stage.room(8).to_round().host)
    hand, grab = [await stage.page.locator(it).bounding_box() for it in (".hand", ".grab")]
    assert abs(hand["x"] + hand["width"] / 2 - grab["x"] - grab["width"] / 2) < 2
    assert 0 < hand["y"] - grab["y"] - grab["height"] < 1.3 * hand["height"]
    assert await layout_faults(stage.page) == []


async def test_a_child_gets_pictures_that_outlast_a_reload_and_a_hand_to_follow(stage):
    page, room = stage.page, stage.room()
    child = room.people[1]
    await stage.show(child)
    await tap(page, "Menu", page.get_by_role("switch", name="Picture cards"), "Close")
    await stage.reload()
    room.to_round(["AH", "AS", "2D", "AC"], child)
    await expect(page.locator(".picture-card:not(.leaving)")).to_have_count(4)
    await expect(page.locator("[data-card='2D'] .pointer")).to_be_visible()
    await expect(button(page, "suns")).to_be_visible()

    room.give(child, FOUR)
    await expect(page.locator(".grab .pointer")).to_be_visible()
    await expect(page.locator(".pointer")).to_have_count(1)
    room.to_result()
    await page.wait_for_function("() => localStorage['spoons.learned-spoons']")
    room.to_round(holder=child)
    await stage.settle()
    await expect(page.locator(".pointer")).to_have_count(0)
