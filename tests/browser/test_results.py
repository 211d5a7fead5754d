"""How a round ends: the reveal, who lost, and why."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import sees, tap
from tests.browser.rooms import NAMES
from tests.browser.rounds import (
    SENSES,
    STOPPED_CLOCK,
    dealt,
    signal_is_painted,
    wait,
)

ALL_THAT_SHOWS = "[document.getElementById('app').innerHTML, news.textContent, felt]"


@pytest.fixture
async def stage(new_stage):
    return await new_stage(script=STOPPED_CLOCK + SENSES, motion=True)


async def centre(control):
    box = await control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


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


async def test_a_loss_is_put_down_to_its_real_cause(stage):
    room = await dealt(stage)
    room.host.do("grab", reaction_ms=0)
    room.to_race(room.people[2], room.people[1])
    await signal_is_painted(stage)
    room.wait(2000)
    await wait(stage, 2000)
    await stage.page.get_by_test_id("grab").tap()
    await stage.settle()
    room.to_result(room.host)
    await sees(stage.page, "You were frozen")

    room.to_result(times={room.people[1]: None, room.people[3]: None})
    await sees(stage.page, f"2 didn’t tap. {NAMES[1]} had been still the longest")

    strict = await dealt(stage, false_grab="lose")
    strict.people[1].do("grab", reaction_ms=0)
    await sees(stage.page, "Tapped too soon")


@pytest.mark.parametrize("size", [(320, 568), (844, 390)], ids=str)
async def test_the_losers_row_needs_no_scrolling(new_stage, size):
    stage = await new_stage(size=size)
    await stage.show(stage.room(13).to_result().host)
    row = await stage.page.locator(".race .lost .time").bounding_box()
    assert row["y"] + row["height"] <= (await stage.page.locator(".foot").bounding_box())["y"]
    await expect(stage.page.locator(".race .you")).to_have_count(1)
    await stage.page.locator(".race button").tap()
    await expect(stage.page.locator(".race .time")).to_have_count(13)


async def test_an_escape_by_no_time_at_all_is_called_a_tie(stage):
    room = stage.room(3, word="")
    room.to_result(times={room.people[1]: 800}).wait_for("over")
    await stage.show(room.host)
    await expect(stage.page.locator(".awards small")).to_contain_text(["in a tie"])


@pytest.mark.parametrize("plays", [True, False])
async def test_a_tap_just_after_the_verdict_is_given_its_time(stage, plays):
    room = stage.room().to_round()
    await stage.show(room.host if plays else room.guest())
    if not plays:
        await tap(stage.page, "Just watch")
    room.to_race()
    await stage.settle()
    await wait(stage, 20)
    await stage.settle()
    await wait(stage, 2000)
    spot = await centre(stage.page.locator(".grab"))
    room.to_result(room.host, times={room.host: None})
    await stage.settle()
    await stage.page.touchscreen.tap(*spot)
    await sees(stage.page, "That was too slow" if plays else "would have")
    if plays:
        await expect(stage.page.locator(".margin")).to_have_text("Last to notice")


@pytest.mark.parametrize("size", [(320, 568), (667, 320)], ids=str)
async def test_whoever_goes_out_sees_their_row_and_back_closes_the_menu(new_stage, size):
    stage = await new_stage(size=size, script=STOPPED_CLOCK)
    page, room = stage.page, stage.room(6, word="P")
    await stage.show(room.to_result().people[1])
    row, footer = [await page.locator(it).bounding_box() for it in (".lost bdi", ".foot")]
    assert row["y"] >= 0 and row["y"] + row["height"] <= footer["y"]

    await stage.show(stage.room().host)
    await tap(page, "Menu")
    await page.evaluate("history.back()")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.get_by_test_id("start")).to_be_attached()


async def test_a_tap_on_a_card_just_after_the_verdict_is_not_called_a_late_grab(stage):
    room = (await dealt(stage)).to_race()
    await signal_is_painted(stage)
    await wait(stage, 1431)
    spot = await centre(stage.page.locator(".slot").first)
    room.to_result(room.host, times={room.host: None})
    await stage.settle()
    await stage.page.touchscreen.tap(*spot)
    await stage.settle()
    await expect(stage.page.locator(".verdict")).to_be_visible()
    await expect(stage.page.get_by_text("You tapped in")).to_have_count(0)


async def test_with_picture_cards_a_result_names_the_picture(new_stage):
    stage = await new_stage(script="localStorage['spoons.pictures'] = 1")
    await stage.show(stage.room().to_result().people[2])
    await sees(stage.page, "You had four fish")
    await expect(stage.page.get_by_text("3s")).to_have_count(0)
