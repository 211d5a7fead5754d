"""What routes and commands may do with a room by its rows, without loading it."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, func, or_, select, update

from app.game.settings import Settings
from app.storage.tables import PEOPLE, ROOMS

_SEATED = select(func.count()).where(PEOPLE.c.room == ROOMS.c.code, PEOPLE.c.status == "seated")
_DOOR = select(
    *ROOMS.c["locked", "settings", "owner", "game", "attended_at", "used_at"],
    _SEATED.scalar_subquery().label("seated"),
)


class Door(NamedTuple):
    code: str
    is_shut: bool  # The room is locked or asleep.
    settings: Settings
    seated: int
    owner: str | None
    used_at: datetime

    @property
    def public_title(self) -> str:
        return "" if self.is_shut else self.settings.title


def read_door(code: str, sleep_after_s: float, db: Connection) -> Door | None:
    if not (row := db.execute(_DOOR.where(ROOMS.c.code == code)).first()):
        return None
    unattended = datetime.now(UTC) - row.attended_at
    asleep = bool(row.game and sleep_after_s and unattended >= timedelta(seconds=sleep_after_s))
    settings = Settings().changed(row.settings)
    return Door(code, row.locked or asleep, settings, row.seated, row.owner, row.used_at)


def read_insider(code: str, secret: str, db: Connection) -> str | None:
    """Gives the id of whoever holds this token or private link, if no lock keeps them out."""
    theirs = or_(PEOPLE.c.token == secret, PEOPLE.c.link == secret)
    insiders = select(PEOPLE.c.id).filter_by(room=code).where(PEOPLE.c.status != "removed")
    insider: str | None = db.scalar(insiders.where(theirs))
    return insider


def list_rooms(db: Connection) -> list[tuple[str, int, datetime, str]]:
    """Gives each room's code, seated people without bots, last use and title, the latest first."""
    people = _SEATED.where(PEOPLE.c.level.is_(None)).scalar_subquery()
    query = select(ROOMS.c.code, people, ROOMS.c.used_at, ROOMS.c.settings)
    rows = db.execute(query.order_by(ROOMS.c.used_at.desc()))
    return [(code, n, at, settings.get("title", "")) for code, n, at, settings in rows]


def set_owners_link(code: str, link: str, db: Connection) -> str | None:
    """Returns the owner's status, if the room has one. A server that holds it loads it afresh."""
    take = update(ROOMS).where(ROOMS.c.code == code, ROOMS.c.owner.is_not(None))
    owner = db.scalar(take.values(epoch=ROOMS.c.epoch + 1).returning(ROOMS.c.owner))
    theirs = update(PEOPLE).filter_by(room=code, id=owner)
    return db.scalar(theirs.values(link=link).returning(PEOPLE.c.status)) if owner else None
