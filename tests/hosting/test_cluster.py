"""nginx, PostgreSQL and three processes, as docker-compose.cluster.yml arranges them."""

import asyncio
import signal
import time
from collections import Counter

from tests.hosting.games import check_letters, deals, finish, new_deal, play
from tests.support.launch import REAL_PINGS
from tests.support.proxies import Nginx
from tests.support.waiting import until

ROOMS = 20
# Unhurried, so that the games outlast the trouble and a busy machine has time to spare.
THINK_S = 1.5


async def routes(nginx, servers, tables):
    """The process that nginx now sends each table to."""
    by_port = {str(server.port): server for server in servers}
    async with nginx.http() as http:
        answers = await asyncio.gather(
            *(http.get("/healthz", params={"room": table[0].code}) for table in tables)
        )
    return [by_port[answer.headers["x-process"].rpartition(":")[2]] for answer in answers]


async def busiest(nginx, servers, tables):
    """The process with the most games in play, and their tables."""
    playing = [table for table in tables if table[0].state["phase"] != "over"]
    owners = await routes(nginx, servers, playing)
    ((server, _),) = Counter(owners).most_common(1)
    return server, [table for table, owner in zip(playing, owners, strict=True) if owner is server]


async def seconds_to_resume(tables):
    """Until each table, which has just lost its process, plays a new deal or sees its winners."""

    async def resumes(table, earlier):
        await until(
            lambda: new_deal(table, earlier) or all(each.state["winners"] for each in table),
            within=60,
        )

    began = time.monotonic()
    await asyncio.gather(*(resumes(table, deals(table)) for table in tables))
    return time.monotonic() - began


async def test_twenty_games_outlive_a_killed_process_and_a_frozen_one(
    postgres, serve, proxy, phone, record_property
):
    url = await postgres.new_database()
    # It is by the real pings that phones notice a frozen process.
    servers = [await serve(database_url=url, constants=REAL_PINGS) for _ in range(3)]
    nginx = await proxy(Nginx).cluster(servers)

    async def seat(number):
        code = await nginx.new_room(word="SPOON")
        ways = {
            "Ana": "websocket",
            "Tom": "websocket",
            "Mei": "websocket" if number % 3 else "polling",
        }
        return [await phone(nginx, code, name, transport=way) for name, way in ways.items()]

    tables = await asyncio.gather(*map(seat, range(ROOMS)))
    async with nginx.http() as http:
        pages = [(await http.get(f"/r/{tables[0][0].code}")).raise_for_status() for _ in servers]
    assert len({page.headers["x-process"] for page in pages}) == 3

    for table in tables:
        await play(table)
        await table[0].do("start")

    async def slow_down_after_a_letter(table):
        await until(lambda: table[0].results, within=60)
        await play(table, think_s=THINK_S)

    await asyncio.gather(*map(slow_down_after_a_letter, tables))
    killed, orphans = await busiest(nginx, servers, tables)
    killed.kill()
    record_property("seconds after the kill", await seconds_to_resume(orphans))

    frozen, stranded = await busiest(nginx, servers, tables)
    frozen.process.send_signal(signal.SIGSTOP)
    record_property("seconds after the freeze", await seconds_to_resume(stranded))

    # It wakes believing that it has those rooms still.
    frozen.process.send_signal(signal.SIGCONT)
    await killed.start()

    async def takes_its_rooms_again():
        return await routes(nginx, servers, orphans[:1]) == [killed]

    await until(takes_its_rooms_again)
    # One phone of each table reloads, and may now reach another process than its friends are on.
    for table in tables:
        await table[0].stop_playing()
        await table[0].disconnect()
        table[0].play()

    await asyncio.gather(*map(finish, tables))
    for table in tables:
        await check_letters(url, table)
    assert not any("Traceback" in server.log for server in servers), [s.log for s in servers]


async def test_only_the_proxy_that_ends_tls_may_say_who_a_phone_is(serve, proxy):
    nginx = await proxy(Nginx).cluster([await serve(rooms_per_minute=1)] * 3)

    async def new_room(source, claims):
        async with nginx.http(source) as http:
            headers = {"x-forwarded-for": claims, "x-forwarded-proto": "https"}
            return await http.post("/api/rooms", headers=headers)

    stranger = [await new_room("127.0.0.2", claims) for claims in ("127.0.0.50", "127.0.0.51")]
    caddy = [await new_room(nginx.CADDY, claims) for claims in ("127.0.0.50", "127.0.0.51")]
    assert [answer.status_code for answer in (*stranger, *caddy)] == [201, 429, 201, 201]
    assert caddy[0].json()["url"].startswith("https://")
