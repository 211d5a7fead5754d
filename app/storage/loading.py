"""The queries that take rooms over and read them, for many rooms at once."""

from functools import cache
from typing import Any

from sqlalchemy import Connection, Executable, select, tuple_, update

from app.storage.tables import ENTRIES, GAMES, HEAT_TABLES, PEOPLE, PLACES, ROOMS, ROUNDS, among


def take_over(codes: list[str], db: Connection) -> dict[str, list[Any]]:
    """Gives each room's own row, and then the rest of what `rows.record` takes."""
    raise_epochs, *queries = _statements(db.dialect.name)
    rooms = db.execute(raise_epochs, {"codes": codes}).mappings().all()
    found: dict[str, list[Any]] = {room["code"]: [room] for room in rooms}
    for query in queries if found else ():
        for parts in found.values():
            parts.append([])
        for row in db.execute(query, {"codes": list(found)}).mappings().all():
            found[row["room"]][-1].append(row)
    return found


@cache
def _statements(dialect: str) -> list[Executable]:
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
    return [
        take.values(epoch=ROOMS.c.epoch + 1).returning(ROOMS),
        select(PEOPLE).where(among(PEOPLE.c.room, dialect)).order_by(PEOPLE.c.since, PEOPLE.c.id),
        select(HEAT_TABLES).where(among(HEAT_TABLES.c.room, dialect)).order_by("number"),
        select(ROUNDS).where(this_game).order_by(ROUNDS.c.round, ROUNDS.c.deal),
        select(ENTRIES).where(in_its_deals).order_by(ENTRIES.c.position),
        select(GAMES).where(tuple_(GAMES.c.room, GAMES.c.game).in_(over)),
        select(PLACES).where(its_places).order_by(PLACES.c.position),
        winners.where(among(PLACES.c.room, dialect)).order_by(PLACES.c.position),
    ]
