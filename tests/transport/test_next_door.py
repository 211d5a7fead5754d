"""In whatever state a connection floods, it is cut, and the table next door keeps its round."""

import asyncio
import resource
from contextlib import AsyncExitStack

import pytest

from tests.support.raw import Poller, Socket, status_of, tcp, websocket
from tests.support.server import Server
from tests.support.waiting import until

MB = 2**20
TINY_FRAMES = b"\x81\x80mask" * (8 * MB // 6)
TINY_CHUNKS = b"1\r\nx\r\n" * (8 * MB // 6)
CHUNKED = b" HTTP/1.1\r\nhost: x\r\ntransfer-encoding: chunked\r\n\r\n"


def cap_memory_and_time():
    resource.setrlimit(resource.RLIMIT_DATA, (512 * MB, 512 * MB))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


@pytest.fixture(scope="module")
async def capped(tmp_path_factory):
    stalls = {"app.transport.stalls.SHORTEST_STALL_S": 0.25}
    folder = tmp_path_factory.mktemp("capped")
    async with Server(folder, constants=stalls, prepare=cap_memory_and_time) as server:
        yield server
    assert "Traceback" not in server.log, server.log


async def flood(transport, data):
    """Sends without reading, so that no close is answered, until the server cuts the socket."""
    transport.pause_reading()
    transport.write(data)

    def is_cut():
        if not transport.is_closing() and not transport.get_write_buffer_size():
            transport.write(data[-60:])  # Only a write can tell, and these bytes are more of it.
        return transport.is_closing()

    await until(is_cut)


async def in_no_room(server, code):
    async with Socket(server, code) as client:
        await flood(client.ws.transport, TINY_FRAMES)


async def after_a_goodbye(server, code, enters=False, goodbye="1"):
    async with Socket(server, code) as client:
        if enters:
            await client.enter()
        client.go_deaf()
        await client.send(goodbye)
        await server.new_room()  # By its answer, the server has dealt with the goodbye.
        await flood(client.ws.transport, TINY_FRAMES)


async def after_a_goodbye_in_a_room(server, code):
    await after_a_goodbye(server, code, enters=True)


async def after_leaving_its_room(server, code):
    await after_a_goodbye(server, code, enters=True, goodbye="41")


async def while_upgrading(server, code):
    async with Poller(server, code) as client:
        upgrade = await websocket(server, f"sid={client.handshake['sid']}")
        await flood(upgrade.transport, TINY_FRAMES)


async def on_many_sockets_at_once(server, code):
    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(Socket(server, code)) for _ in range(50)]
        await asyncio.gather(*(flood(it.ws.transport, TINY_FRAMES[:600_000]) for it in clients))


async def over_http(server, head, rest):
    async with tcp(server) as (_, writer):
        writer.write(head)
        await server.new_room()  # By its answer, the server has read the head.
        await flood(writer.transport, rest)


async def in_a_head(server, _code):
    await over_http(server, b"GET / HTTP/1.1\r\n", b"a: b\r\n" * MB)


async def in_a_body_that_is_read(server, _code):
    await over_http(server, b"POST /api/rooms" + CHUNKED, TINY_CHUNKS)


async def in_a_body_that_nobody_reads(server, _code):
    await over_http(server, b"GET /healthz" + CHUNKED, TINY_CHUNKS)


async def with_junk_in_such_a_body(server, _code):
    await over_http(server, b"GET /healthz" + CHUNKED, b"junk\r\n" * 10)


async def behind_pipelined_requests(server, code):
    """The server would read further ahead for each post that it serves."""
    async with Poller(server, code) as client:
        post = f"POST {client.path} HTTP/1.1\r\nhost: x\r\ncontent-length: 1\r\n\r\n3".encode()
        await over_http(server, b"", post * 50_000)


@pytest.mark.parametrize(
    "scene",
    [
        in_no_room,
        after_a_goodbye,
        after_a_goodbye_in_a_room,
        after_leaving_its_room,
        while_upgrading,
        on_many_sockets_at_once,
        in_a_head,
        in_a_body_that_is_read,
        in_a_body_that_nobody_reads,
        with_junk_in_such_a_body,
        behind_pipelined_requests,
    ],
)
async def test_a_flood_is_cut_and_voids_no_round(capped, party, scene):
    host, *_ = await party(capped, 3, pace_s=30)
    await host.do("start")
    deal = (await host.sees("round"))["deal"]
    await scene(capped, await capped.new_room())
    card = (await until(lambda: host.cards))[0]
    answer = await host.call("pass", deal=deal, card=card)
    assert (answer, host.state["deal"]) == ({"ok": True}, deal)


async def test_junk_requests_cannot_fill_the_log(capped):
    before = capped.log
    upgrade = b"GET /healthz HTTP/1.1\r\nhost: x\r\nconnection: upgrade\r\nupgrade: x\r\n\r\n"
    assert [await status_of(capped, it) for it in (b"junk\r\n\r\n", upgrade)] == [400, 200]
    assert capped.log == before


async def test_a_client_that_takes_no_answers_is_cut(serve):
    server = await serve(constants={"app.transport.beyond_asgi.HEAD_WITHIN_S": 0.2})
    async with tcp(server) as (reader, writer):
        writer.write(b"GET /static/any/dist/phone.js HTTP/1.1\r\nhost: x\r\n\r\n" * 100)
        await reader.readuntil(b"HTTP/1.1 200")
        await flood(writer.transport, b" ")


async def test_of_all_that_waits_to_be_parsed_the_largest_pile_is_dropped(serve):
    server = await serve(constants={"app.transport.turns.MOST_WAITING": 4096})
    async with Socket(server, await server.new_room()) as client:
        await client.enter()
        assert await client.call("join", name="Ana", padding="x" * 2000) == {"ok": True}
        await client.send("x" * 16_000)
        await client.dropped()
