"""What the transport assumes of its libraries. Run this folder's tests before raising a pin."""

import asyncio
import inspect
import sys

import pytest
from engineio.async_socket import AsyncSocket
from websockets.frames import Frame, Opcode

from app.transport.http import GuardedHttp
from app.transport.send_queue import MOST_PER_POLL
from app.transport.websocket import GuardedWebSocket, frame_header
from tests.support.raw import Poller

ON_PLAIN_UVICORN = """
import asyncio, sys, uvicorn
from app.config import Config
from app.main import Spoons
from app.storage.database import Database
from app.storage.migrate import migrate

async def main():
    config = Config()
    async with Database(config.database_url) as database:
        await migrate(database)
        spoons = Spoons(config, database, "127.0.0.1")
        assert spoons.world.tally.failed_writes == 0
        spoons.start()
        settings = uvicorn.Config(spoons.asgi, port=int(sys.argv[-1]), lifespan="off")
        await uvicorn.Server(settings).serve()

asyncio.run(main())
"""

# This breaks Engine.IO's own loops, and fails if a WebSocket's packets go the slow way round.
WITHOUT_THE_SLOW_PATHS = """
import app.cli
from engineio.async_socket import AsyncSocket
from app.transport.websocket import GuardedWebSocket as Socket

AsyncSocket.poll = AsyncSocket._send_ping = AsyncSocket._websocket_handler = None
send, receive = Socket.send, Socket.receive

async def never_a_packet(self, message):
    assert not message.get("text", "").startswith("4"), message
    await send(self, message)

async def never_a_pass(self):
    message = await receive(self)
    assert '"pass"' not in message.get("text", ""), message
    return message

Socket.send, Socket.receive = never_a_packet, never_a_pass
app.cli.main()
"""


@pytest.mark.parametrize(
    ("ours", "own_methods"),
    [(GuardedHttp, set()), (GuardedWebSocket, {"_write", "_read_with", "_affords"})],
)
def test_uvicorn_still_has_each_method_that_we_override(ours, own_methods):
    methods = {name for name, value in vars(ours).items() if inspect.isfunction(value)}
    assert methods - set(dir(ours.__base__)) == own_methods


@pytest.mark.parametrize("method", ["schedule_ping", "poll", "_upgrade_websocket"])
def test_engineio_still_has_each_method_that_a_session_replaces(method):
    assert inspect.isfunction(getattr(AsyncSocket, method))


@pytest.mark.parametrize("length", [0, 125, 126, 2**16 - 1, 2**16])
def test_our_frames_are_those_that_websockets_would_write(length):
    text = b"x" * length
    assert frame_header(length) + text == Frame(Opcode.TEXT, text).serialize(mask=False)


async def test_a_poll_brings_no_more_packets_than_pythons_client_takes(server):
    async with Poller(server, await server.new_room()) as client:
        client.go_deaf()
        await client.send("40", *['421["nothing"]'] * 2 * MOST_PER_POLL)
        assert len((await client.http.get(client.path)).text.split("\x1e")) == MOST_PER_POLL == 16


@pytest.mark.full
@pytest.mark.parametrize(
    "program", [ON_PLAIN_UVICORN, WITHOUT_THE_SLOW_PATHS], ids=["plain uvicorn", "shortcuts alone"]
)
async def test_a_game_plays_by_every_transport_on(serve, phone, program):
    server = await serve(command=[sys.executable, "-c", program])
    code = await server.new_room(word="")
    ways = ("websocket", "polling", None)
    phones = [(await phone(server, code, str(way), transport=way)).play() for way in ways]
    await phones[0].do("start")
    await asyncio.gather(*(each.sees("over") for each in phones))
    await asyncio.gather(*(each.close() for each in phones))
    await server.new_room()
    assert "Traceback" not in server.log
