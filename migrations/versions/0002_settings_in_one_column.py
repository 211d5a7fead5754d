"""A room's settings become one JSON column, so that a new setting needs no migration."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

SETTINGS = (
    *("variant", "word", "passing", "deck", "keep_passing"),
    *("false_grab", "pace_s", "ending", "race"),
)


def upgrade() -> None:
    values = {name: name for name in SETTINGS}
    function = "json_build_object"
    if op.get_bind().dialect.name == "sqlite":
        function = "json_object"
        # SQLite keeps a boolean as 0 or 1.
        values["keep_passing"] = "json(CASE WHEN keep_passing THEN 'true' ELSE 'false' END)"
    pairs = ", ".join(f"'{name}', {value}" for name, value in values.items())
    op.add_column("rooms", sa.Column("settings", sa.JSON()))
    op.execute(f"UPDATE rooms SET settings = {function}({pairs})")
    with op.batch_alter_table("rooms") as rooms:
        rooms.alter_column("settings", nullable=False)
        for name in SETTINGS:
            rooms.drop_column(name)
    op.create_index(op.f("ix_rooms_used_at"), "rooms", ["used_at"])
