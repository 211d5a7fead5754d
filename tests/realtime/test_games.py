"""Whole games, by real clients against the running command."""

import asyncio
import re

import pytest

from tests.support.waiting import until


@pytest.mark.full
async def test_thirteen_clients_play_a_game_to_its_end(server, party):
    phones = await party(server, 13, word="")
    for number, each in enumerate(phones):
        each.play(reaction_ms=number * 20)
    await phones[0].do("start")
    await asyncio.gather(*(each.sees("over", within=200) for each in phones))

    results = list(phones[0].results.values())
    winners = {each.id for each in phones} - {result["loser"] for result in results}
    assert [len(result["times"]) for result in results] == list(range(13, 2, -1))
    assert len(winners) == 2
    assert all(set(each.state["winners"]) == winners for each in phones)


async def test_a_game_plays_by_websocket_by_polling_and_over_an_upgrade(server, phone):
    code = await server.new_room(word="AB")
    ways = ("websocket", "polling", None)
    phones = [await phone(server, code, str(way), transport=way) for way in ways]
    for each in phones:
        each.play()
    await phones[0].do("start")
    state = await phones[2].sees("over")
    assert len(state["winners"]) == 2
    assert "AB" in phones[2].letters.values()


async def test_no_card_reaches_anyone_but_its_owner(server, party, phone):
    phones = await party(server, 4)
    watcher = await phone(server, phones[0].code, token=None)
    await phones[0].do("start")
    await until(lambda: all(each.cards for each in phones) and watcher.table)

    def cards_heard(each):
        return set(re.findall(r"'([A2-9TJQK][SHDC])'", repr(each.heard)))

    assert cards_heard(watcher) == set()
    assert [cards_heard(each) for each in phones] == [set(each.cards) for each in phones]
    assert len({card for each in phones for card in each.cards}) == 16
