"""Takes rooms over and reads them. After a restart a thousand may be asked for at once."""

import asyncio
from collections import defaultdict
from functools import cache, partial

from sqlalchemy import Connection, Executable, RowMapping, select, tuple_, update

from app.storage.database import Database
from app.storage.tables import ENTRIES, GAMES, HEAT_TABLES, PEOPLE, PLACES, ROOMS, ROUNDS, among

Found = dict[str, list[RowMapping]]  # These are one room's rows, by the query that gave them.

GATHER_S = 0.01
LARGEST_BATCH = 100


class Loader:
    """Gathers loads that come at about the same time, so that one transaction answers them all.

    The busier the event loop is, the later a batch leaves, and so the more it holds.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._codes: list[str] = []  # These belong to the batch that is being gathered.
        self._answer: asyncio.Task[dict[str, Found]] | None = None

    async def load(self, code: str) -> Found | None:
        """A room that is asked for twice is taken over twice."""
        if not self._answer or code in self._codes or len(self._codes) == LARGEST_BATCH:
            self._codes = []
            self._answer = asyncio.create_task(self._gather_and_fetch(self._codes))
        self._codes.append(code)
        return (await asyncio.shield(self._answer)).get(code)

    async def _gather_and_fetch(self, codes: list[str]) -> dict[str, Found]:
        await asyncio.sleep(GATHER_S)
        if codes is self._codes:
            self._answer = None
        return await self._database.write(partial(_take_over, codes))


def _take_over(codes: list[str], db: Connection) -> dict[str, Found]:
    raise_epochs, queries = _statements(db.dialect.name)
    rooms = db.execute(raise_epochs, {"codes": codes}).mappings().all()
    found: dict[str, Found] = {room["code"]: defaultdict(list, room=[room]) for room in rooms}
    for name, query in queries.items() if found else ():
        for row in db.execute(query, {"codes": list(found)}).mappings().all():
            found[row["room"]][name].append(row)
    return found


@cache
def _statements(dialect: str) -> tuple[Executable, dict[str, Executable]]:
    wanted = among(ROOMS.c.code, dialect)
    # Two processes that lock their rooms in the same order cannot each wait for the other.
    in_order = select(ROOMS.c.code).where(wanted).order_by(ROOMS.c.code).with_for_update()
    take = update(ROOMS).where(ROOMS.c.code.in_(in_order.correlate(None)))
    # The game is looked up first, so that earlier games' rounds are never read.
    games = select(ROOMS.c.code, ROOMS.c.game).where(wanted)
    this_game = tuple_(ROUNDS.c.room, ROUNDS.c.game).in_(games)
    deals = select(ROUNDS.c.room, ROUNDS.c.deal).where(this_game)
    in_its_deals = tuple_(ENTRIES.c.room, ENTRIES.c.deal).in_(deals)
    over = games.where(ROOMS.c.bookmark["phase"].as_string() == "over")
    its_places = tuple_(PLACES.c.room, PLACES.c.game).in_(over)
    winners = select(PLACES.c.room, PLACES.c.game, PLACES.c.person).filter_by(won=True)
    return take.values(epoch=ROOMS.c.epoch + 1).returning(ROOMS), {
        "people": select(PEOPLE).where(among(PEOPLE.c.room, dialect)).order_by("since", "id"),
        "tables": select(HEAT_TABLES).where(among(HEAT_TABLES.c.room, dialect)).order_by("number"),
        "rounds": select(ROUNDS).where(this_game).order_by(ROUNDS.c.round, ROUNDS.c.deal),
        "entries": select(ENTRIES).where(in_its_deals).order_by(ENTRIES.c.position),
        "podium": select(GAMES).where(tuple_(GAMES.c.room, GAMES.c.game).in_(over)),
        "places": select(PLACES).where(its_places).order_by(PLACES.c.position),
        "winners": winners.where(among(PLACES.c.room, dialect)).order_by(PLACES.c.position),
    }
