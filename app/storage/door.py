"""What a route may learn of a room from its rows, without loading it."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, or_, select

from app.storage.tables import GUESTS, PLAYERS, ROOMS

Standing = Literal["owner", "inside", "stranger"]


class Door(NamedTuple):
    code: str
    locked: bool
    title: str

    @property
    def public_title(self) -> str:
        """A stranger at a locked room is not told its title (rule 54)."""
        return "" if self.locked else self.title


def read_door(code: str, db: Connection) -> Door | None:
    row = db.execute(select(ROOMS.c.locked, ROOMS.c.settings).filter_by(code=code)).first()
    return Door(code, row.locked, row.settings.get("title", "")) if row else None


def read_standing(code: str, secret: str, db: Connection) -> Standing:
    """Says what the holder of a token, or of a private link, is to the room. Both come hashed."""
    organiser = select(ROOMS.c.organiser_hash, ROOMS.c.organiser_link).filter_by(code=code)
    organisers = db.execute(organiser).first() or ()
    if secret in organisers:
        return "owner"
    seated = select(PLAYERS).filter_by(room=code).where(PLAYERS.c.token_hash.is_not(None))
    people = db.execute(seated.order_by(PLAYERS.c.seniority)).all()
    if person := next((it for it in people if secret in (it.token_hash, it.link)), None):
        owed = select(GUESTS.c.id).filter_by(room=code, kind="owed")
        seniors = db.scalars(owed.where(GUESTS.c.seniority < person.seniority))
        stands_in = (
            any(organisers) or person != people[0] or set(seniors) - {it.id for it in people}
        )
        return "inside" if stands_in else "owner"
    theirs = or_(GUESTS.c.token_hash == secret, GUESTS.c.link == secret)
    guest = select(GUESTS.c.kind).filter_by(room=code).where(theirs, GUESTS.c.kind != "removed")
    return "inside" if db.scalar(guest) else "stranger"
