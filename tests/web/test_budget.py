"""No route lets one address have more than its share of the server's time."""

import asyncio
import sys
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager

from starlette.routing import Match

from app.config import Config
from app.main import Spoons
from app.storage.database import Database
from app.transport import budget
from tests.support.ports import reserve_port
from tests.support.raw import Poller, elsewhere, tcp
from tests.support.routes import Ask, every_request, keep_asking, new_room
from tests.support.waiting import until

# An address's time never grows back here, so the tests can count answers instead of timing them.
ALL_IT_GETS_S = 0.002
SCANT = {
    "app.transport.budget.AT_FULL_SPEED_S": ALL_IT_GETS_S,
    "app.transport.budget.PER_PHONE_S": 0,
    "app.transport.budget.LASTING_SHARE": 1e-9,
}
MOST_ANSWERS = ALL_IT_GETS_S / budget.REQUEST_S + budget.AT_ONCE


def capped():
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@asynccontextmanager
async def looping(port, ask, sender, connections=6):
    answers = Counter()
    loops = [
        asyncio.create_task(keep_asking(port, ask, sender, answers, most=100))
        for _ in range(connections)
    ]
    try:
        yield answers
    finally:
        for loop in loops:
            loop.cancel()


async def play_a_game(server, phone):
    code = await new_room(server, word="")
    phones = [await phone(server, code, name, headers=elsewhere()) for name in "ABC"]
    await phones[0].do("start")
    for number, each in enumerate(phones):
        each.play(reaction_ms=200 + 100 * number)
    assert (await phones[0].sees("over"))["winners"]


async def test_every_route_stops_for_an_address_that_loops_while_a_table_plays(serve, phone):
    server = await serve(constants=SCANT, prepare=capped)
    asks = await every_request(server)
    async with AsyncExitStack() as stack:
        answers = {
            name: await stack.enter_async_context(looping(server.port, ask, elsewhere()))
            for name, ask in asks.items()
        }
        await until(lambda: all(answers.values()))
        await play_a_game(server, phone)
        async with server.http(headers=elsewhere()) as http:
            assert (await http.get("/healthz")).status_code == 200
    assert {name: set(got) for name, got in answers.items()} == {
        name: {ask.status} for name, ask in asks.items()
    }
    assert {name: got for name, got in answers.items() if got.total() > MOST_ANSWERS} == {}
    # Work is paid for by what it costs, and one drawing is dearer than many files.
    assert answers["link.svg"].total() <= budget.AT_ONCE
    assert "Traceback" not in server.log


async def test_the_walk_leaves_no_route_out(server, tmp_path):
    asks = (await every_request(server)).values()
    async with Database(f"sqlite:///{tmp_path}/unused.db") as database:
        site = Spoons(Config.model_construct(), database, "127.0.0.1").site
    scopes = [{"type": "http", "path": it.path, "method": it.method, "headers": []} for it in asks]
    routes = [route for each in site.routes for route in each.original_router.routes]
    reached = [
        next((route for route in routes if route.matches(scope)[0] == Match.FULL), None)
        for scope in scopes
    ]
    assert routes and [route.path for route in routes if route not in reached] == []


async def test_an_address_that_has_waited_is_served_again(serve):
    server = await serve(constants=SCANT | {"app.transport.budget.LASTING_SHARE": 0.2})
    async with looping(server.port, Ask("/healthz"), elsewhere()) as answers:
        await until(lambda: answers.total() >= 100)
    assert set(answers) == {200}


async def test_a_polling_phone_plays_on_beside_a_loop_but_cannot_loop_itself(serve, phone):
    server = await serve(constants=SCANT | {"app.transport.budget.AT_FULL_SPEED_S": 0.02})
    school = elsewhere()
    async with Poller(server, await new_room(server), headers=school) as pupil:
        await pupil.enter("Ana")
        faulty = Ask(pupil.path.replace("transport=polling", "transport=pigeon"), 400, "POST", "3")
        async with looping(server.port, faulty, school, 1) as answers:
            await play_a_game(server, phone)
            assert await pupil.call("add_bot") == {"ok": True}
        assert set(answers) == {400} and answers.total() < 100


async def test_a_line_that_is_too_long_is_refused(serve):
    short_line = {
        "app.transport.budget.LEAST_PHONES": 1,
        "app.transport.budget.REFUSE_AFTER_S": 0.01,
    }
    server = await serve(constants=SCANT | short_line, connections_per_address=1)
    async with looping(server.port, Ask("/"), sender := elsewhere(), 30) as answers:
        await until(lambda: answers[429])
        async with server.http(headers=sender) as http:
            assert (await http.get("/")).json()["error"] == "rate_limited"


async def test_requests_whose_bodies_are_late_do_not_hold_up_their_address(serve):
    server = await serve(constants={"app.transport.body.ARRIVES_WITHIN_S": 100})
    async with AsyncExitStack() as stack:
        for _ in range(budget.AT_ONCE):
            _, writer = await stack.enter_async_context(tcp(server))
            writer.write(Ask("/api/rooms", 201, "POST", "{}").as_bytes({})[:-1])
        assert await server.new_room()


async def test_the_metrics_rest_between_scrapes(serve, phone):
    port = reserve_port()
    server = await serve(metrics_port=port, constants={"app.web.metrics.BETWEEN_SCRAPES_S": 100})
    async with looping(port, Ask("/metrics"), {}, 2) as answers:
        await play_a_game(server, phone)
    assert answers.total() <= 1
