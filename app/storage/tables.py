"""The models' tables, for queries. SQLAlchemy runs these with less work than it does the models."""

from sqlalchemy import ARRAY, ColumnElement, Text, any_, bindparam

from app.storage.models import Base

ROOMS = Base.metadata.tables["rooms"]
PEOPLE = Base.metadata.tables["people"]
HEAT_TABLES = Base.metadata.tables["heat_tables"]
ROUNDS = Base.metadata.tables["rounds"]
ENTRIES = Base.metadata.tables["entries"]
GAMES = Base.metadata.tables["games"]
PLACES = Base.metadata.tables["places"]


def among(column: ColumnElement[str], dialect: str) -> ColumnElement[bool]:
    """Tests whether the column is in the list that the query is given as `codes`."""
    if dialect == "sqlite":
        return column.in_(bindparam("codes", expanding=True))
    # As an array the list is one parameter, so the statement is the same however long the list is.
    return column == any_(bindparam("codes", type_=ARRAY(Text)))
