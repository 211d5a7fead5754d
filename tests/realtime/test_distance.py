"""The race is between people, not phones."""

import asyncio
import time
from contextlib import AsyncExitStack

from app.game.cards import four_of
from tests.support.lag import Lag
from tests.support.waiting import until


async def race(server, phone):
    """Returns the last state, the far and the near player, and how long the race took."""
    code = await server.new_room(pace_s=30)
    async with AsyncExitStack() as stack:
        lags = {}
        for name in "ABC":  # Any of them may be the one who collects the four.
            lag = await stack.enter_async_context(Lag(server.port))
            lags[(await phone(lag, code, name)).play(grabs=False)] = lag
        await next(iter(lags)).do("start")
        first = await until(lambda: next((p for p in lags if p.cards and four_of(p.cards)), None))
        far, near = (each for each in lags if each is not first)
        for each in lags:
            await each.stop_playing()
            stack.push_async_callback(each.close)
        lags[far].round_trip_s = 0.6

        async def react(player, reaction_ms):
            await until(lambda: player.all("signal"))
            await asyncio.sleep(reaction_ms / 1000)
            await player.client.emit("grab", {"deal": deal, "reaction_ms": reaction_ms})

        deal, began = first.state["deal"], time.monotonic()
        await asyncio.gather(first.do("grab", deal=deal), react(far, 300), react(near, 500))
        await until(lambda: near.results)
        took_s = time.monotonic() - began
        return next(state for state in near.all("state") if state["result"]), far, near, took_s


async def test_a_quick_player_far_away_beats_a_slower_one_nearby(server, phone):
    for _ in range(10):
        state, far, near, took_s = await race(server, phone)
        # A stall of the machine is more distance than was meant. The result has no say in this.
        if took_s < 1.29:
            break
    assert took_s >= 0.9
    assert state["signalled"][1:] == [near.id, far.id]
    assert state["result"]["loser"] == near.id
    assert [state["result"]["times"][each.id] for each in (far, near)] == [300, 500]
