"""The tables. Change them only together with a new migration."""

from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    DateTime,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    MetaData,
    Text,
    false,
    true,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    # SQLite can only alter constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(referred_table_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )
    type_annotation_map = {str: Text, datetime: DateTime(timezone=True)}  # noqa: RUF012


class InRoom:
    room: Mapped[str] = mapped_column(
        ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True, sort_order=-1
    )


class RoomRow(Base):
    __tablename__ = "rooms"

    code: Mapped[str] = mapped_column(primary_key=True)
    # Each load raises the epoch, and each write names the one that its room was loaded under.
    epoch: Mapped[int]
    used_at: Mapped[datetime] = mapped_column(index=True)
    paused: Mapped[str | None]
    game: Mapped[int]
    locked: Mapped[bool]
    ever_seated: Mapped[int]
    # A setting that is newer than the row is missing here, and takes its default.
    settings: Mapped[dict[str, Any]] = mapped_column(JSON)
    owner: Mapped[str | None]
    # Somebody who keeps the room awake was last here at this time. No room is without it.
    attended_at: Mapped[datetime | None]
    dealt_by_owner: Mapped[bool] = mapped_column(server_default=true())
    language: Mapped[str]
    paused_by: Mapped[str | None]
    bookmark: Mapped[dict[str, Any]] = mapped_column(JSON, server_default="{}")


class PersonRow(InRoom, Base):
    __tablename__ = "people"

    id: Mapped[str] = mapped_column(primary_key=True)
    token: Mapped[str]  # This and the link are hashes.
    link: Mapped[str]
    status: Mapped[str]
    seat: Mapped[int | None]
    since: Mapped[int]
    line: Mapped[int | None]
    name: Mapped[str]
    named_by: Mapped[str | None]
    typed_name: Mapped[str | None]
    hidden: Mapped[bool]
    pig: Mapped[int]
    coat: Mapped[int]
    team: Mapped[int | None]
    level: Mapped[str | None]
    helped: Mapped[bool]
    wins: Mapped[int]


class HeatTableRow(InRoom, Base):
    """These are the bookmark's tables. Each has a row, so that a verdict writes only its own."""

    __tablename__ = "heat_tables"

    number: Mapped[int] = mapped_column(primary_key=True)
    members: Mapped[list[Any]] = mapped_column(JSON)
    played: Mapped[int]


class RoundRow(InRoom, Base):
    __tablename__ = "rounds"
    __table_args__ = (Index("ix_rounds_room_game", "room", "game"),)

    deal: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[int]
    round: Mapped[int]
    loser: Mapped[str]
    reason: Mapped[str]
    out: Mapped[bool]
    first: Mapped[str | None]
    four: Mapped[str | None]
    fooled: Mapped[list[Any]] = mapped_column(JSON)
    race_ms: Mapped[int | None]
    teams: Mapped[list[Any]] = mapped_column(JSON, server_default="[]")


class EntryRow(Base):
    __tablename__ = "entries"
    __table_args__ = (
        ForeignKeyConstraint(["room", "deal"], ["rounds.room", "rounds.deal"], ondelete="CASCADE"),
    )

    room: Mapped[str] = mapped_column(primary_key=True)
    deal: Mapped[str] = mapped_column(primary_key=True)
    player: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int]
    counted_ms: Mapped[int | None]
    arrival: Mapped[int | None]
    helped: Mapped[bool]
    false_grabs: Mapped[int]
    reaction_ms: Mapped[int | None]
    head_start_ms: Mapped[int]
    points: Mapped[int]
    took_part: Mapped[bool] = mapped_column(server_default=false())


class GameRow(InRoom, Base):
    __tablename__ = "games"

    game: Mapped[int] = mapped_column(primary_key=True)
    finished_at: Mapped[datetime]
    format: Mapped[str]
    finished_after: Mapped[int | None]
    dealt_by_owner: Mapped[bool] = mapped_column(server_default=true())
    awards: Mapped[list[Any]] = mapped_column(JSON)
    teams: Mapped[list[Any]] = mapped_column(JSON, server_default="[]")


class PlaceRow(Base):
    __tablename__ = "places"
    __table_args__ = (
        ForeignKeyConstraint(["room", "game"], ["games.room", "games.game"], ondelete="CASCADE"),
        Index("ix_places_room_won", "room", "won"),
    )

    room: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[int] = mapped_column(primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    id: Mapped[str]
    person: Mapped[str]
    name: Mapped[str]
    pig: Mapped[int]
    bot: Mapped[bool]
    place: Mapped[int | None]
    won: Mapped[bool]
    points: Mapped[int]
    letters: Mapped[str]
    first_signals: Mapped[int]
    best_reaction_ms: Mapped[int | None]
    ahead_on: Mapped[str | None]
    removed: Mapped[bool]
    coat: Mapped[int] = mapped_column(server_default="0")
    team: Mapped[int | None]


class ProcessRow(Base):
    """Each running server keeps one of these, and answers `spoons status` through it."""

    __tablename__ = "processes"

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    asked: Mapped[int]  # The command adds one to this, and the server then raises `answered` to it.
    answered: Mapped[int]
    rooms: Mapped[list[Any]] = mapped_column(JSON)
