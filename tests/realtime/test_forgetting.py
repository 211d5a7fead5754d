"""Whatever comes also goes: connections, rooms in memory, and at last their rows."""

import asyncio
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from app.transport.session import MOST_UNREAD
from tests.support.raw import BOTH, Poller, Socket, status_of, tcp, websocket
from tests.support.waiting import until


async def census(probed):
    async with probed.http() as http:
        return (await http.get("/census")).json()


async def unloaded(probed, code):
    async def gone():
        return code not in (await census(probed))["rooms"]

    await until(gone)


async def stop_reading(probed, host, kind):
    async with kind(probed, host.code) as deaf:
        await deaf.enter(f"Deaf {kind.__name__}")
        you = deaf.state["you"]
        deaf.go_deaf()
        for _ in range(100):  # Less than a flood, and each is answered.
            await deaf.send("3", *['421["nothing"]'] * 80)

        async def away():
            await deaf.send("3")  # Blind pongs, so that it is not the pings that end it.
            return any(p["away"] for p in host.state["players"] if p["id"] == you)

        await until(away)


async def flood(probed, code, kind):
    async with kind(probed, code) as flooder:
        await flooder.enter()
        for _ in range(2000):
            if not flooder.closed:
                await flooder.send("x" * 16_000)
                await asyncio.sleep(0)
        await flooder.dropped()


@pytest.mark.parametrize("kind", BOTH)
async def test_a_client_that_stops_reading_is_dropped(probed, party, kind):
    (host,) = await party(probed, 1)
    await stop_reading(probed, host, kind)
    await host.do("add_bot")


async def test_a_client_is_dropped_as_soon_as_too_many_messages_wait_for_it(probed):
    async with Poller(probed, await probed.new_room()) as client:
        await client.enter()
        client.go_deaf()
        assert (await client.send(*["421[]"] * (MOST_UNREAD + 100))).is_success
        assert (await client.http.get(client.path)).status_code == 400


async def test_nothing_stays_in_memory_however_clients_go(probed, party):
    (host,) = await party(probed, 1)
    await host.do("fill_bots")
    await host.do("start")
    await host.sees("round")
    held = (await census(probed))["held"]
    assert {"Room", "Round", "Connection"} <= set(held)
    assert held["socket.io rooms"] == 1, "With one for each client, every departure searches all."

    async with Poller(probed, host.code) as client:
        await client.send("1", "40")  # Connects after its goodbye.
    async with Poller(probed, host.code) as client:
        lingering = await websocket(probed, f"sid={client.handshake['sid']}")
    async with Socket(probed, "NOPE") as client:
        assert await client.enter() == "room_not_found"
    for kind in BOTH:
        await flood(probed, host.code, kind)
        await stop_reading(probed, host, kind)
    await host.disconnect()  # In the middle of a game, whose bots would play on.

    async def nothing_is_held():
        print(found := await census(probed))  # Shown if it fails.
        return found == {"held": {}, "rooms": []}

    await until(nothing_is_held)
    assert lingering.close_code


async def test_rooms_that_nobody_joins_are_never_in_memory(probed):
    async with probed.http() as http:
        codes = [(await http.post("/api/rooms")).json()["code"] for _ in range(5)]
        for path in ("/api/rooms/{}", "/r/{}", "/r/{}/tv", "/r/{}/qr.svg"):
            assert (await http.get(path.format(codes[0]))).status_code == 200
    assert not set(codes) & set((await census(probed))["rooms"])


async def test_a_client_that_closes_while_its_room_loads_is_not_taken_for_present(probed, party):
    ana, bea = await party(probed, 2)
    await asyncio.gather(ana.disconnect(), bea.disconnect())
    await unloaded(probed, ana.code)
    (hold := probed.folder / ana.code).touch()
    async with Poller(probed, ana.code) as client:
        entering = asyncio.create_task(client.send("40" + json.dumps({"token": ana.token})))
        await until(lambda: hold.with_suffix(".waiting").exists())
        await client.send("1")
        hold.unlink()
        await entering
    await bea.connect()
    assert [(p["name"], p["away"]) for p in bea.state["players"]] == [
        ("Guest 1", True),
        ("Guest 2", False),
    ]


async def test_a_request_that_never_gets_to_the_end_of_its_head_is_ended(serve):
    server = await serve(constants={"app.transport.beyond_asgi.HEAD_WITHIN_S": 1})
    head = b"GET /nowhere HTTP/1.1\r\nhost: x\r\n"
    async with tcp(server) as (silent, _), tcp(server) as (stuck, writer):
        writer.write(head)
        assert [await silent.read(), await stuck.read()] == [b"", b""]
    async with tcp(server) as (reader, writer):
        writer.write(head + b"\r\n")
        await reader.readuntil(b"</html>")
        writer.write(head)
        assert not (await reader.read()).strip()


async def test_a_request_that_never_gets_to_the_end_of_its_body_is_refused(serve):
    server = await serve(constants={"app.transport.body.ARRIVES_WITHIN_S": 0.1})
    half = b"POST /api/rooms HTTP/1.1\r\nhost: x\r\ncontent-length: 2\r\n\r\n{"
    assert await status_of(server, half) == 422


async def test_rows_go_after_their_days_and_sooner_if_nobody_joined(serve, party):
    server = await serve(keep_rooms_days=7, keep_unjoined_rooms_days=2)
    kept, old = [(await party(server, 1))[0] for _ in range(2)]
    fresh, unjoined = await server.new_room(), await server.new_room()
    await asyncio.gather(kept.disconnect(), old.disconnect())
    server.kill()
    with closing(sqlite3.connect(server.database, isolation_level=None)) as db:
        for code, days in {kept.code: 6.9, old.code: 7.1, fresh: 1.9, unjoined: 2.1}.items():
            then = f"{datetime.now(UTC) - timedelta(days):%Y-%m-%d %H:%M:%S.%f}"
            db.execute("update rooms set used_at = ? where code = ?", (then, code))
        await server.start()
        await until(lambda: "Forgot 2 " in server.log)
        assert {code for (code,) in db.execute("select code from rooms")} == {kept.code, fresh}
        assert db.execute("select room from people").fetchall() == [(kept.code,)]
    assert (await kept.connect()).id == "p1"
    async with server.http() as http:
        assert (await http.get(f"/r/{old.code}")).status_code == 404
