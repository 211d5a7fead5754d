"""Finished games are kept, and people and organisers can have a private link."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

NEW_TEXTS = [
    ("rooms", "organiser_link"),
    ("players", "first_id"),
    ("players", "link"),
    ("guests", "first_id"),
    ("guests", "link"),
]


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("game", sa.Integer(), nullable=False),
        sa.Column("finished_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("format", sa.Text(), nullable=False),
        sa.Column("finished_after", sa.Integer(), nullable=True),
        sa.Column("awards", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["room"], ["rooms.code"], name=op.f("fk_games_rooms"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("room", "game", name=op.f("pk_games")),
    )
    op.create_table(
        "places",
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("game", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("pig", sa.Integer(), nullable=False),
        sa.Column("bot", sa.Boolean(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=True),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("letters", sa.Text(), nullable=False),
        sa.Column("first_signals", sa.Integer(), nullable=False),
        sa.Column("best_reaction_ms", sa.Integer(), nullable=True),
        sa.Column("ahead_on", sa.Text(), nullable=True),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["room", "game"],
            ["games.room", "games.game"],
            name=op.f("fk_places_games"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("room", "game", "position", name=op.f("pk_places")),
    )
    op.create_index("ix_places_room_won", "places", ["room", "won"])
    for table, column in NEW_TEXTS:
        op.add_column(table, sa.Column(column, sa.Text(), server_default="", nullable=False))
