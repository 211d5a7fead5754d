"""Events that are dear, from many connections that each keep within their limits."""

import asyncio
import json
from contextlib import AsyncExitStack

from tests.support.phone import OK, refused
from tests.support.raw import Socket

BURST = 60


async def test_the_table_next_door_is_answered_all_through_a_hosts_bursts(serve, party):
    server = await serve(events_per_s=1000)
    next_door, *_ = await party(server, 3)
    async with AsyncExitStack() as stack:
        code, token = await server.new_room(format="party"), "the host of two hundred bots"
        hosts = [await stack.enter_async_context(Socket(server, code, token)) for _ in range(8)]
        for host in hosts:
            await host.enter()
        assert await hosts[0].call("join", name="Hog") == OK
        assert await hosts[0].call("fill_bots", seats=200) == OK
        # Each of these looks at everyone. It changes nothing, so no write spares it that work.
        seats = [f"p{number}" for number in range(1, 201)]
        events = [json.dumps(["reorder", {"players": seats}])] * BURST
        bursts = asyncio.gather(*(host.burst(events) for host in hosts))
        answered_meanwhile = 0
        while not bursts.done():
            assert await next_door.call("feint", deal="") == refused("wrong_phase")
            answered_meanwhile += 1
        assert await bursts == [[OK] * BURST] * len(hosts)
    assert answered_meanwhile > BURST
