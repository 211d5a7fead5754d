"""A crowd arrives at a server that may open few files."""

import asyncio
import resource
from contextlib import AsyncExitStack
from functools import partial

import pytest
from websockets.exceptions import InvalidHandshake

from app.transport.open_files import SPARE
from tests.support.phone import OK
from tests.support.raw import Socket
from tests.support.waiting import PATIENCE_S, until

ADVICE = "Raise the hard limit"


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
    server = await serve(prepare=limited(256, 4096))
    code = await server.new_room()
    await asyncio.gather(*(visit(crowd, server, code) for _ in range(50)))
    assert ADVICE not in server.log


async def test_a_low_hard_limit_is_pointed_out_and_players_outlast_its_being_reached(serve, crowd):
    server = await serve(prepare=limited(128, 128))
    await until(lambda: ADVICE in server.log)
    code = await server.new_room()
    async with Socket(server, code) as ana:
        await ana.enter("Ana")
        with pytest.raises((AssertionError, OSError, InvalidHandshake)):
            for _ in range(128):
                await visit(crowd, server, code)
        assert await ana.call("add_bot") == OK
        await crowd.aclose()
        assert await ana.call("add_bot") == OK  # By its answer, the server has seen them go.
        await visit(crowd, server, code)
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    "sent",
    [b"", b"POST /api/rooms HTTP/1.1\r\nhost: x\r\ncontent-length: 2\r\n\r\n"],
    ids=["nothing", "half a request"],
)
@pytest.mark.parametrize(
    "scarce",
    [
        {"prepare": limited(SPARE + 20, SPARE + 20)},
        {"constants": {"app.transport.beyond_asgi.MOST_HTTP_CONNECTIONS": 20}},
    ],
    ids=["files", "places"],
)
async def test_a_client_that_hoards_connections_keeps_nobody_out(serve, crowd, scarce, sent):
    server = await serve(connections_per_address=0, **scarce)  # Nothing else holds it back.
    code = await server.new_room()
    ana = await visit(crowd, server, code)
    hoard = []
    for _ in range(100):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        crowd.callback(writer.close)
        writer.write(sent)
        hoard.append(reader)
    await until(lambda: sum(it.at_eof() or bool(it.exception()) for it in hoard) > 50)
    async with Socket(server, code) as newcomer:  # They even share the hoarder's address.
        await newcomer.enter("Bea")
    assert await ana.call("join", name="Ana") == OK
    assert "Traceback" not in server.log
