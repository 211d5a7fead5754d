"""The server is stopped in the middle of a race, and its own delay is charged to nobody."""

import asyncio
import signal

import pytest

from app.game.cards import four_of
from app.game.round import FREEZE_MS
from tests.support.phone import OK, refused
from tests.support.waiting import until

REACTIONS_MS = (250, 400, 550, 700)


async def stalled_race(server, phone, stall_s):
    """The three slower grabs get in first. The quickest is delayed, and arrives in the stall."""
    code = await server.new_room(pace_s=30)
    phones = [(await phone(server, code, name)).play(grabs=False) for name in "ABCDE"]
    await phones[0].do("start")
    first = await until(lambda: next((p for p in phones if p.cards and four_of(p.cards)), None))
    for each in phones:
        await each.stop_playing()
    deal, (quickest, *others) = first.state["deal"], [each for each in phones if each is not first]
    await first.do("grab", deal=deal)
    grabs = zip(others, REACTIONS_MS[1:], strict=True)
    await asyncio.gather(*(each.do("grab", deal=deal, reaction_ms=ms) for each, ms in grabs))
    server.process.send_signal(signal.SIGSTOP)
    try:
        await quickest.client.emit("grab", {"deal": deal, "reaction_ms": REACTIONS_MS[0]})
        await asyncio.sleep(stall_s)
    finally:
        server.process.send_signal(signal.SIGCONT)
    told = await until(
        lambda: next((s for s in first.all("state") if s["result"] or s["news"]), None)
    )
    return told, [quickest.id, *(each.id for each in others)]


@pytest.mark.parametrize("stall_s", [0.2, 2])
async def test_the_slowest_player_loses_through_a_short_stall(serve, phone, stall_s):
    state, players = await stalled_race(await serve(), phone, stall_s)
    assert state["result"]["loser"] == players[-1]
    assert tuple(state["result"]["times"][player] for player in players) == REACTIONS_MS


async def test_a_freeze_ends_when_the_phone_says_so_through_a_stall(serve, party):
    server = await serve()
    host, *_ = await party(server, 3, pace_s=30)
    await host.do("start")
    await until(lambda: host.cards)
    deal = host.state["deal"]
    await host.do("grab", deal=deal)
    server.process.send_signal(signal.SIGSTOP)
    try:
        await asyncio.sleep(FREEZE_MS / 1000)
    finally:
        server.process.send_signal(signal.SIGCONT)
    # On a busy machine the stall may last long enough to void the round.
    assert await host.call("grab", deal=deal) in (OK, refused("stale_deal"))


async def test_a_long_stall_voids_the_round_and_the_table_is_told_why(serve, phone):
    state, _ = await stalled_race(await serve(), phone, 3.5)
    assert (state["phase"], state["round"], state["result"]) == ("countdown", 1, None)
    assert [(news["kind"], news["voided"]) for news in state["news"]] == [("stall", True)]
