"""Rounds get an index by game, so that loading a room does not read all that it ever played."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_index("ix_rounds_room_game", "rounds", ["room", "game"])
