"""The table that people share on a tablet that lies flat."""

import json

from playwright.async_api import expect

from tests.browser.rooms import PlayedRoom
from tests.browser.rounds import STOPPED_CLOCK, wait
from tests.browser.scenes import WIDEST, fool
from tests.browser.stage import Stage


async def lay_flat(server, new_page, count, **options):
    """Returns a stage for each of `count` people who face each other round one page."""
    code = await server.new_room()
    stored = {f"spoons.panes.{code}": "1234"[:count], "spoons.facing": "1"}
    script = f"{STOPPED_CLOCK} Object.assign(localStorage, {json.dumps(stored)})"
    page = await new_page(script=script, **options)
    return await Stage.share(page, f"{server.url}/r/{code}", PlayedRoom(seed=0).people[:count])


async def flat_scenes(stages):
    """Those round the tablet play with the fewest others, and then with the most."""
    page = stages[0].page
    for players in (max(3, len(stages)), 13):
        room = stages[0].room(players, word="MARRANOS")
        await _show(stages, room.to_round())
        yield f"round-of-{players}"
        await _show(stages, fool(room, *room.people[:2]).to_result())
        await expect(page.get_by_test_id("result")).to_be_visible()
        yield f"result-of-{players}"

    room = stages[0].room(13, word="")
    await _show(stages, room.to_result(room.people[1]).to_round())
    await expect(page.get_by_test_id("ghost")).to_be_visible()
    yield "ghost"


async def wide_name_scenes(stages):
    for screen, name in {"wide-result": "W" * 20, "widest-result": WIDEST}.items():
        room = stages[0].room(5, names=[name[:-1] + letter for letter in "ABCDE"])
        await _show(stages, fool(room.to_round(), *room.people[:2]).to_result())
        yield screen


async def _show(stages, room):
    for stage, guest in zip(stages, room.people, strict=False):
        await stage.show(guest)
    await wait(stages[0], 5000)
    await expect(stages[0].page.get_by_test_id("flat-table")).to_be_visible()
