"""The queries that keep, amend and read a room's finished games (rule 53)."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from app.game.outcome import GAMES_KEPT, Outcome, Place
from app.room.saving.archive import Amend, Delete, Keep, Order
from app.storage import rows
from app.storage.tables import GAMES, PLACES


class StoredGame(NamedTuple):
    finished_at: datetime
    outcome: Outcome


def carry_out(orders: Iterable[Order], code: str, now: datetime, db: Connection) -> None:
    """Repeating them is safe, as it is for the rest of a room's write."""
    games = delete(GAMES).filter_by(room=code)
    for order in orders:
        match order:
            case Keep(outcome):
                db.execute(games.filter_by(game=outcome.game))
                db.execute(insert(GAMES), rows.game_row(code, outcome) | {"finished_at": now})
                if outcome.places:
                    db.execute(insert(PLACES), rows.place_rows(code, outcome))
                newest = select(GAMES.c.game).filter_by(room=code).order_by(GAMES.c.game.desc())
                if too_old := db.scalar(newest.offset(GAMES_KEPT).limit(1)):
                    db.execute(games.where(GAMES.c.game <= too_old))
            case Amend(person, changes, game):
                theirs = update(PLACES).filter_by(room=code, person=person).values(changes)
                db.execute(theirs.filter_by(game=game) if game else theirs)
            case Delete(game):
                db.execute(games.filter_by(game=game))


def read_winners(code: str, db: Connection) -> list[StoredGame]:
    """Lists the games, newest first. Of their places, only the winners' are read."""
    winners: dict[int, list[Place]] = {}
    won = select(PLACES).filter_by(room=code, won=True).order_by(PLACES.c.position)
    for row in db.execute(won).mappings():
        winners.setdefault(row["game"], []).append(rows.place(row))
    games = select(GAMES).filter_by(room=code).order_by(GAMES.c.game.desc())
    return [
        StoredGame(in_utc(row["finished_at"]), rows.outcome(row, winners.get(row["game"], ())))
        for row in db.execute(games).mappings()
    ]


def read_game(code: str, game: int, db: Connection) -> StoredGame | None:
    row = db.execute(select(GAMES).filter_by(room=code, game=game)).mappings().first()
    if not row:
        return None
    places = select(PLACES).filter_by(room=code, game=game).order_by(PLACES.c.position)
    outcome = rows.outcome(row, map(rows.place, db.execute(places).mappings()))
    return StoredGame(in_utc(row["finished_at"]), outcome)


def in_utc(stored: datetime) -> datetime:
    """SQLite keeps no time zone, and its times are in UTC."""
    return stored.replace(tzinfo=stored.tzinfo or UTC).astimezone(UTC)
