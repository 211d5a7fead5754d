"""The server is stopped in the middle of a race, and its own delay is charged to nobody."""

import asyncio
import signal
from math import inf

import pytest

from app.transport.sockets import PING_EVERY_S, PONG_WITHIN_S
from tests.support.launch import REAL_PINGS
from tests.support.phone import play_to_a_four
from tests.support.waiting import until

REACTIONS_MS = (250, 400, 550, 700)
# A test's stall is far longer than this allowance, and a busy machine's delays are far shorter.
ALLOWANCE = {"lag_allowance_ms": 60_000}
EVERY_STALL_IS_SHORT = {"app.room.play.format.LONG_STALL_S": inf}


async def stalled_race(server, party):
    """The three slower grabs get in first. The quickest is delayed, and arrives in the stall."""
    first, quickest, *others = await play_to_a_four(await party(server, 5, pace_s=30))
    deal = first.state["deal"]
    await first.do("grab", deal=deal)
    for each, ms in zip(others, REACTIONS_MS[1:], strict=True):
        await each.do("grab", deal=deal, reaction_ms=ms)
    with server.stalled():
        await quickest.client.emit("grab", {"deal": deal, "reaction_ms": REACTIONS_MS[0]})
    told = await until(
        lambda: next((s for s in first.all("state") if s["result"] or s["news"]), None)
    )
    return told, [quickest.id, *(each.id for each in others)]


async def test_the_slowest_player_loses_through_a_short_stall(serve, party):
    server = await serve(constants=EVERY_STALL_IS_SHORT, **ALLOWANCE)
    state, players = await stalled_race(server, party)
    assert state["result"]["loser"] == players[-1]
    assert tuple(state["result"]["times"][player] for player in players) == REACTIONS_MS


async def test_a_freeze_ends_when_the_phone_says_so_through_a_stall(serve, party):
    server = await serve(constants=EVERY_STALL_IS_SHORT | {"app.game.round.FREEZE_MS": 60_000})
    host, *_ = await party(server, 3, pace_s=30)
    await host.do("start")
    await until(lambda: host.cards)
    deal = host.state["deal"]
    await host.do("grab", deal=deal)
    with server.stalled():
        pass
    await host.do("grab", deal=deal)


async def test_a_long_stall_voids_the_round_and_the_table_is_told_why(serve, party):
    state, _ = await stalled_race(await serve(**ALLOWANCE), party)
    assert (state["phase"], state["round"], state["result"]) == ("countdown", 1, None)
    assert [(news["kind"], news["voided"]) for news in state["news"]] == [("stall", True)]


@pytest.mark.full
async def test_a_stall_that_outlasts_the_pings_drops_phones_but_wrongs_nobody(serve, party):
    server = await serve(constants=REAL_PINGS, **ALLOWANCE)
    phones = await play_to_a_four(await party(server, 3, pace_s=30))
    seats = [each.id for each in phones]
    await phones[0].do("grab", deal=phones[0].state["deal"])
    server.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(PING_EVERY_S + PONG_WITHIN_S + 1)
    server.process.send_signal(signal.SIGCONT)
    await until(lambda: not any(each.connected for each in phones))
    for each in phones:
        await each.connect()
    state = await until(lambda: phones[-1].state["phase"] == "round" and phones[-1].state)
    assert (state["round"], [each.id for each in phones]) == (1, seats)
    assert [player["letters"] for player in state["players"]] == ["", "", ""]
