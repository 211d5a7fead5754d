"""Real clients play a party to its winners, and lose no points to a server that dies."""

import asyncio
from collections import Counter

import pytest

from app.transport import open_files
from tests.hosting.games import play
from tests.hosting.test_cluster import routes
from tests.support.phone import refused
from tests.support.postgres import query
from tests.support.proxies import Nginx
from tests.support.waiting import until

# On a busy machine, the clients take a long time to return.
PATIENT = {"away_wait_s": 120}
ENTRIES = """
    SELECT deal, round, player, points FROM entries JOIN rounds USING (room, deal)
    WHERE room = :code
"""


async def start_party(phone, server, people, **settings):
    code = await server.new_room(format="party", **settings)
    host = await phone(server, code, "Host")
    guests = await asyncio.gather(*(phone(server, code, f"Guest {n}") for n in range(1, people)))
    await host.do("start")
    await play([host, *guests])
    return [host, *guests]


async def kill_in_mid_round(server, phones, after_round):
    """Some points have been announced, and some cards are in play."""
    await until(
        lambda: any(each.cards and each.state["round"] > after_round for each in phones), within=90
    )
    server.kill()
    assert any(each.state["me"]["points"] for each in phones)


async def check_the_end(database_url, phones, heats, tables):
    await until(lambda: all(each.state["phase"] == "over" for each in phones), within=180)
    (winners,) = {tuple(each.state["winners"]) for each in phones}
    entries = await query(database_url, ENTRIES, code=phones[0].code)

    # Every round was stored once, and nobody played one twice.
    rounds = Counter(number for _, number in {entry[:2] for entry in entries})
    assert [rounds[number] for number in range(1, heats * 3 + 1)] == [tables] * heats * 3
    assert len({(number, player) for _, number, player, _ in entries}) == len(entries)

    stored = {(deal, player, points) for deal, _, player, points in entries}
    results = {deal: result for each in phones for deal, result in each.results.items()}
    announced = {(deal, *won) for deal, it in results.items() for won in it["points"].items()}
    assert announced
    assert announced <= stored
    totals = Counter()
    for _, player, points in stored:
        totals[player] += points
    for each in phones:
        seen = [state["me"]["points"] for state in each.all("state") if state["me"]]
        assert seen == sorted(seen)
        assert seen[-1] == totals[each.id]

    assert max(rounds) == heats * 3
    assert {totals[winner] for winner in winners} == {max(totals[each.id] for each in phones)}


@pytest.mark.full
async def test_two_hundred_play_to_their_winners_through_a_kill_and_one_more_watches(serve, phone):
    open_files.raise_limit()
    # These clients are dear, so the party is full at a size that one process can play.
    server = await serve(constants={"app.game.settings.LARGEST_PARTY": 200}, **PATIENT)
    phones = await start_party(phone, server, 200, heats=1)
    late = await phone(server, phones[0].code)
    assert await late.call("join", name="Late") == refused("room_full")

    await kill_in_mid_round(server, phones, after_round=1)
    # Otherwise the clients' retries would take the processor from the server as it starts.
    await asyncio.gather(*(each.stop_playing() for each in phones))
    await server.start()
    await late.connect()
    await play(phones)

    await check_the_end(f"sqlite:///{server.database}", phones, heats=1, tables=25)
    assert (await late.sees("over"))["winners"] == phones[0].state["winners"]
    assert late.all("signal")
    assert not (late.id or late.all("hand"))
    assert "Traceback" not in server.log


async def test_a_party_on_postgresql_moves_to_another_process_in_its_second_heat(
    postgres, serve, proxy, phone
):
    url = await postgres.new_database()
    servers = [await serve(database_url=url, **PATIENT) for _ in range(2)]
    nginx = await proxy(Nginx).cluster([*servers, servers[0]])
    phones = await start_party(phone, nginx, 14, heats=2)
    (owner,) = await routes(nginx, servers, [phones])

    await kill_in_mid_round(owner, phones, after_round=3)

    await check_the_end(url, phones, heats=2, tables=2)
    (heir,) = (server for server in servers if server is not owner)
    assert "A game has finished" in heir.log
    assert not any("Traceback" in server.log for server in servers)
