"""The database is locked or gone for a while."""

import asyncio
from functools import partial

import asyncpg
import pytest

from app.storage.postgresql import Postgresql
from tests.hosting.games import check_letters, dealt_anew, finish, play, whole_game
from tests.hosting.outages import postgresql_silent, postgresql_stopped, sqlite_locked
from tests.support.postgres import query
from tests.support.waiting import until


@pytest.fixture(
    params=[
        sqlite_locked,
        pytest.param(postgresql_stopped, marks=pytest.mark.full),
        pytest.param(postgresql_silent, marks=pytest.mark.full),
    ]
)
def way(request):
    postgres = None if request.param is sqlite_locked else request.getfixturevalue("postgres")
    return partial(request.param, postgres=postgres)


@pytest.fixture
async def outage(way, tmp_path):
    async with way(tmp_path) as ready:
        yield ready


async def result_waits(outage, phones):
    """Plays a round from its deal to its verdict without a database."""
    await phones[0].do("start")
    await dealt_anew(phones, earlier=())
    await outage.begin()
    await play(phones)
    await until(lambda: all(each.state["saving"] for each in phones))


async def test_cards_keep_moving_and_the_result_waits_for_its_write(outage, serve, party):
    server = await serve(database_url=outage.url)
    host, *_ = phones = await party(server, 3, word="AB")
    await result_waits(outage, phones)
    deal = host.state["deal"]
    await until(lambda: "A write failed" in server.log)
    assert len(host.all("signal")) >= 2
    assert not host.results

    await outage.end()
    await finish(phones)
    assert next(iter(host.results)) == deal
    await check_letters(outage.url, phones)
    assert "Traceback" not in server.log, server.log


async def test_it_stops_with_a_write_that_cannot_be_made(outage, serve, party):
    server = await serve(database_url=outage.url)
    await result_waits(outage, await party(server, 3))
    assert await server.stop() == 0
    assert "Traceback" not in server.log, server.log


async def test_a_write_whose_answer_is_lost_is_not_doubled(tmp_path, postgres, serve, party):
    async with postgresql_silent(tmp_path, postgres) as cable:
        cable.answers_to_lose = 2
        phones = await party(await serve(database_url=cable.url), 3, word="AB")
        await whole_game(phones)
        assert cable.answers_to_lose == 0
        await check_letters(cable.url, phones)


async def test_the_routes_say_so_while_the_database_is_gone_and_then_recover(
    tmp_path, postgres, serve
):
    async with postgresql_stopped(tmp_path, postgres) as outage:
        server = await serve(database_url=outage.url)
        code = await server.new_room()

        async def statuses():
            async with server.http() as http:
                answers = [await http.get(path) for path in ("/healthz", f"/r/{code}")]
                return [each.status_code for each in (*answers, await http.post("/api/rooms"))]

        await outage.begin()
        assert await statuses() == [503, 503, 503]
        await outage.end()
        assert await statuses() == [200, 200, 201]


async def test_a_server_that_was_suspended_in_a_write_says_so_and_makes_it(
    postgres_url, serve, party
):
    server = await serve(database_url=(url := postgres_url))
    (host,) = await party(server, 1)
    holder = await asyncpg.connect(url)
    await holder.execute("BEGIN; LOCK TABLE people")
    adding = asyncio.create_task(host.do("add_bot"))
    await until(lambda: query(url, "SELECT pid FROM pg_locks WHERE NOT granted"))
    with server.stalled():
        await holder.close()
        await asyncio.sleep(Postgresql.answer_within_s)  # The write's time runs out meanwhile.
    await adding
    assert await query(url, "SELECT count(*) FROM people") == [(2,)]
    assert server.log.count("This process did not run for about") == 1
    assert "database" not in server.log, server.log
