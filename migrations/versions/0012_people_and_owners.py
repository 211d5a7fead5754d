"""Players and guests become one table of people, and a room stores its owner.

A person's lasting id is the one that the room's results already know them by.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

Row = sa.Row[*tuple[Any, ...]]
Person = dict[str, Any]

CARRIED_OVER = ("link", "named_by", "typed_name", "hidden", "team", "helped", "wins")
NOBODY: Person = dict.fromkeys(("seat", "line", "named_by", "typed_name", "team", "level"))
NOBODY |= {"token": "", "link": "", "name": "", "since": 0, "pig": -1, "coat": 0, "wins": 0}
NOBODY |= {"hidden": False, "helped": False}


def upgrade() -> None:
    op.create_table(
        "people",
        *(sa.Column(it, sa.Text(), nullable=False) for it in ("room", "id", "token", "link")),
        *(sa.Column(it, sa.Text(), nullable=False) for it in ("status", "name")),
        *(sa.Column(it, sa.Text()) for it in ("named_by", "typed_name", "level")),
        *(sa.Column(it, sa.Integer(), nullable=False) for it in ("since", "pig", "coat", "wins")),
        *(sa.Column(it, sa.Integer()) for it in ("seat", "line", "team")),
        *(sa.Column(it, sa.Boolean(), nullable=False) for it in ("hidden", "helped")),
        sa.ForeignKeyConstraint(
            ["room"], ["rooms.code"], name=op.f("fk_people_rooms"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("room", "id", name=op.f("pk_people")),
    )
    op.add_column("rooms", sa.Column("owner", sa.Text()))
    op.add_column("rooms", sa.Column("attended_at", sa.DateTime(timezone=True)))
    for table in ("rooms", "games"):
        op.add_column(
            table,
            sa.Column("dealt_by_owner", sa.Boolean(), server_default=sa.true(), nullable=False),
        )
    op.execute("UPDATE rooms SET attended_at = used_at")
    db, metadata = op.get_bind(), sa.MetaData()
    metadata.reflect(db, only=["people", "players", "guests", "rounds", "entries", "places"])
    for room in db.execute(sa.select(metadata.tables["rooms"])).all():
        Room(db, metadata, room).upgrade()
    op.drop_table("players")
    op.drop_table("guests")
    op.drop_column("rooms", "organiser_hash")
    op.drop_column("rooms", "organiser_link")


class Room:
    def __init__(self, db: sa.Connection, metadata: sa.MetaData, row: Row) -> None:
        self.db, self.tables, self.row = db, metadata.tables, row
        self.ever_seated = row.ever_seated
        self.people: dict[str, Person] = {}
        self.new_ids: dict[str, str] = {}  # The current game names some people by a later id.

    def read(self, table: str, **where: Any) -> Sequence[Row]:
        query = sa.select(self.tables[table]).filter_by(room=self.row.code, **where)
        return self.db.execute(query).all()

    def change(self, table: str, values: dict[str, Any], **where: Any) -> None:
        where["code" if table == "rooms" else "room"] = self.row.code
        self.db.execute(sa.update(self.tables[table]).filter_by(**where).values(values))

    def upgrade(self) -> None:
        players = sorted(self.read("players"), key=lambda it: (it.gone, it.seniority))
        guests = sorted(self.read("guests"), key=lambda it: it.position)
        owners = [
            (player.seniority, self.add_player(player))
            for player in players
            if not player.gone and player.token_hash
        ]
        seated = {player.id for player in players if not player.gone}
        departed = {player.id: player for player in players if player.gone}
        for guest in guests:
            person = self.add_guest(guest, departed.get(guest.id), len(players) + 1)
            if person and guest.kind == "owed" and guest.id not in seated:
                owners.append((guest.seniority, person))
        for player in players:
            if player.gone or not player.token_hash:
                self.add_player(player)
        owner = self.add_organiser() or min(owners, default=(0, self.first_to_sit()))[1]
        if self.people:
            rows = [person | {"room": self.row.code} for person in self.people.values()]
            self.db.execute(sa.insert(self.tables["people"]), rows)
        changes = {"owner": owner, "ever_seated": self.ever_seated, "bookmark": self.rename_ids()}
        self.change("rooms", changes)

    def add(self, wanted: str | None, **fields: Any) -> str:
        """Two people who had come to share an id are told apart."""
        if not wanted or wanted in self.people:
            self.ever_seated += 1
            wanted = f"p{self.ever_seated}"
        self.people[wanted] = NOBODY | fields | {"id": wanted}
        return wanted

    def add_player(self, it: Row) -> str:
        key = it.first_id or it.id
        if it.gone and key in self.people:  # They are known already, with their token.
            self.new_ids[it.id] = key
            return str(key)
        fields = {
            name: getattr(it, name) for name in (*CARRIED_OVER, "name", "pig", "coat", "level")
        }
        fields |= {"token": it.token_hash or "", "since": it.seniority or 1}
        fields |= {"status": "left"} if it.gone else {"status": "seated", "seat": it.position + 1}
        self.new_ids[it.id] = self.add(key, **fields)
        return self.new_ids[it.id]

    def add_guest(self, it: Row, in_the_game: Row | None, last_seat: int) -> str | None:
        if it.token_hash in (self.row.organiser_hash, *(p["token"] for p in self.people.values())):
            return None
        fields = {name: getattr(it, name) for name in CARRIED_OVER} | {
            "token": it.token_hash,
            "status": it.kind if it.kind in ("watching", "removed") else "left",
            "since": it.seniority or (self.row.ever_seated if it.id else 0),
            "line": it.position if it.in_line else None,
            "name": it.name or "",
            "pig": -1 if it.pig is None else it.pig,
            "coat": in_the_game.coat if in_the_game else 0,
        }
        if it.kind in ("removed", "let_back", "owed") and it.id and it.name:
            fields["seat"] = in_the_game.position + 1 if in_the_game else last_seat
        lent = "g" + sha256(f"{self.row.code} {it.token_hash}".encode()).hexdigest()[:10]
        return self.add(it.first_id or it.id or lent, **fields)

    def add_organiser(self) -> str | None:
        token, link = self.row.organiser_hash, self.row.organiser_link
        return self.add("p0", token=token, link=link, status="organiser") if token else None

    def first_to_sit(self) -> str | None:
        """If everyone has left, the room goes to whoever of them came first."""
        left = [it for it in self.people.values() if it["token"] and it["status"] == "left"]
        ids = [it["id"] for it in left if it["since"]]
        return min(ids, key=lambda id: (len(id), id), default=None)

    def rename_ids(self) -> dict[str, Any]:
        """Has the current game name its players by their lasting ids, and returns its bookmark."""
        bookmark: dict[str, Any] = self.row.bookmark
        changed = {old: new for old, new in self.new_ids.items() if old != new}
        if bookmark["phase"] == "over":
            # A kept game stays as it is, so a podium that names anyone by a later id is put away.
            on_show = {place.id for place in self.read("places", game=self.row.game)}
            in_the_lobby = {"phase": "lobby", "standings": {}, "heat": 0}
            return bookmark | in_the_lobby if on_show & changed.keys() else bookmark
        if bookmark["phase"] == "lobby" or not changed:
            return bookmark

        def lasting(player: str) -> str:
            return changed.get(player, player)

        for race in self.read("rounds", game=self.row.game):
            names = {
                "loser": lasting(race.loser),
                "first": lasting(race.first),
                "fooled": [list(map(lasting, grab)) for grab in race.fooled],
                "teams": [[lasting(player), team] for player, team in race.teams],
            }
            self.change("rounds", names, deal=race.deal)
            for entry in self.read("entries", deal=race.deal):
                if entry.player in changed:
                    new = {"player": lasting(entry.player)}
                    self.change("entries", new, deal=race.deal, player=entry.player)
        self.change("rooms", {"paused_by": lasting(self.row.paused_by)})
        return bookmark | {
            "standings": {lasting(player): it for player, it in bookmark["standings"].items()},
            "tables": [[list(map(lasting, ids)), played] for ids, played in bookmark["tables"]],
        }
