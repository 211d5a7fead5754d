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
    seated = select(PLAYERS.c.token_hash, PLAYERS.c.link).filter_by(room=code)
    by_seniority = seated.where(PLAYERS.c.token_hash.is_not(None)).order_by(PLAYERS.c.seniority)
    for place, secrets in enumerate(db.execute(by_seniority).all()):
        if secret in secrets:
            return "inside" if place or any(organisers) else "owner"
    theirs = or_(GUESTS.c.token_hash == secret, GUESTS.c.link == secret)
    guest = select(GUESTS.c.kind).filter_by(room=code).where(theirs, GUESTS.c.kind != "removed")
    return "inside" if db.scalar(guest) else "stranger"
