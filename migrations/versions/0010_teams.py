"""People are in teams, a round says who counted for which, and a game keeps the teams' places."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    for table in ("players", "guests", "places"):
        op.add_column(table, sa.Column("team", sa.Integer(), nullable=True))
    for table in ("rounds", "games"):
        op.add_column(table, sa.Column("teams", sa.JSON(), server_default="[]", nullable=False))
