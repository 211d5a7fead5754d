"""What one connection may send, under the default limits."""

import asyncio
import json

import pytest

from app.transport.sessions import MOST_AT_ONCE
from app.transport.sockets import LARGEST_MESSAGE, MOST_BRACKETS
from tests.support.phone import OK, refused
from tests.support.raw import BOTH, Poller, Socket
from tests.support.waiting import until

both = pytest.mark.parametrize("kind", BOTH)


def join_of(length):
    return '["join",{"name":"Ana","x":"%s"}]' % ("x" * (length - 33))


@both
async def test_the_largest_message_is_read_and_a_larger_one_ends_the_connection(server, kind):
    async with kind(server, await server.new_room()) as client:
        await client.enter()
        assert len("420" + join_of(LARGEST_MESSAGE)) == LARGEST_MESSAGE
        assert await client.ask(join_of(LARGEST_MESSAGE)) == OK
        response = await client.send("421" + join_of(LARGEST_MESSAGE + 1))
        await client.dropped()
        assert 1 not in client.acks
        if kind is Poller:
            assert (response.status_code, response.json()["error"]) == (413, "too_large")
        else:
            assert client.ws.close_code == 1009


async def test_a_frame_is_refused_by_its_announced_length_before_it_is_read(server):
    async with Socket(server, await server.new_room()) as client:
        await client.enter()
        client.ws.transport.write(b"\x81\xff" + (10**6).to_bytes(8) + b"mask")
        await client.dropped()
        assert client.ws.close_code == 1009


async def test_a_message_nested_too_deeply_is_refused(server):
    def nested(depth):
        return '["join",{"name":"Ana","x":%s}]' % ("[" * (depth - 2) + "]" * (depth - 2))

    async with Socket(server, await server.new_room()) as client:
        await client.enter()
        for depth in (MOST_BRACKETS + 1, 8000):
            assert await client.ask(nested(depth)) == refused("bad_request")
        assert await client.ask(nested(MOST_BRACKETS)) == OK


@both
async def test_hasty_passing_is_refused_but_never_costs_the_grab(server, party, kind):
    host, _ = await party(server, 2, false_grab="lose", pace_s=30)
    async with kind(server, host.code) as hasty:
        await hasty.enter("Hasty")
        await host.do("start")
        await hasty.until(lambda: hasty.state["phase"] == "round")
        move = {"deal": hasty.state["deal"], "card": "KS"}
        *passes, grab = await hasty.burst(
            [json.dumps(["pass", move])] * 200 + [json.dumps(["grab", move])]
        )
        assert passes[:85] == [refused("not_your_card")] * 85
        assert refused("rate_limited") in passes
        assert grab == OK
        assert sum(packet.startswith('42["hand"') for packet in hasty.heard) > len(passes)

        async def heard_again():
            # A new round may have begun by now, and a rename is allowed in every phase.
            return await hasty.call("rename", player=hasty.state["you"], name="Patient") == OK

        await until(heard_again)


@both
@pytest.mark.parametrize("packet", ['42["leave"]', "3", "?", "x" * 300, "40"], ids=lambda p: p[:9])
async def test_a_flood_of_anything_is_dropped_and_the_room_goes_on(server, party, kind, packet):
    (host,) = await party(server, 1)
    async with kind(server, host.code) as flooder:
        await flooder.enter()
        for _ in range(200):
            if not flooder.closed:
                await flooder.send(*[packet] * 50)
                await asyncio.sleep(0)
        await flooder.dropped()
    await host.do("add_bot")


@pytest.mark.parametrize(
    "frames",
    [b"\x89\x80mask" * 2000, b"\x8a\x80mask" * 2000, b"\x01\x80mask" + b"\x00\x80mask" * 2000],
    ids=["pings", "pongs", "empty pieces of a message"],
)
async def test_a_flood_of_frames_that_are_no_messages_is_dropped(server, frames):
    async with Socket(server, await server.new_room()) as flooder:
        await flooder.enter()
        flooder.answers_pings = False
        flooder.ws.transport.write(frames)
        await flooder.dropped()
        assert flooder.ws.close_code == 1006


async def test_polls_cannot_be_piled_up(server):
    async with Poller(server, await server.new_room()) as client:
        await client.enter()
        polls = (client.http.get(client.path) for _ in range(MOST_AT_ONCE * 3))
        assert 429 in {response.status_code for response in await asyncio.gather(*polls)}
        await client.dropped()
