"""In a cluster, a room may be loaded only by the process that the proxy picks for its code."""

from contextlib import closing

import pytest

from tests.support.proxies import Nginx
from tests.support.raw import websocket

# nginx hashes the undecoded value of the first parameter that is named `room` in any case.
HASHED_OTHERWISE = [
    "room={escaped}",
    "%72oom={code}",
    "ROOM=BBBBB&room={code}",
    "room=&room={code}",
    "room={code}+",
    "x=1;room=BBBBB&room={code}",
]
HASHED_ALIKE = ["room={code}", "room={code}&room=BBBBB", "classroom=BBBBB&room={code}&t=1"]


async def answer_to(server, spelling, code=None):
    code = code or await server.new_room()
    query = spelling.format(code=code, escaped=f"{code[:4]}%{ord(code[4]):X}")
    async with websocket(server, query) as client:
        await client.recv()
        await client.send("40")
        return await client.recv()


@pytest.mark.parametrize("spelling", HASHED_OTHERWISE)
async def test_a_spelling_that_the_proxy_hashes_otherwise_finds_no_room(server, spelling):
    assert await answer_to(server, spelling) == '44{"message":"room_not_found"}'


@pytest.mark.parametrize("spelling", HASHED_ALIKE)
async def test_a_spelling_that_the_proxy_hashes_alike_finds_the_room(server, spelling):
    assert (await answer_to(server, spelling)).startswith('40{"sid"')


@pytest.mark.full
async def test_no_spelling_takes_a_room_from_its_table_behind_nginx(serve, party):
    servers = [await serve() for _ in range(2)]  # They share one SQLite file.
    with closing(Nginx()) as proxy:
        nginx = await proxy.cluster([*servers, servers[0]])
        hosts = [(await party(nginx, 1))[0] for _ in range(6)]
        for host in hosts:
            for spelling in HASHED_OTHERWISE + HASHED_ALIKE:
                await answer_to(nginx, spelling, host.code)
            await host.do("add_bot")  # A process that had lost the room could not store this.
