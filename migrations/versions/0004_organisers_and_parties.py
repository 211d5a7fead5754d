"""Rooms gain an organiser, a stored line, names that stay, and a party's progress and points."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

COLUMNS: dict[str, list[sa.Column[Any]]] = {
    "rooms": [
        sa.Column("organiser_hash", sa.Text()),
        sa.Column("language", sa.Text(), nullable=False, server_default="en"),
        sa.Column("paused_by", sa.Text()),
        sa.Column("progress", sa.JSON()),
    ],
    "players": [sa.Column("named_by", sa.Text())],
    "guests": [
        sa.Column("id", sa.Text()),
        sa.Column("name", sa.Text()),
        sa.Column("pig", sa.Integer()),
        sa.Column("named_by", sa.Text()),
        sa.Column("wins", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("in_line", sa.Boolean(), nullable=False, server_default=sa.false()),
    ],
    "rounds": [
        sa.Column("fooled", sa.JSON(), nullable=False, server_default="[]"),
        sa.Column("race_ms", sa.Integer()),
    ],
    "entries": [
        sa.Column("reaction_ms", sa.Integer()),
        sa.Column("head_start_ms", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("points", sa.Integer(), nullable=False, server_default="0"),
    ],
}


def upgrade() -> None:
    for table, columns in COLUMNS.items():
        for column in columns:
            op.add_column(table, column)
