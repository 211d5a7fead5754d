"""What a screen says is true, and what matters most on it can be seen."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, sees
from tests.browser.rooms import FOUR, NAMES
from tests.browser.rounds import (
    LATE_TAP_MS,
    STOPPED_CLOCK,
    dealt,
    passing,
    seat_of,
    sent,
    signal_is_painted,
    wait,
)


@pytest.fixture
async def stage(new_stage):
    return await new_stage(script=STOPPED_CLOCK)


async def test_a_four_completed_after_signalling_can_still_be_passed(stage):
    room = await dealt(stage, ["AH", "AS", "AD", "2C"])
    host, _, first, last = room.people
    room.give(last, ["AC", "2H", "4H", "4S"])
    room.to_race(first, host)
    last.pass_card("AC")
    host.pass_card("2C")
    await stage.wait(200)
    await wait(stage, 500)
    await expect(stage.page.get_by_test_id("hint")).to_be_empty()
    await stage.page.locator("[data-card=AC]").tap()
    assert await stage.next_sent() == passing(room, "AC")


async def test_a_hint_goes_once_it_is_obeyed(stage):
    hint, room = stage.page.get_by_test_id("hint"), await dealt(stage, FOUR)
    room.people[3].pass_card()
    await stage.wait(200)
    await expect(hint).to_contain_text("Four alike")
    await stage.page.get_by_test_id("grab").tap()
    await expect(hint).to_contain_text("Act natural")
    await stage.page.get_by_test_id("card").first.tap()
    await expect(hint).to_be_empty()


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
    await sees(stage.page, f"2 missed the race. {NAMES[1]} had been idle longest")

    strict = await dealt(stage, false_grab="lose")
    strict.people[1].do("grab", reaction_ms=0)
    await sees(stage.page, "nobody had signalled")


async def test_feint_shows_that_it_is_recharging(stage):
    await dealt(stage)
    feint = button(stage.page, "Feint")
    await feint.tap()
    await stage.settle()
    await wait(stage, 2999)
    await expect(stage.page.locator(".feint-spoons")).to_have_count(0)
    await expect(feint).to_be_disabled()
    await wait(stage, 1)
    await expect(feint).to_be_enabled()


async def test_a_denied_claim_does_not_hide_a_later_refusal(stage):
    room = stage.room()
    stranger = room.guest()
    await stage.show(stranger)
    stranger.do("claim_seat", name=NAMES[1])
    room.host.do("answer_claim", claim=room.host.state["claims"][0]["id"], allow=False)
    await sees(stage.page, "The host said no")
    await stage.page.get_by_test_id("name").fill("x" * 30)
    await stage.page.get_by_test_id("join").tap()
    await sees(stage.page, "1 to 20 characters")
    stranger.do("claim_seat", name=NAMES[2])
    await sees(stage.page, "Asking the host")


async def test_a_refusal_does_not_hide_an_outage(stage):
    room = stage.room(3)
    await stage.show(room.host)
    stage.hold_from_page()
    await button(stage.page, "Deal").tap()
    room.people[2].do("leave")
    await stage.release()
    await expect(stage.page.locator(".notice")).to_contain_text("at least three")
    await stage.drop()
    await sees(stage.page, "Offline")


async def test_the_house_rules_refuse_a_word_of_one_space_and_hide_what_a_real_table_ignores(stage):
    page, room = stage.page, stage.room()
    await stage.show(room.host)
    await page.get_by_text("House rules").tap()
    await wait(stage, LATE_TAP_MS)
    await page.get_by_label("Your own word").fill(" ")
    await button(page, "Use it").tap()
    await sees(page, "Use up to 8 letters")
    assert await sent(stage) == []

    for race, shown in (("screen", 1), ("table", 0)):
        room.host.do("configure", race=race)
        for title in ("Going too soon", "After you signal", "Time to pass"):
            await expect(page.get_by_text(title, exact=True)).to_have_count(shown)


async def test_at_a_real_table_the_host_can_name_anyone_with_or_without_a_four(stage):
    room = await dealt(stage, race="table")
    named = {"deal": room.state["deal"], "player": room.people[2].id}
    await button(stage.page, "Name the loser").tap()
    await expect(stage.page.locator("dialog .tile")).to_have_count(4)
    await stage.page.keyboard.press("Escape")
    room.to_shown(room.people[2])
    await stage.settle()
    await wait(stage, LATE_TAP_MS)
    await stage.page.locator(".tile").nth(2).tap()
    assert await stage.next_sent() == ("name_loser", named)


@pytest.mark.parametrize("size", [(320, 568), (844, 390)], ids=str)
async def test_the_losers_row_needs_no_scrolling(new_stage, size):
    stage = await new_stage(size=size)
    await stage.show(stage.room(13).to_result().host)
    row = await stage.page.locator(".race .lost .time").bounding_box()
    assert row["y"] + row["height"] <= (await stage.page.locator(".foot").bounding_box())["y"]
    await expect(stage.page.locator(".race .you")).to_have_count(1)
    await stage.page.locator(".race button").tap()
    await expect(stage.page.locator(".race .time")).to_have_count(13)


@pytest.mark.parametrize(("path", "size"), [("", (320, 568)), ("/tv", (1280, 720))])
async def test_two_christophers_can_be_told_apart(new_stage, path, size):
    stage = await new_stage(path, size=size)
    room = stage.room(13, names=[NAMES[0], "Christopher Smith", *NAMES[2:]])
    room.to_result().to_round()
    await stage.show(room.watcher if path else room.host)
    # This finds the letters of a name that are drawn whole, with room after them for the dots.
    legible = """(name) => {
      const rest = name.lastElementChild;
      const range = document.createRange();
      range.setStart(rest.firstChild, 0);
      range.setEnd(rest.firstChild, 1);
      const edge = Math.min(...[name, rest].map((el) => el.getBoundingClientRect().right));
      return range.getBoundingClientRect().right <= edge ? range.toString() : "";
    }"""
    for guest, letter in ((room.people[1], "S"), (room.people[12], "R")):
        assert await seat_of(stage.page, guest).locator("bdi").evaluate(legible) == letter


async def test_an_escape_by_no_time_at_all_is_called_a_dead_heat(stage):
    room = stage.room(3, word="")
    room.to_result(times={room.people[1]: 800}).wait_for("over")
    await stage.show(room.host)
    await expect(stage.page.locator(".awards small")).to_contain_text(["in a dead heat"])


async def test_someone_who_is_still_typing_a_name_is_not_told_of_the_game(stage):
    alarm, room = stage.page.locator("#alarm"), stage.room().to_round()
    await stage.show(room.guest())
    room.to_race()
    await stage.settle()
    await expect(alarm).to_be_empty()
    await button(stage.page, "Just watch").tap()
    room.to_result().to_race()
    await expect(alarm).not_to_be_empty()
