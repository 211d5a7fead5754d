"""A pig has a coat as well as an outfit."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for table in ("players", "places"):
        op.add_column(table, sa.Column("coat", sa.Integer(), server_default="0", nullable=False))
