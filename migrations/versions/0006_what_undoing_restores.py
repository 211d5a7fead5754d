"""People keep the name that they typed while one is given to them, and their help while in line."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("players", sa.Column("typed_name", sa.Text(), nullable=True))
    op.add_column("guests", sa.Column("typed_name", sa.Text(), nullable=True))
    op.add_column(
        "guests", sa.Column("helped", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
