"""A page says what has happened, and stops saying it when it is no longer true."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, sees, tap, type_name
from tests.browser.rounds import (
    STOPPED_CLOCK,
    wait,
)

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
