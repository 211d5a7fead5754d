"""Players and guests become one table of people, and a room stores its owner.

A person's lasting id is the one that the room's results already know them by.
"""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

Row = sa.Row[*tuple[Any, ...]]
Person = dict[str, Any]

ROOMS_AT_ONCE = 200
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
    codes = sorted(db.scalars(sa.select(metadata.tables["rooms"].c.code)))
    for start in range(0, len(codes), ROOMS_AT_ONCE):
        upgrade_rooms(db, metadata, codes[start : start + ROOMS_AT_ONCE])
    op.drop_table("players")
    op.drop_table("guests")
    op.drop_column("rooms", "organiser_hash")
    op.drop_column("rooms", "organiser_link")


def upgrade_rooms(db: sa.Connection, metadata: sa.MetaData, codes: list[str]) -> None:
    tables, rooms = metadata.tables, metadata.tables["rooms"]
    stored: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for name in ("players", "guests"):
        query = sa.select(tables[name]).where(tables[name].c.room.in_(codes))
        for row in db.execute(query.order_by("position")):
            stored[name, row.room].append(row)
    changes, people = [], []
    for row in db.execute(sa.select(rooms).where(rooms.c.code.in_(codes))).all():
        room = Room(db, metadata, row)
        changed = room.upgrade(stored["players", row.code], stored["guests", row.code])
        changes.append(changed | {"this_room": row.code})
        people += [person | {"room": row.code} for person in room.people.values()]
    db.execute(sa.update(rooms).where(rooms.c.code == sa.bindparam("this_room")), changes)
    if people:
        db.execute(sa.insert(tables["people"]), people)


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
        theirs = sa.update(self.tables[table]).filter_by(room=self.row.code, **where)
        self.db.execute(theirs.values(values))

    def upgrade(self, players: list[Row], guests: list[Row]) -> dict[str, Any]:
        """Fills in `people`, and returns what changes in the room's own row."""
        seated = {it.id: it for it in sorted(players, key=lambda it: it.seniority) if not it.gone}
        departed = {(it.id, it.first_id): it for it in players if it.gone}
        owners = []
        for player in seated.values():
            person = self.add_player(player)
            if player.token_hash:
                owners.append((player.seniority, person))
        for guest in guests:
            known = self.add_guest(
                guest, departed.get((guest.id, guest.first_id)), len(players) + 1
            )
            if known and guest.kind == "owed" and guest.id not in seated:
                owners.append((guest.seniority, known))
        for player in departed.values():
            if player.id not in self.new_ids:
                self.add_departed(player, seated)
        owner = self.add_organiser() or min(owners, default=(0, self.first_to_sit()))[1]
        return {
            "owner": owner,
            "ever_seated": self.ever_seated,
            "paused_by": self.lasting(self.row.paused_by),
            "bookmark": self.rename_ids(),
        }

    def add(self, *wanted: str, **fields: Any) -> str:
        """Gives them the first id that is free, since two people may have come to share one."""
        while not (free := [it for it in wanted if it not in self.people]):
            self.ever_seated += 1
            wanted = (f"p{self.ever_seated}",)
        self.people[free[0]] = NOBODY | fields | {"id": free[0]}
        return free[0]

    def add_player(self, it: Row) -> str:
        fields = {
            name: getattr(it, name) for name in (*CARRIED_OVER, "name", "pig", "coat", "level")
        }
        fields |= {"token": it.token_hash or "", "since": it.seniority or 1}
        fields |= {"status": "left"} if it.gone else {"status": "seated", "seat": it.position + 1}
        self.new_ids[it.id] = self.add(it.first_id or it.id, it.id, **fields)
        return self.new_ids[it.id]

    def add_departed(self, it: Row, seated: dict[str, Row]) -> None:
        """They may be back under a later id. Two who are both in the game are never one person."""
        key, bookmark = it.first_id or it.id, self.row.bookmark
        waiting = set() if bookmark["heat"] else seated.keys() - bookmark["standings"]
        taken = {new for old, new in self.new_ids.items() if old not in waiting}
        namesakes = [key, *(self.new_ids[old] for old in seated if seated[old].first_id == key)]
        free = [person for person in namesakes if person in self.people and person not in taken]
        if free:
            self.new_ids[it.id] = free[0]
        else:
            self.add_player(it)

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
        person = self.add(it.first_id or it.id or lent, **fields)
        if in_the_game:
            self.new_ids[it.id] = person
        return person

    def add_organiser(self) -> str | None:
        token, link = self.row.organiser_hash, self.row.organiser_link
        return self.add("p0", token=token, link=link, status="organiser") if token else None

    def first_to_sit(self) -> str | None:
        """If everyone has left, the room goes to whoever of them came first."""
        left = [it for it in self.people.values() if it["token"] and it["status"] == "left"]
        ids = [it["id"] for it in left if it["since"]]
        return min(ids, key=lambda id: (len(id), id), default=None)

    def lasting(self, player: str) -> str:
        return self.new_ids.get(player, player)

    def rename_ids(self) -> dict[str, Any]:
        """Has the current game name its players by their lasting ids, and returns its bookmark."""
        bookmark: dict[str, Any] = self.row.bookmark
        changed = {old for old, new in self.new_ids.items() if old != new}
        if bookmark["phase"] == "lobby" or not changed:
            return bookmark
        if bookmark["phase"] != "over":
            self.rename_in_rounds(changed)
        elif any(place.id in changed for place in self.read("places", game=self.row.game)):
            # A kept game stays as it is, so a podium that names anyone by a later id is put away.
            return {"phase": "lobby", "standings": {}, "heat": 0, "tables": [], "twists": []}
        lasting = self.lasting
        return bookmark | {
            "standings": {lasting(player): it for player, it in bookmark["standings"].items()},
            "tables": [[list(map(lasting, ids)), played] for ids, played in bookmark["tables"]],
        }

    def rename_in_rounds(self, changed: set[str]) -> None:
        lasting = self.lasting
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
