"""A crowd arrives at a server that may open few files."""

import asyncio
import resource
from contextlib import AsyncExitStack
from functools import partial

import pytest

from app.transport.open_files import RESERVED
from tests.support.phone import OK
from tests.support.raw import Poller, Socket
from tests.support.waiting import PATIENCE_S, until

RAN_OUT, ENOUGH = "Open files have run out", "enough open files again"


def limited(soft, hard):
    return partial(resource.setrlimit, resource.RLIMIT_NOFILE, (soft, hard))


@pytest.fixture
async def crowd():
    """Everyone who is entered into this stays until it is closed."""
    async with AsyncExitStack() as stack:
        yield stack


async def visit(crowd, server, code, token=None):
    """A browser leaves six connections open after loading the page, and then opens its socket."""
    for _ in range(6):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        crowd.callback(writer.close)
        writer.write(b"GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n")
        answer = await asyncio.wait_for(reader.readline(), PATIENCE_S)
        assert answer.startswith(b"HTTP/1.1 200")
    client = await crowd.enter_async_context(Socket(server, code, token))
    assert await client.enter() is None
    return client


async def test_a_low_soft_limit_is_raised(serve, crowd):
    server = await serve(prepare=limited(256, 1024))
    code = await server.new_room()
    await asyncio.gather(*(visit(crowd, server, code) for _ in range(50)))
    assert RAN_OUT not in server.log


async def test_under_a_hard_limit_idle_connections_give_way_and_the_log_says_so_once(serve, crowd):
    server = await serve(prepare=limited(256, 256))
    code = await server.new_room()
    ana = await visit(crowd, server, code)
    await ana.call("join", name="Ana")
    polling = await crowd.enter_async_context(Poller(server, code))
    await polling.enter("Bea")

    guests = await asyncio.gather(*(visit(crowd, server, code) for _ in range(50)))
    await ana.close()
    back = await visit(crowd, server, code, ana.token)
    assert back.state["you"] == ana.state["you"]
    assert await polling.call("pick_pig", pig=9) == OK
    assert not any(guest.closed for guest in guests)
    assert (server.log.count(RAN_OUT), server.log.count(ENOUGH)) == (1, 0)

    await crowd.aclose()
    await until(lambda: ENOUGH in server.log)
    assert (server.log.count(RAN_OUT), server.log.count(ENOUGH)) == (1, 1)
    assert "Traceback" not in server.log


async def test_when_players_hold_every_file_they_play_on_and_a_newcomer_waits(serve, crowd):
    server = await serve(prepare=limited(2 * RESERVED, 2 * RESERVED))
    code = await server.new_room()
    clients = [await crowd.enter_async_context(Socket(server, code)) for _ in range(RESERVED)]
    for client in clients:
        await client.enter()
    newcomer = asyncio.create_task(crowd.enter_async_context(Socket(server, code)))
    await until(lambda: RAN_OUT in server.log)
    assert await clients[0].call("join", name="Ana") == OK
    assert not newcomer.done()
    await clients[-1].close()
    assert await (await newcomer).enter() is None
