"""A round's entries say who took part, since missing the race then earns a head start."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "entries", sa.Column("took_part", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
