"""The largest crowd, on a real server with the limits that it ships with."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from app.game.cards import LARGEST_PARTY
from app.room.room import MOST_WATCHERS
from app.transport import open_files
from tests.support.raw import Socket


@pytest.mark.full
async def test_the_largest_party_and_its_watchers_get_in_from_one_address_and_no_more(serve):
    open_files.raise_limit()
    server = await serve()
    code, door = await server.new_room(format="party"), asyncio.Semaphore(100)
    async with AsyncExitStack() as stack:

        async def arrive(name=None):
            async with door:
                client = await stack.enter_async_context(Socket(server, code))
                await client.enter(name)
                return client

        players = await asyncio.gather(*(arrive(f"Guest {n}") for n in range(LARGEST_PARTY)))
        watchers = await asyncio.gather(*(arrive() for _ in range(MOST_WATCHERS)))
        assert len({each.state["you"] for each in players} - {None}) == LARGEST_PARTY
        assert {(each.refusal, each.closed) for each in players + watchers} == {(None, False)}
        assert (await arrive()).refusal == "room_full"
    assert "Traceback" not in server.log
