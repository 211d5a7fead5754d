"""Playing alone against bots, and the record that it leaves."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button
from tests.browser.rounds import (
    STOPPED_CLOCK,
    sent,
)


@pytest.fixture
async def stage(new_stage):
    return await new_stage(script=STOPPED_CLOCK)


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


async def test_a_win_against_bots_counts_before_the_podium(stage):
    room = stage.room(1, bots=2, word="")
    await stage.show(room.to_round().host)
    room.signal(room.host)
    room.wait_for("result")
    await stage.settle()
    record = await stage.page.evaluate("JSON.parse(localStorage['spoons.record'])")
    assert record["against"]["normal"] == {"won": 1, "played": 1}
