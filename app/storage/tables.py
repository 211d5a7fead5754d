"""The tables. Change them only together with a new migration."""

from functools import partial

import sqlalchemy as sa
from sqlalchemy import JSON, Boolean, Column, DateTime, Integer, Table, Text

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

ROOMS = Table(
    "rooms",
    METADATA,
    _key("code", Text),
    # Each load raises the epoch, and each write names the one that its room was loaded under.
    _required("epoch", Integer),
    _required("used_at", DateTime(timezone=True), index=True),
    Column("paused", Text),
    _required("game", Integer),
    _required("locked", Boolean),
    _required("ever_seated", Integer),
    # A setting that is newer than the row is missing here, and takes its default.
    _required("settings", JSON),
    Column("owner", Text),
    # Somebody who keeps the room awake was last here at this time. No room is without it.
    Column("attended_at", DateTime(timezone=True)),
    _required("dealt_by_owner", Boolean, server_default=sa.true()),
    _required("language", Text),
    Column("paused_by", Text),
    _required("bookmark", JSON, server_default="{}"),
)

PEOPLE = Table(
    "people",
    METADATA,
    _key("room", Text, sa.ForeignKey("rooms.code", ondelete="CASCADE")),
    _key("id", Text),
    _required("token", Text),  # This and the link are hashes.
    _required("link", Text),
    _required("status", Text),
    Column("seat", Integer),
    _required("since", Integer),
    Column("line", Integer),
    _required("name", Text),
    Column("named_by", Text),
    Column("typed_name", Text),
    _required("hidden", Boolean),
    _required("pig", Integer),
    _required("coat", Integer),
    Column("team", Integer),
    Column("level", Text),
    _required("helped", Boolean),
    _required("wins", Integer),
)

# These are the bookmark's tables. Each has a row, so that a verdict writes only its own.
HEAT_TABLES = Table(
    "heat_tables",
    METADATA,
    _key("room", Text, sa.ForeignKey("rooms.code", ondelete="CASCADE")),
    _key("number", Integer),
    _required("members", JSON),
    _required("played", Integer),
)

ROUNDS = Table(
    "rounds",
    METADATA,
    _key("room", Text, sa.ForeignKey("rooms.code", ondelete="CASCADE")),
    _key("deal", Text),
    _required("game", Integer),
    _required("round", Integer),
    _required("loser", Text),
    _required("reason", Text),
    _required("out", Boolean),
    Column("first", Text),
    Column("four", Text),
    _required("fooled", JSON),
    Column("race_ms", Integer),
    _required("teams", JSON, server_default="[]"),
    sa.Index("ix_rounds_room_game", "room", "game"),
)

ENTRIES = Table(
    "entries",
    METADATA,
    _key("room", Text),
    _key("deal", Text),
    _key("player", Text),
    _required("position", Integer),
    Column("counted_ms", Integer),
    Column("arrival", Integer),
    _required("helped", Boolean),
    _required("false_grabs", Integer),
    Column("reaction_ms", Integer),
    _required("head_start_ms", Integer),
    _required("points", Integer),
    _required("took_part", Boolean, server_default=sa.false()),
    sa.ForeignKeyConstraint(["room", "deal"], ["rounds.room", "rounds.deal"], ondelete="CASCADE"),
)

GAMES = Table(
    "games",
    METADATA,
    _key("room", Text, sa.ForeignKey("rooms.code", ondelete="CASCADE")),
    _key("game", Integer),
    _required("finished_at", DateTime(timezone=True)),
    _required("format", Text),
    Column("finished_after", Integer),
    _required("dealt_by_owner", Boolean, server_default=sa.true()),
    _required("awards", JSON),
    _required("teams", JSON, server_default="[]"),
)

PLACES = Table(
    "places",
    METADATA,
    _key("room", Text),
    _key("game", Integer),
    _key("position", Integer),
    _required("id", Text),
    _required("person", Text),
    _required("name", Text),
    _required("pig", Integer),
    _required("bot", Boolean),
    Column("place", Integer),
    _required("won", Boolean),
    _required("points", Integer),
    _required("letters", Text),
    _required("first_signals", Integer),
    Column("best_reaction_ms", Integer),
    Column("ahead_on", Text),
    _required("removed", Boolean),
    _required("coat", Integer, server_default="0"),
    Column("team", Integer),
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
