"""Our own bugs, as planted by tests/support/probed.py: each is logged, and stays where it is."""

import httpx
import pytest

from tests.support.phone import OK, refused
from tests.support.raw import Poller, Socket
from tests.support.waiting import until


async def test_a_bug_in_a_room_voids_its_round_while_the_rest_play_on(probed, party):
    struck, others = [await party(probed, 3, pace_s=30, word="") for _ in range(2)]
    for host in (struck[0], others[0]):
        await host.do("start")
        await host.sees("round")
    void, untouched = struck[0].state["deal"], others[0].state["deal"]

    await struck[0].client.emit("pass", {"deal": void, "card": "bug"})
    await until(lambda: not any(each.connected for each in struck))
    assert f"A bug in room {struck[0].code}" in probed.log
    assert "RuntimeError: planted in pass_card" in probed.log

    for each in struck:
        await each.connect()
    state = await struck[0].sees("round")
    assert state["deal"] != void
    assert (state["round"], [player["lives"] for player in state["players"]]) == (1, [1, 1, 1])
    for each in others:
        each.play()
    await others[0].sees("over")
    assert list(others[0].results) == [untouched]


async def test_a_bug_on_a_rooms_timer_is_logged_and_closes_that_room(probed):
    async with Socket(probed, await probed.new_room()) as host:
        await host.enter("Timer bug")
        await host.send('42["fill_bots"]', '42["start"]')
        await host.dropped()
    assert "RuntimeError: planted in wake" in probed.log


async def test_a_bug_in_reading_a_command_is_logged_and_answered(probed):
    async with Socket(probed, await probed.new_room()) as client:
        await client.enter()
        assert await client.ask('["bug"]') == refused("unavailable")
        assert await client.call("join", name="Ana") == OK
    assert "RuntimeError: planted in parse\n" in probed.log


async def test_a_bug_in_connecting_is_logged_without_the_token_and_answered(probed):
    async with Socket(probed, await probed.new_room(), token="a token with a bug") as client:
        assert await client.enter() == "unavailable"
    assert "RuntimeError: planted in _caller" in probed.log
    assert client.token not in probed.log


async def test_a_bug_in_opening_a_session_is_logged_and_answered(probed):
    with pytest.raises(httpx.HTTPStatusError):
        await Poller(probed, "bug").open()
    assert "RuntimeError: planted in room_in" in probed.log
