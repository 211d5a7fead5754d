"""The tables. Change them, or the fields of a type that they store, only with a new migration."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

import sqlalchemy as sa
from sqlalchemy import JSON, Boolean, Column, Integer, Table, Text

from app.game.outcome import Outcome, Place
from app.game.result import Entry, Result
from app.room.people.person import Person
from app.room.saving.record import TableProgress

# SQLite can only alter constraints that have names.
METADATA = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(referred_table_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)
_key = partial(Column, primary_key=True)
_required = partial(Column, nullable=False)
_TYPES = {bool: Boolean, int: Integer, str: Text, Literal: Text, tuple: JSON}


class UtcTime(sa.TypeDecorator[datetime]):
    """SQLite's times are in UTC without saying so, and PostgreSQL would take them as local."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC)

    process_result_value = process_bind_param


def _columns_of(kind: type, key: str = "", without: str = "") -> Iterator[Column[Any]]:
    """Gives each field a column of its name, which can be null only if the field can be None."""
    for name, hint in get_type_hints(kind).items():
        if name != without:
            nullable = NoneType in get_args(hint)
            held = get_args(hint)[0] if nullable else hint
            stored_as = _TYPES[get_origin(held) or held]
            yield Column(name, stored_as, nullable=nullable, primary_key=name == key)


def _of_a_room(name: str, *columns: Column[Any]) -> Table:
    room = _key("room", Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"))
    return Table(name, METADATA, room, *columns)


ROOMS = Table(
    "rooms",
    METADATA,
    _key("code", Text),
    # Each load raises the epoch, and each write names the one that its room was loaded under.
    _required("epoch", Integer),
    _required("used_at", UtcTime, index=True),
    Column("paused", Text),
    _required("game", Integer),
    _required("locked", Boolean),
    _required("ever_seated", Integer),
    # A setting that is newer than the row is missing here, and takes its default.
    _required("settings", JSON),
    Column("owner", Text),
    # Somebody who keeps the room awake was last here at this time. No room is without it.
    Column("attended_at", UtcTime),
    _required("dealt_by_owner", Boolean),
    _required("language", Text),
    Column("paused_by", Text),
    _required("bookmark", JSON),
)

PEOPLE = _of_a_room("people", *_columns_of(Person, key="id"))

# These are the bookmark's tables. Each has a row, so that a verdict writes only its own.
HEAT_TABLES = _of_a_room("heat_tables", _key("number", Integer), *_columns_of(TableProgress))

ROUNDS = _of_a_room("rounds", *_columns_of(Result, key="deal", without="entries"))
sa.Index("ix_rounds_room_game", ROUNDS.c.room, ROUNDS.c.game)

ENTRIES = Table(
    "entries",
    METADATA,
    _key("room", Text),
    _key("deal", Text),
    *_columns_of(Entry, key="player"),
    _required("position", Integer),
    sa.ForeignKeyConstraint(["room", "deal"], ["rounds.room", "rounds.deal"], ondelete="CASCADE"),
)

GAMES = _of_a_room(
    "games",
    *_columns_of(Outcome, key="game", without="places"),
    _required("finished_at", UtcTime),
    _required("dealt_by_owner", Boolean),
)

PLACES = Table(
    "places",
    METADATA,
    _key("room", Text),
    _key("game", Integer),
    _key("position", Integer),
    *_columns_of(Place),
    sa.ForeignKeyConstraint(["room", "game"], ["games.room", "games.game"], ondelete="CASCADE"),
    sa.Index("ix_places_room_won", "room", "won"),
)

# Each running server keeps a row here, and answers `spoons status` through it.
PROCESSES = Table(
    "processes",
    METADATA,
    _key("id", Text),
    _required("name", Text),
    # The command adds one to this, and the server then raises `answered` to it.
    _required("asked", Integer),
    _required("answered", Integer),
    _required("rooms", JSON),
)


def among(column: sa.ColumnElement[str], dialect: str) -> sa.ColumnElement[bool]:
    """Tests whether the column is in the list that the query is given as `codes`."""
    if dialect == "sqlite":
        return column.in_(sa.bindparam("codes", expanding=True))
    # As an array the list is one parameter, so the statement is the same however long the list is.
    return column == sa.any_(sa.bindparam("codes", type_=sa.ARRAY(Text)))
