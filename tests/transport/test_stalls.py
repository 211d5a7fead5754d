"""The server is stopped for longer than any of its deadlines, and blames no client for it.

The scenes share one stall. Each is a generator that yields twice: when it is ready for the server
to be stopped, and when it is ready for it to go on.
"""

import asyncio
import signal

import pytest

from app.transport.session import BURST_S
from app.transport.sessions import SPARE_SESSIONS
from tests.support.phone import refused
from tests.support.raw import BOTH, Poller, Socket, elsewhere, tcp, websocket

STALL_S = 11
EVENTS_PER_S = 30
PER_ADDRESS = 20
# Every deadline but the ping's is shorter than the stall, which the watch must notice.
DEADLINES = {
    "app.transport.stalls.SHORTEST_STALL_S": 0.25,
    "app.transport.beyond_asgi.HEAD_WITHIN_S": 10,
    "app.transport.session.ENTER_WITHIN_S": 10,
}


async def a_session_has_yet_to_enter_its_room(kind, server, code):
    async with kind(server, code) as client:
        yield
        yield
        assert await client.enter() is None


async def an_upgrade_is_half_done(server, code):
    async with Poller(server, code) as client:
        await client.enter()
        async with websocket(server, f"sid={client.handshake['sid']}") as upgrade:
            yield
            yield
            await upgrade.send("2probe")
            assert await upgrade.recv() == "3probe"


async def a_request_is_half_sent(cut_at, server, _code):
    request = b"POST /api/rooms HTTP/1.1\r\nhost: x\r\ncontent-length: 2\r\n\r\n{}"
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(request[:cut_at])
    yield
    yield
    writer.write(request[cut_at:])
    assert (await reader.readline()).startswith(b"HTTP/1.1 201")
    writer.close()


async def a_backlog_sent_at_a_lawful_rate_is_read_whole(kind, server, code):
    # Over a WebSocket these are more bytes than a burst may have. A post has a limit of its own.
    event = '["nothing","%s"]' % ("x" * (350 if kind is Socket else 0))
    async with kind(server, code) as client:
        await client.enter()
        yield
        answers = asyncio.create_task(client.burst([event] * EVENTS_PER_S * STALL_S))
        yield
        assert await answers == [refused("bad_request")] * EVENTS_PER_S * STALL_S


async def a_flood_is_still_refused(server, code):
    async with Socket(server, code) as client:
        await client.enter()
        yield
        flood = ["[]"] * EVENTS_PER_S * (STALL_S + BURST_S) * 3
        answers = asyncio.create_task(client.burst(flood))
        yield
        assert refused("rate_limited") in await answers


async def a_hall_that_kept_dialling_gets_back_in(server, code):
    hall = elsewhere()
    request = "GET /socket.io/?EIO=4 HTTP/1.0\r\nx-forwarded-for: {}\r\n\r\n".format(*hall.values())
    yield
    for _ in range(PER_ADDRESS + SPARE_SESSIONS):
        async with tcp(server) as (_, writer):
            writer.write(request.encode())
    yield
    await asyncio.sleep(0.5)  # Time enough for those attempts to do harm, if they could.
    async with Poller(server, code, headers=hall) as client:
        assert await client.enter() is None


@pytest.mark.full
async def test_a_stall_is_charged_to_no_client_and_lifts_no_limit(serve):
    limits = {"events_per_s": EVENTS_PER_S, "connections_per_address": PER_ADDRESS}
    server = await serve(constants=DEADLINES, **limits)
    code = await server.new_room()
    scenes = [
        *(a_session_has_yet_to_enter_its_room(kind, server, code) for kind in BOTH),
        an_upgrade_is_half_done(server, code),
        a_request_is_half_sent(10, server, code),
        a_request_is_half_sent(-1, server, code),
        *(a_backlog_sent_at_a_lawful_rate_is_read_whole(kind, server, code) for kind in BOTH),
        a_flood_is_still_refused(server, code),
        a_hall_that_kept_dialling_gets_back_in(server, code),
    ]

    async def advance():
        await asyncio.gather(*(anext(scene, None) for scene in scenes))

    await advance()
    await server.new_room()  # By its answer, the server has read what the scenes have sent.
    server.process.send_signal(signal.SIGSTOP)
    await advance()
    await asyncio.sleep(STALL_S)
    server.process.send_signal(signal.SIGCONT)
    await server.new_room()  # By its answer, every overdue timer has fired.
    await advance()
    assert "Traceback" not in server.log
