"""What a crowd costs on the wire grows with its size, and not with the square of it."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from app.transport import open_files
from tests.support.phone import OK
from tests.support.raw import Socket

# The room takes each drop by itself, however close together they come.
AT_ONCE = {"app.room.room.SHARED_COMMIT_MS": 0}


async def bytes_as_a_line_drops(server, length):
    async with AsyncExitStack() as stack:
        code = await server.new_room()
        clients = [await stack.enter_async_context(Socket(server, code)) for _ in range(1 + length)]
        host, *line = clients
        await host.enter("Host")
        assert await host.call("fill_bots", seats=13) == OK
        assert await asyncio.gather(*(each.enter() for each in line)) == [None] * length
        joining = (each.call("line_up", name=f"Guest {n}") for n, each in enumerate(line))
        assert await asyncio.gather(*joining) == [OK] * length

        for each in clients:
            each.heard.clear()
        for each in line:
            await each.close()
            await host.ask("[]")
        await host.until(lambda: any('"line_length":0' in packet for packet in host.heard))
        return sum(len(packet) for each in clients for packet in each.heard)


@pytest.mark.full
async def test_ten_times_the_line_costs_at_most_ten_times_the_bytes_as_it_drops(serve):
    open_files.raise_limit()
    # Someone who drops stops counting as in line at once, so that the test need not wait for that.
    server = await serve(constants=AT_ONCE, events_per_s=0, away_wait_s=0.001)
    few, many = [await bytes_as_a_line_drops(server, length) for length in (25, 249)]
    assert many <= 10 * few
