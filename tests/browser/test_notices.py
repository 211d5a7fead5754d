"""A page says what has happened, and stops saying it when it is no longer true."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, sees, tap, type_name
from tests.browser.rounds import (
    STOPPED_CLOCK,
    wait,
)
from tests.browser.scenes import fall_asleep

FAMILY = ["Ana", "Ben", "Gran", "Cat"]


@pytest.fixture
async def stage(new_stage):
    return await new_stage(script=STOPPED_CLOCK)


async def test_a_refusal_does_not_hide_an_outage(stage):
    room = stage.room(3)
    await stage.show(room.host)
    stage.hold_from_page()
    await button(stage.page, "Deal").tap()
    room.people[2].do("leave")
    await stage.release()
    await expect(stage.page.locator(".notice")).to_contain_text("It takes three")
    await stage.drop()
    await sees(stage.page, "Offline")


async def test_words_go_when_they_stop_being_true(stage):
    page, room = stage.page, stage.room(names=FAMILY)
    watcher = room.guest()
    room.host.do("lock", locked=True)
    await stage.show(watcher)
    await type_name(page, "Late")
    await sees(page, "The room is locked.")
    room.host.do("lock", locked=False)
    await stage.settle()
    await wait(stage, 200)
    await expect(page.get_by_text("The room is locked.")).to_have_count(0)

    await stage.show(room.to_countdown().host)
    room.people[1].drop()
    room.host.do("put_out", player=room.people[1].id)
    await sees(page, "was taken out")
    room.host.do("readmit", player=room.people[1].id)
    await expect(page.get_by_text("was taken out")).to_have_count(0)

    room = stage.room(3, race="table", word="")
    await stage.show(room.to_result().people[2])
    await sees(page, "The winners come next")
    await stage.show(stage.room(format="party").to_countdown().people[1])
    await tap(page, "Menu", "Leave the room")
    await sees(page, "you keep your points")


async def test_what_happens_unseen_is_said(stage):
    page, room = stage.page, stage.room(names=FAMILY).to_round()
    await stage.show(room.host)
    await stage.wait(6000)
    await sees(page, "a card was passed for you")

    room = stage.room(names=FAMILY).to_round()
    room.people[1].drop()
    room.to_race(room.people[2], room.host, room.people[3]).wait_for("countdown")
    await stage.show(room.people[1].connect())
    await sees(page, "You lost a round while you were away")

    room.host.do("lock", locked=True)
    room.guest()
    await stage.show(room.host)
    await sees(page, "waiting outside the locked room")

    room = stage.room(3, word="").to_over()
    await stage.show(room.people[1])
    room.host.do("configure", variant="pig")
    await sees(page, "house rules for the next game have changed")


async def test_someone_who_is_still_typing_a_name_is_not_told_of_the_game(stage):
    alarm, room = stage.page.locator("#alarm"), stage.room().to_round()
    await stage.show(room.guest())
    room.to_race()
    await stage.settle()
    await expect(alarm).to_be_empty()
    await button(stage.page, "Just watch").tap()
    room.to_result().to_race()
    await expect(alarm).not_to_be_empty()


# Each story yields a guest, then a line that they are shown, and then makes that line untrue.
def another_host(stage):
    room = stage.room(names=FAMILY)
    yield room.people[3]
    room.host.do("make_host", player=room.people[1].id)
    yield "Ben is now the host"
    room.people[1].do("make_host", player=room.people[2].id)


def let_back_in(stage):
    room = stage.room(names=FAMILY).to_paused()
    yield room.people[3]
    ben = room.people[1].id
    room.host.do("kick", player=ben)
    yield "Ben was removed"
    room.host.do("readmit", player=ben)


def another_day(stage):
    room = stage.room(3, word="").to_over()
    yield room.host
    yield "You won!"
    stage.viewer.drop()
    fall_asleep(room).host.connect()
    stage.viewer.arrive()


def no_more_seats(stage):
    room = stage.room(12)
    yield room.watcher
    yield "Scan to join"
    room.guest("Last")


@pytest.mark.parametrize(
    ("path", "story"),
    [("", another_host), ("", let_back_in), ("", another_day), ("/tv", no_more_seats)],
)
async def test_no_line_outlasts_its_truth(new_stage, path, story):
    """The page's clock stands still, so no line goes merely because it is old."""
    stage = await new_stage(path, script=STOPPED_CLOCK)
    steps = story(stage)
    await stage.show(next(steps))
    await sees(stage.page, line := next(steps))
    assert next(steps, None) is None
    await stage.wait(1100)
    await expect(stage.page.locator("#app").get_by_text(line)).to_have_count(0)


@pytest.mark.parametrize("kind", ["knockout", "party"])
async def test_whoever_returns_in_mid_round_hears_of_the_round_that_they_lost(stage, kind):
    room = stage.room(names=FAMILY, format=kind).to_round()
    room.people[1].drop()
    room.to_race(room.people[2], room.host, room.people[3]).wait_for("result").to_round()
    await stage.show(room.people[1].connect())
    assert room.phase == "round"
    await sees(stage.page, "You lost a round while you were away")
