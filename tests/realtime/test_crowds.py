"""What a crowd costs on the wire grows with its size, and not with the square of it."""

import asyncio
import sys
from contextlib import AsyncExitStack

from app.room.room import SHARED_COMMIT_MS
from app.transport import open_files
from tests.support.phone import OK
from tests.support.raw import Socket

# Someone who drops stops counting as in line at once, so that the test need not wait for that.
COMMAND = "import app.cli, app.room.line as line; line.GRACE_MS = 1; app.cli.main()"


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
            await asyncio.sleep(SHARED_COMMIT_MS / 1000)  # The room takes each drop by itself.
        await host.until(lambda: any('"line_length":0' in packet for packet in host.heard))
        return sum(len(packet) for each in clients for packet in each.heard)


async def test_ten_times_the_line_costs_at_most_ten_times_the_bytes_as_it_drops(serve):
    open_files.raise_limit()
    server = await serve(command=[sys.executable, "-c", COMMAND])
    few, many = [await bytes_as_a_line_drops(server, length) for length in (25, 249)]
    assert many <= 10 * few
