"""Rooms, players and results."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("epoch", sa.Integer(), nullable=False),
        sa.Column("used_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("phase", sa.Text(), nullable=False),
        sa.Column("paused", sa.Text(), nullable=True),
        sa.Column("game", sa.Integer(), nullable=False),
        sa.Column("locked", sa.Boolean(), nullable=False),
        sa.Column("ever_seated", sa.Integer(), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.Column("passing", sa.Text(), nullable=False),
        sa.Column("deck", sa.Text(), nullable=False),
        sa.Column("keep_passing", sa.Boolean(), nullable=False),
        sa.Column("false_grab", sa.Text(), nullable=False),
        sa.Column("pace_s", sa.Double(), nullable=False),
        sa.Column("ending", sa.Text(), nullable=False),
        sa.Column("race", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("code", name=op.f("pk_rooms")),
    )
    op.create_table(
        "guests",
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("seniority", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["room"], ["rooms.code"], name=op.f("fk_guests_rooms"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("room", "token_hash", name=op.f("pk_guests")),
    )
    op.create_table(
        "players",
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("pig", sa.Integer(), nullable=False),
        sa.Column("seniority", sa.Integer(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=True),
        sa.Column("level", sa.Text(), nullable=True),
        sa.Column("helped", sa.Boolean(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("lives", sa.Integer(), nullable=False),
        sa.Column("letters", sa.Text(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.Column("gone", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["room"], ["rooms.code"], name=op.f("fk_players_rooms"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("room", "id", name=op.f("pk_players")),
    )
    op.create_table(
        "rounds",
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("deal", sa.Text(), nullable=False),
        sa.Column("game", sa.Integer(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("loser", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("out", sa.Boolean(), nullable=False),
        sa.Column("first", sa.Text(), nullable=True),
        sa.Column("four", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["room"], ["rooms.code"], name=op.f("fk_rounds_rooms"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("room", "deal", name=op.f("pk_rounds")),
    )
    op.create_table(
        "entries",
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("deal", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("counted_ms", sa.Integer(), nullable=True),
        sa.Column("arrival", sa.Integer(), nullable=True),
        sa.Column("helped", sa.Boolean(), nullable=False),
        sa.Column("false_grabs", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["room", "deal"],
            ["rounds.room", "rounds.deal"],
            name=op.f("fk_entries_rounds"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("room", "deal", "player", name=op.f("pk_entries")),
    )
