"""Where Socket.IO's own behaviour would not do for a party."""

import asyncio
import json
import time

import pytest
from engineio.async_socket import AsyncSocket
from engineio.packet import PING, Packet
from websockets.frames import Frame, Opcode

from app.transport.polling import MOST_PER_POLL
from tests.hosting.outages import sqlite_locked
from tests.support.phone import OK, refused
from tests.support.probed import wrap
from tests.support.raw import BOTH, Poller, Socket, websocket
from tests.support.server import SPOONS
from tests.support.waiting import until

both = pytest.mark.parametrize("kind", BOTH)


def send_together(client, *packets):
    """The server gets them all in one read."""
    frames = (Frame(Opcode.TEXT, packet.encode()).serialize(mask=True) for packet in packets)
    client.ws.transport.write(b"".join(frames))


def ping_at_once():
    """Brings the first ping forward, and leaves the waits that follow it as they are."""

    @wrap(AsyncSocket, "schedule_ping")
    def ping(_original, socket):
        socket.last_ping = time.time()
        asyncio.get_running_loop().call_later(0.1, socket.queue.put_nowait, Packet(PING))


@both
async def test_a_burst_of_events_takes_effect_whole_and_in_order(server, kind):
    events = [["join", {"name": "Ana"}]]
    events += [["configure", {"pace_s": pace}] for pace in range(2, 31)]
    async with kind(server, await server.new_room()) as client:
        await client.enter()
        assert await client.burst([json.dumps(event) for event in events]) == [OK] * 30
        paces = [state["settings"]["pace_s"] for state in client.states if state["you"]][1:]
        assert paces == sorted(paces)
        assert client.state["settings"]["pace_s"] == 30


async def test_events_sent_on_the_heels_of_a_connect_wait_for_it(server):
    async with Socket(server, await server.new_room()) as client:
        connect = f'40{{"token":"{client.token}"}}'
        send_together(client, connect, '421["join",{"name":"Ana"}]', '422["add_bot"]')
        await client.until(lambda: len(client.acks) == 2)
        assert client.acks == {1: OK, 2: OK}
        assert client.heard[0].startswith("40")


async def test_reading_resumes_after_a_pile_of_events_has_waited_for_a_connect(server):
    async with Socket(server, await server.new_room()) as client:
        send_together(client, "40", *['42["nothing"]'] * 32, '429["nothing"]')
        await client.until(lambda: client.acks)
        assert await client.call("nothing") == refused("bad_request")


async def test_an_event_sent_with_a_goodbye_is_answered_before_the_close(server):
    async with Socket(server, await server.new_room()) as client:
        await client.enter()
        send_together(client, '429["nothing"]', "1")
        await client.dropped()
        assert client.acks == {9: refused("bad_request")}


async def test_a_poll_brings_what_pythons_client_can_take_and_the_rest_follows_in_order(server):
    async with Poller(server, await server.new_room(), listens=False) as client:
        await client.send("40", *(f'42{number}["nothing"]' for number in range(40)))
        heard = [*await client.read(), *await client.read()]
        assert len(heard) == 2 * MOST_PER_POLL == 32
        async with websocket(server, f"sid={client.handshake['sid']}") as upgrade:
            await upgrade.send("2probe")
            assert await upgrade.recv() == "3probe"
            await upgrade.send("5")
            while not heard[-1].startswith("4339"):
                heard.append(await upgrade.recv())
    assert [int(it[2:].partition("[")[0]) for it in heard if it[:2] == "43"] == list(range(40))


async def test_an_answer_that_waits_for_a_write_holds_up_no_later_event(serve, tmp_path):
    async with sqlite_locked(tmp_path) as outage:
        server = await serve(database_url=outage.url)
        async with Socket(server, await server.new_room()) as host:
            await host.enter("Ana")
            await outage.begin()
            await host.send('4299["add_bot"]')
            assert await host.call("react", reaction="wow") == OK
            assert 99 not in host.acks
            await outage.end()
            await host.until(lambda: 99 in host.acks)
            assert (host.acks[99], len(host.state["players"])) == (OK, 2)


async def test_a_large_answer_to_a_poll_is_compressed(server):
    async with Poller(server, await server.new_room(), listens=False) as client:
        await client.send("40")
        assert (await client.http.get(client.path)).headers["content-encoding"] == "gzip"


async def test_jsonp_is_refused(server):
    async with server.http() as http:
        answer = await http.get("/socket.io/?EIO=4&transport=polling&j=0")
    assert (answer.status_code, answer.json()["error"]) == (400, "bad_request")


@both
async def test_a_session_can_leave_its_room_and_enter_it_again(server, party, kind):
    (host,) = await party(server, 1)
    async with kind(server, host.code) as client:
        await client.enter("Ana")
        await client.send("41", '429["leave"]')
        await until(lambda: host.state["players"][-1]["away"])
        assert await client.enter() is None
        assert await client.call("pick_pig", pig=9) == OK
        assert 9 not in client.acks


@both
async def test_an_event_of_any_wrong_shape_is_answered_and_changes_nothing(server, kind):
    names = ["nope", "connect", "disconnect", "connect_error", "message", "command", "*", ""]
    texts = [json.dumps([name, {}]) for name in names]
    texts += ['["add_bot",{},{}]', '["add_bot",1]', '["add_bot",[]]', '["kick"]', "[]", "[[]]"]
    texts += ["[1]", "[null]", "{}", '"add_bot"', '["add_bot"', "", '["configure",{"pace_s":NaN}]']
    texts += ['["configure",{"word":"AB","\\ud800":1}]', '["pick_pig",{"pig":1e999}]']
    async with kind(server, await server.new_room()) as host:
        await host.enter("Ana")
        before = len(host.states)
        assert await host.burst(texts) == [refused("bad_request")] * len(texts)
        assert len(host.states) == before
        assert await host.burst(['["add_bot"]', '["add_bot",null]']) == [OK, OK]


async def test_an_event_with_binary_attachments_is_answered(server, phone):
    ana = await phone(server, await server.new_room())
    assert await ana.call("join", name=b"Ana", more=[b"", b"\xff"]) == refused("bad_request")
    await ana.join("Ana")


@both
async def test_junk_costs_neither_the_connection_nor_the_packets_beside_it(server, kind):
    junk = ["", "x", "4", "9", "2", "b!", "4" + "[" * 5000, "3" + "[" * 5000, '4"0/\\ud800,"']
    async with kind(server, await server.new_room()) as client:
        await client.enter()
        await client.send(*junk, '427["join",{"name":"Ana"}]')
        await client.until(lambda: client.acks)
        assert client.acks == {7: OK}


async def test_a_post_that_a_proxy_sends_in_chunks_is_read(server):
    async def chunks():
        yield b'427["join",'
        yield b'{"name":"Ana"}]'

    async with Poller(server, await server.new_room()) as client:
        await client.enter()
        await client.post(chunks())
        await client.until(lambda: client.acks)
        assert client.acks == {7: OK}


@pytest.mark.parametrize("fate", ["silent", "closed", "closed after its probe"])
async def test_polling_outlives_an_upgrade_that_fails(server, fate):
    async with Poller(server, await server.new_room()) as client:
        await client.enter()
        async with websocket(server, f"sid={client.handshake['sid']}") as upgrade:
            if fate == "closed after its probe":
                await upgrade.send("2probe")
                assert await upgrade.recv() == "3probe"
            if fate != "silent":
                await upgrade.close()
            for name in ("Ana", "Bea", "Cat"):
                assert await client.call("join", name=name) == OK
            assert upgrade.close_code == (None if fate == "silent" else 1000)


async def test_a_polling_session_carries_on_over_its_upgrade(server, phone):
    ana = await phone(server, await server.new_room(), "Ana", transport=None)
    assert ana.client.transport() == "websocket"


async def test_an_upgrade_loses_nothing_and_keeps_the_order(server):
    async with Poller(server, await server.new_room()) as client:
        await client.enter()
        async with websocket(server, f"sid={client.handshake['sid']}") as upgrade:
            await upgrade.send("2probe")
            assert await upgrade.recv() == "3probe"
            await client.until(lambda: "6" in client.heard)
            await client.send(*(f'42{number}["nothing"]' for number in range(1, 21)))
            await upgrade.send("5")
            await upgrade.send('4221["nothing"]')
            answered = []
            while 21 not in answered:
                if (packet := await upgrade.recv()).startswith("43"):
                    answered.append(int(packet[2:].partition("[")[0]))
            assert answered == list(range(1, 22))


@both
async def test_any_origin_may_connect_but_without_credentials(server, kind):
    headers = {"origin": "https://games.example:8443"}
    async with kind(server, await server.new_room(), headers=headers) as client:
        assert await client.enter() is None
        if kind is Poller:
            answer = (await client.send("3")).headers
            assert answer["access-control-allow-origin"] == headers["origin"]
            assert not {"access-control-allow-credentials", "set-cookie"} & set(answer)


async def test_frames_are_not_compressed(server):
    async with Socket(server, await server.new_room()) as client:
        assert "permessage-deflate" in client.ws.request.headers["sec-websocket-extensions"]
        assert "sec-websocket-extensions" not in client.ws.response.headers


async def test_a_game_plays_under_a_sub_path(serve, phone):
    server = await serve(public_url="https://example.org/games/spoons")
    code = await server.new_room(word="")
    phones = [
        (await phone(server, code, str(way), path="/games/spoons", transport=way)).play()
        for way in ("websocket", "polling", None)
    ]
    await phones[0].do("start")
    assert len((await phones[2].sees("over"))["winners"]) == 2


@both
async def test_a_phone_that_answers_no_ping_is_dropped(serve, kind):
    pings = {"app.transport.sockets.PING_EVERY_S": 0.1, "app.transport.sockets.PONG_WITHIN_S": 0.1}
    async with kind(await serve(constants=pings), "") as client:
        client.answers_pings = False
        await client.dropped()


@both
@pytest.mark.parametrize("enters", [True, False], ids=["in a room", "in none"])
async def test_a_phone_whose_pong_is_late_is_closed_rather_than_left_deaf(serve, kind, enters):
    """Engine.IO would leave it open for a ping's interval, which here outlasts our patience."""
    late = {"app.transport.sockets.PING_EVERY_S": 1000, "app.transport.sockets.PONG_WITHIN_S": 1}
    server = await serve(constants=late, prepare=ping_at_once)
    async with kind(server, await server.new_room()) as client:
        client.answers_pings = False
        if enters:
            await client.enter()
        await client.dropped()


@both
async def test_a_phone_that_answers_its_pings_stays_and_is_away_once_it_closes(serve, party, kind):
    server = await serve(constants={"app.transport.sockets.PING_EVERY_S": 0.05})
    (host,) = await party(server, 1)
    async with kind(server, host.code) as client:
        await client.enter("Ana")
        await client.until(lambda: client.heard.count("2") >= 3)
        assert await client.call("pick_pig", pig=9) == OK
    await until(lambda: host.state["players"][-1]["away"])


@both
async def test_a_session_that_enters_no_room_is_ended(serve, kind):
    server = await serve(constants={"app.transport.session.ENTER_WITHIN_S": 0.1})
    async with kind(server, "") as client:
        await client.dropped()
        # Over a WebSocket, some clients would take a goodbye as final and never reconnect.
        assert kind is Poller or "1" not in client.heard


@pytest.mark.full
async def test_with_the_real_deadlines_the_dead_are_away_and_the_living_stay(serve, party):
    server = await serve(command=[SPOONS])
    (host,) = await party(server, 1)
    clients = [await kind(server, host.code).open() for kind in BOTH * 3]
    dead, living, nameless = clients[:2], clients[2:4], clients[4:]
    for number, each in enumerate(dead + living):
        await each.enter(f"Raw {number}")
        assert (each.handshake["pingInterval"], each.handshake["pingTimeout"]) == (5000, 5000)
    for each in dead:
        each.go_deaf()
    await asyncio.gather(*(each.dropped() for each in nameless))
    # Over a WebSocket, some clients would take a goodbye as final and never reconnect.
    assert ["1" in each.heard for each in nameless] == [False, True]
    await until(lambda: [p["away"] for p in host.state["players"]] == [0, 1, 1, 0, 0])
    for each in living:  # Engine.IO answers this itself, and must not think its own ping overdue.
        await each.send("41")
        assert await each.enter() is None
    assert [await each.call("pick_pig", pig=9 + n) for n, each in enumerate(living)] == [OK, OK]
    await asyncio.gather(*(each.close() for each in clients))
