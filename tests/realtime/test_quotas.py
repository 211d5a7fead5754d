"""What one address, one room and one server may have."""

import asyncio
from contextlib import AsyncExitStack

import httpx
import pytest

from app.config import Config
from app.room.room import MOST_OUTSIDE, MOST_PER_PERSON, MOST_WATCHERS
from app.transport import open_files
from app.transport.sessions import SPARE_SESSIONS
from tests.support.phone import OK, Turned
from tests.support.raw import Poller, Socket, elsewhere, status_of
from tests.support.server import Server
from tests.support.waiting import until

WRONG = "AAAAA"  # No code has a vowel.


@pytest.fixture(scope="module")
async def strict(tmp_path_factory):
    limits = {"rooms_per_minute": 3, "wrong_codes_per_minute": 4, "connections_per_address": 2}
    async with Server(tmp_path_factory.mktemp("strict"), **limits) as own:
        yield own


@pytest.fixture
async def enter():
    """Returns a client that has tried to enter; its `refusal` says how that went."""
    async with AsyncExitStack() as stack:

        async def client(server, code, name=None, **options):
            new = await stack.enter_async_context(Socket(server, code, **options))
            await new.enter(name)
            return new

        yield client


async def ask(server, method, path, headers):
    async with server.http(headers=headers) as http:
        return await http.request(method, path)


async def new_room(server, headers=None):
    return (await ask(server, "POST", "/api/rooms", headers or elsewhere())).json()["code"]


async def test_an_address_makes_only_so_many_rooms_and_is_told_so(strict):
    greedy = elsewhere()
    answers = await asyncio.gather(*(ask(strict, "POST", "/api/rooms", greedy) for _ in range(5)))
    assert sorted(answer.status_code for answer in answers) == [201, 201, 201, 429, 429]
    last = max(answers, key=lambda answer: answer.status_code)
    assert (last.json()["error"], last.headers["retry-after"]) == ("rate_limited", "60")
    assert (await ask(strict, "POST", "/api/rooms", elsewhere())).status_code == 201


@pytest.mark.parametrize(
    "disguise",
    [
        "2001:db8:ffff::{}",
        "198.51.100.{}, 203.0.113.1",  # What comes before the proxy's entry is the client's own.
        "203.0.113.2:{}",
        "::ffff:203.0.113.3, 127.0.0.{}",
    ],
)
async def test_an_address_cannot_pass_for_several(strict, disguise):
    forwarded = [{"x-forwarded-for": disguise.format(number)} for number in range(1, 5)]
    answers = [await ask(strict, "POST", "/api/rooms", each) for each in forwarded]
    assert [answer.status_code for answer in answers] == [201, 201, 201, 429]


async def test_forwarding_headers_are_believed_only_from_a_trusted_proxy(serve, enter):
    server = await serve(
        trusted_proxies="10.0.0.0/8", rooms_per_minute=1, connections_per_address=1
    )
    claims = {"x-forwarded-host": "evil.example", "x-forwarded-proto": "https"}
    claims |= {"x-forwarded-prefix": "/evil", "host": "party.example"}
    room = (await ask(server, "POST", "/api/rooms", claims | elsewhere())).json()
    assert room["url"] == f"http://party.example/r/{room['code']}"
    assert (await ask(server, "POST", "/api/rooms", elsewhere())).status_code == 429
    clients = [await enter(server, room["code"], headers=elsewhere()) for _ in range(2)]
    assert [client.refusal for client in clients] == [None, "rate_limited"]


async def test_wrong_codes_count_together_and_then_even_a_right_guess_fails(strict, enter):
    code, guesser = await new_room(strict), elsewhere()
    paths = ["/api/rooms/{}", "/r/{}", "/api/rooms/{}/games/1.csv", "/r/{}/qr.svg", "/r/{}/tv"]
    paths += ["/r/{}/results", "/api/rooms/{}/games", "/api/rooms/{}/games/1"]
    paths += ["/api/rooms/{}/games/1.xlsx"]
    for path in paths[:3]:
        assert (await ask(strict, "GET", path.format(WRONG), guesser)).status_code == 404
    assert (await enter(strict, WRONG, headers=guesser)).refusal == "room_not_found"
    for guess in (WRONG, code):
        assert (await enter(strict, guess, headers=guesser)).refusal == "rate_limited"
        for path in paths:
            assert (await ask(strict, "GET", path.format(guess), guesser)).status_code == 429
    assert (await enter(strict, code, headers=elsewhere())).refusal is None


async def test_a_guesser_locks_nobody_at_that_address_out_of_their_own_game(strict, enter):
    house = elsewhere()
    theirs, other = await new_room(strict, house), await new_room(strict)
    seated = await enter(strict, other, "Ana", headers=elsewhere())
    answers = [await ask(strict, "GET", f"/api/rooms/{WRONG}", house) for _ in range(5)]
    assert answers[-1].status_code == 429
    assert (await ask(strict, "GET", f"/r/{theirs}", house)).status_code == 200
    assert (await enter(strict, theirs, headers=house)).refusal is None
    assert (await enter(strict, other, token=seated.token, headers=house)).refusal is None


async def test_an_address_has_so_many_connections_but_a_seat_can_always_return(strict, enter):
    code, school = await new_room(strict), elsewhere()
    ana = await enter(strict, code, "Ana", headers=elsewhere())
    pupils = [await enter(strict, code, headers=school) for _ in range(3)]
    assert [each.refusal for each in pupils] == [None, None, "rate_limited"]
    back = await enter(strict, code, token=ana.token, headers=school)
    assert back.state["you"] == ana.state["you"]

    async def room_again():
        return await pupils[2].enter() is None

    await asyncio.gather(back.close(), pupils[0].close())
    await until(room_again)


async def test_sessions_that_never_enter_a_room_are_limited_too(strict):
    open_files.raise_limit()
    hoarder = {"x-forwarded-for": "203.0.113.99"}
    head = b"GET /socket.io/?EIO=4 HTTP/1.0\r\nx-forwarded-for: 203.0.113.99\r\n\r\n"
    opened = await asyncio.gather(*(status_of(strict, head) for _ in range(2 + SPARE_SESSIONS)))
    assert set(opened) == {200}
    with pytest.raises(httpx.HTTPStatusError) as turned:
        await Poller(strict, WRONG, headers=hoarder).open()
    assert turned.value.response.json() == "rate_limited"


async def test_watchers_from_one_address_fit_and_never_crowd_out_a_seat(server, enter):
    code, school = await server.new_room(), elsewhere()
    ana = await enter(server, code, "Ana", headers=school)
    arriving = (enter(server, code, headers=school) for _ in range(MOST_WATCHERS))
    watchers = [*await asyncio.gather(*arriving), await enter(server, code, headers=school)]
    assert MOST_WATCHERS >= 200
    assert [each.refusal for each in watchers] == [None] * MOST_WATCHERS + ["room_full"]
    await ana.close()
    back = await enter(server, code, token=ana.token, headers=school)
    assert await back.call("add_bot") == OK
    await watchers[-2].until(lambda: len(watchers[-2].state["players"]) == 2)


@pytest.mark.full
async def test_a_hall_on_one_address_gets_in_and_reloads_while_its_old_sockets_linger(serve, enter):
    open_files.raise_limit()
    server = await serve(rooms_per_minute=Config.model_fields["rooms_per_minute"].default)
    # The crowd is spread over rooms, so that only the limits on an address are in play.
    rooms = [await server.new_room() for _ in range(25)]

    async def arrive(code, name=None, token=None):
        assert await status_of(server, f"GET /api/rooms/{code} HTTP/1.0\r\n\r\n".encode()) == 200
        return await enter(server, code, name, token=token)

    async def fill(code):
        return [await arrive(code, f"Guest {n}" if n < 8 else None) for n in range(8 + 10)]

    hall = [each for room in await asyncio.gather(*map(fill, rooms)) for each in room]
    assert (len(hall), sum(bool(each.state["you"]) for each in hall)) == (450, 200)
    reloaded = await asyncio.gather(*(arrive(each.code, token=each.token) for each in hall))
    assert {each.refusal for each in hall + reloaded} == {None}
    assert not any(each.closed for each in hall)
    assert (await arrive(rooms[0], "Latecomer")).state["you"]


async def test_only_so_many_wait_outside_a_locked_room_and_a_seat_still_returns(server, enter):
    ana = await enter(server, await server.new_room(), "Ana")
    assert await ana.call("lock", locked=True) == OK
    outside = [await enter(server, ana.code) for _ in range(MOST_OUTSIDE + 1)]
    assert [each.refusal for each in outside] == [None] * MOST_OUTSIDE + ["rate_limited"]
    assert (await enter(server, ana.code, token=ana.token)).state["you"] == ana.state["you"]


async def test_a_seat_has_only_so_many_connections(server, enter):
    ana = await enter(server, await server.new_room(), "Ana")
    tabs = [await enter(server, ana.code, token=ana.token) for _ in range(MOST_PER_PERSON)]
    assert [tab.refusal for tab in tabs] == [None] * (MOST_PER_PERSON - 1) + ["rate_limited"]


async def test_a_server_stores_so_many_rooms_and_plays_so_many_at_once(serve, phone):
    server = await serve(max_rooms=2, max_live_rooms=1)
    first, second = await server.new_room(), await server.new_room()
    full = await ask(server, "POST", "/api/rooms", {})
    assert (full.status_code, full.json()["error"]) == (503, "server_full")
    ana = await phone(server, first, "Ana")
    with pytest.raises(Turned, match="unavailable"):
        await phone(server, second)
    assert (await phone(server, first, token=ana.token)).id == ana.id
