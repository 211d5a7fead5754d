"""A heat's tables leave the room's bookmark, and each has a row of its own."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    heat_tables = op.create_table(
        "heat_tables",
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("members", sa.JSON(), nullable=False),
        sa.Column("played", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["room"], ["rooms.code"], name=op.f("fk_heat_tables_rooms"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("room", "number", name=op.f("pk_heat_tables")),
    )
    db, rooms = op.get_bind(), sa.table("rooms", sa.column("code"), sa.column("bookmark", sa.JSON))
    in_a_heat = [room for room in db.execute(sa.select(rooms)) if room.bookmark.get("tables")]
    for code, bookmark in in_a_heat:
        rows = [
            {"room": code, "number": number, "members": members, "played": played}
            for number, (members, played) in enumerate(bookmark.pop("tables"), 1)
        ]
        db.execute(sa.insert(heat_tables), rows)
        db.execute(sa.update(rooms).filter_by(code=code).values(bookmark=bookmark))
