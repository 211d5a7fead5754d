"""Playing through trouble, and checking afterwards that it cost nothing."""

import asyncio
import json
from collections import Counter

from app.game.score import Standing
from tests.support.launch import run
from tests.support.postgres import query
from tests.support.server import environment
from tests.support.waiting import until


async def spoons(*arguments, folder, stdin=b"", variables=None, prepare=None, **settings):
    """Runs the command to its end, while the phones play on."""
    env = environment(**settings) | (variables or {})
    return await run(*arguments, folder=folder, env=env, stdin=stdin, prepare=prepare)


async def play(phones, **style):
    for each in phones:
        await each.stop_playing()
        each.play(**style)


async def finish(phones):
    await play(phones)
    await asyncio.gather(*(each.sees("over", within=120) for each in phones))
    assert len(phones[0].state["winners"]) == 2
    assert all(each.state["winners"] == phones[0].state["winners"] for each in phones)


async def whole_game(phones):
    await phones[0].do("start")
    await finish(phones)


def deals(phones):
    return {state["deal"] for each in phones for state in each.all("state")}


def new_deal(phones, earlier):
    """Whether the whole table holds cards of one deal that is not among the earlier ones."""
    held = {each.state["deal"] if each.connected and each.cards else None for each in phones}
    return len(held) == 1 and not held & {None, *earlier}


async def dealt_anew(phones, earlier):
    await until(lambda: new_deal(phones, earlier), within=60)


async def check_letters(database_url, phones):
    """Each round was stored once, as it was announced, and cost its loser exactly one letter."""
    code, word = phones[0].code, phones[0].state["settings"]["word"]
    rounds = await query(
        database_url,
        "SELECT round, deal, loser FROM rounds WHERE room = :code ORDER BY 1",
        code=code,
    )
    assert [number for number, _, _ in rounds] == list(range(1, phones[0].state["round"] + 1))
    announced = {(deal, r["loser"]) for each in phones for deal, r in each.results.items()}
    assert announced <= {(deal, loser) for _, deal, loser in rounds}

    losses = Counter(loser for _, _, loser in rounds)
    letters = {each.id: word[: losses[each.id]] for each in phones}
    assert max(losses.values()) == len(word)
    assert all(each.letters == letters for each in phones)
    ((bookmark,),) = await query(
        database_url, "SELECT CAST(bookmark AS TEXT) FROM rooms WHERE code = :code", code=code
    )
    stored = json.loads(bookmark)["standings"]
    assert {player: Standing(*it).letters for player, it in stored.items()} == letters
