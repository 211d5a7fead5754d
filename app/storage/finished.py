"""The queries that keep, amend and read a room's finished games."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, RowMapping, delete, func, insert, select, update

from app.game.outcome import GAMES_KEPT, Outcome
from app.room.saving.archive import Amend, Delete, Keep, Order
from app.storage import rows
from app.storage.tables import GAMES, PLACES, ROUNDS


class StoredGame(NamedTuple):
    finished_at: datetime
    outcome: Outcome


def carry_out(orders: Iterable[Order], code: str, now: datetime, db: Connection) -> None:
    """Repeating them is safe, as it is for the rest of a room's write."""
    for order in orders:
        match order:
            case Keep(outcome, dealt_by_owner):
                db.execute(delete(GAMES).filter_by(room=code, game=outcome.game))
                facts = {"room": code, "finished_at": now, "dealt_by_owner": dealt_by_owner}
                db.execute(insert(GAMES), facts | rows.row_of(outcome, without="places"))
                places = [
                    {"room": code, "game": outcome.game, "position": position} | place._asdict()
                    for position, place in enumerate(outcome.places)
                ]
                db.execute(insert(PLACES), places)
                _delete(code, _too_many(code, dealt_by_owner, db), db)
            case Amend(person, changes):
                theirs = update(PLACES).filter_by(room=code, person=person).values(changes)
                theirs = theirs.where(PLACES.c.name != "") if "name" in changes else theirs
                db.execute(theirs)
            case Delete(game):
                _delete(code, [game], db)


def _too_many(code: str, dealt_by_owner: bool, db: Connection) -> list[int]:
    """Games that one person played alone go first, and then the oldest.

    A stand-in's game can push out only another of a stand-in's, or else is not kept itself.
    """
    kept = select(GAMES.c.game, GAMES.c.dealt_by_owner).filter_by(room=code)
    games = dict(db.execute(kept).all())
    if len(games) <= GAMES_KEPT:
        return []
    people = select(PLACES.c.game).filter_by(room=code, bot=False).group_by(PLACES.c.game)
    together = set(db.scalars(people.having(func.count(PLACES.c.person.distinct()) > 1)))
    spared = set() if dealt_by_owner else set(filter(games.get, games))
    return sorted(games, key=lambda game: (game in spared, game in together, game))[:-GAMES_KEPT]


def _delete(code: str, games: list[int], db: Connection) -> None:
    for table in (GAMES, ROUNDS) if games else ():
        db.execute(delete(table).filter_by(room=code).where(table.c.game.in_(games)))


def read_winners(code: str, db: Connection) -> list[StoredGame]:
    """Lists the games, newest first. Of their places, only the winners' are read."""
    winners: dict[int, list[RowMapping]] = {}
    won = select(PLACES).filter_by(room=code, won=True).order_by(PLACES.c.position)
    for row in db.execute(won).mappings():
        winners.setdefault(row["game"], []).append(row)
    games = select(GAMES).filter_by(room=code).order_by(GAMES.c.game.desc())
    return [
        StoredGame(row["finished_at"], rows.outcome(row, winners.get(row["game"], ())))
        for row in db.execute(games).mappings()
    ]


def read_game(code: str, game: int, db: Connection) -> StoredGame | None:
    if not (row := db.execute(select(GAMES).filter_by(room=code, game=game)).mappings().first()):
        return None
    places = select(PLACES).filter_by(room=code, game=game).order_by(PLACES.c.position)
    return StoredGame(row["finished_at"], rows.outcome(row, db.execute(places).mappings()))
