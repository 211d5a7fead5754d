"""Many rooms are asked for at once, as after a restart."""

import asyncio
from itertools import pairwise

from app.config import Config
from app.main import Spoons
from app.room.saving.record import Record


async def test_rooms_that_are_read_together_are_built_in_separate_turns_of_the_loop(database):
    spoons = Spoons(Config(), database, "http://127.0.0.1")
    codes = [f"ROOM{number}" for number in range(20)]
    for code in codes:
        await spoons.store.create(Record(code))
    loading, built = asyncio.gather(*map(spoons.rooms.get, codes)), [0]
    while not loading.done():
        await asyncio.sleep(0)
        built.append(len(spoons.rooms.runners))
    await spoons.stop()
    assert [runner.room.code for runner in loading.result()] == codes
    assert max(after - before for before, after in pairwise(built)) == 1
