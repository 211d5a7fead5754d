"""The tables. Change them only together with a new migration."""

from datetime import datetime

from sqlalchemy import DateTime, ForeignKey, ForeignKeyConstraint, MetaData, Text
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
    epoch: Mapped[int]  # Raised by each load; a write names the one that it was loaded under.
    used_at: Mapped[datetime]
    phase: Mapped[str]
    paused: Mapped[str | None]
    game: Mapped[int]
    locked: Mapped[bool]
    ever_seated: Mapped[int]
    variant: Mapped[str]
    word: Mapped[str]
    passing: Mapped[str]
    deck: Mapped[str]
    keep_passing: Mapped[bool]
    false_grab: Mapped[str]
    pace_s: Mapped[float]
    ending: Mapped[str]
    race: Mapped[str]


class PlayerRow(InRoom, Base):
    __tablename__ = "players"

    id: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int]
    name: Mapped[str]
    pig: Mapped[int]
    seniority: Mapped[int]
    token_hash: Mapped[str | None]
    level: Mapped[str | None]
    helped: Mapped[bool]
    wins: Mapped[int]
    status: Mapped[str]
    lives: Mapped[int]
    letters: Mapped[str]
    won: Mapped[bool]
    gone: Mapped[bool]


class GuestRow(InRoom, Base):
    __tablename__ = "guests"

    token_hash: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int]
    kind: Mapped[str]
    seniority: Mapped[int | None]


class RoundRow(InRoom, Base):
    __tablename__ = "rounds"

    deal: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[int]
    round: Mapped[int]
    loser: Mapped[str]
    reason: Mapped[str]
    out: Mapped[bool]
    first: Mapped[str | None]
    four: Mapped[str | None]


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
