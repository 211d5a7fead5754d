"""A game has one ending, and a room keeps its place in a game in one column.

A party that is in its final ends on its points. A game that was left on its podium before results
were kept joins them. The application's own code will change, so the sums are done here.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import count
from math import inf
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

HELP_MS, QUICKEST_MS, ROUNDS_PER_HEAT = 500, 100, 3
IN_THE_LOBBY: dict[str, Any] = {
    "phase": "lobby",
    "standings": {},
    "heat": 0,
    "tables": [],
    "twists": [],
}

Row = sa.Row[*tuple[Any, ...]]
Rounds = dict[str, tuple[Row, list[Row]]]  # This has each round and its entries, by deal.


def upgrade() -> None:
    op.add_column("rooms", sa.Column("bookmark", sa.JSON(), server_default="{}", nullable=False))
    for name in ("players", "guests"):
        hidden: sa.Column[bool] = sa.Column(
            "hidden", sa.Boolean(), server_default=sa.false(), nullable=False
        )
        op.add_column(name, hidden)
    # Until format 0004 only the count was kept.
    op.execute(
        f"UPDATE entries SET reaction_ms = counted_ms + CASE WHEN helped THEN {HELP_MS} ELSE 0 END "
        "WHERE reaction_ms IS NULL AND counted_ms > 0"
    )
    db, metadata = op.get_bind(), sa.MetaData()
    metadata.reflect(
        db, only=["rooms", "players", "guests", "rounds", "entries", "games", "places"]
    )
    for room in db.execute(sa.select(metadata.tables["rooms"])).all():
        Room(db, metadata, room).upgrade()
    # SQLite cannot rebuild a table on which an operator has a view, so these are dropped in place.
    for name in ("phase", "progress"):
        op.drop_column("rooms", name)
    for name in ("status", "lives", "letters", "won"):
        op.drop_column("players", name)


class Room:
    def __init__(self, db: sa.Connection, metadata: sa.MetaData, row: Row) -> None:
        self.db, self.tables, self.row = db, metadata.tables, row
        self.progress = row.progress or {}
        self.players = sorted(self.read("players"), key=lambda it: it.position)

    def read(self, table: str, **where: Any) -> Sequence[Row]:
        query = sa.select(self.tables[table]).filter_by(room=self.row.code, **where)
        return self.db.execute(query).all()

    def change(self, table: str, values: dict[str, Any], **where: Any) -> None:
        where["code" if table == "rooms" else "room"] = self.row.code
        self.db.execute(sa.update(self.tables[table]).filter_by(**where).values(values))

    def upgrade(self) -> None:
        self.tell_twins_apart()
        bookmark, progress = self.bookmark(), self.progress
        changes: dict[str, Any] = {
            "settings": {k: v for k, v in self.row.settings.items() if k != "finale"}
        }
        in_a_final = progress.get("heat", 0) > progress.get("heats", 0)
        if bookmark["phase"] == "over" or in_a_final:
            if not self.read("games", game=self.row.game):
                self.keep_the_game(ended=bookmark["phase"] == "over")
            won = self.read("places", game=self.row.game, won=True)
            bookmark = bookmark | {"phase": "over", "tables": []} if won else IN_THE_LOBBY
            changes |= {"paused": None, "paused_by": None}
        self.change("rooms", changes | {"bookmark": bookmark})

    def tell_twins_apart(self) -> None:
        """Until format 0009 there were no coats."""
        seated = [player for player in self.players if not player.gone]
        worn, seen = {(player.pig, player.coat) for player in seated}, set()
        if len(worn) == len(seated):
            return
        for player in seated:
            if (player.pig, player.coat) in seen:
                coat = next(coat for coat in count() if (player.pig, coat) not in worn)
                worn.add((player.pig, coat))
                self.change("players", {"coat": coat}, id=player.id)
            seen.add((player.pig, player.coat))
        self.players = sorted(self.read("players"), key=lambda it: it.position)

    def bookmark(self) -> dict[str, Any]:
        stored = IN_THE_LOBBY | {"phase": self.row.phase}
        if progress := self.progress:
            heat = min(progress["heat"], progress["heats"])
            kept = {name: progress.get(name, []) for name in ("tables", "twists")}
            return stored | kept | {"heat": heat}
        standings = {
            it.id: ["playing" if it.won else it.status, it.lives, it.letters, not _put_out(it), 0]
            for it in self.players
            if it.status != "waiting"
        }
        return stored | {"standings": standings}

    def keep_the_game(self, *, ended: bool) -> None:
        """A game that had ended keeps its winners. Any other is won on points."""
        rounds = self.rounds(inf if ended else self.progress["heats"] * ROUNDS_PER_HEAT)
        entries = [entry for _, its in rounds.values() for entry in its]
        removed = {it.first_id or it.id for it in self.read("guests", kind="removed")}
        played = {entry.player for entry in entries}
        people = [it for it in self.players if it.id in played or (ended and it.won)]
        if not any(it.won if ended else True for it in people):
            return
        points: Counter[str] = Counter()
        for entry in entries:
            points[entry.player] += entry.points
        firsts = Counter(race.first for race, _ in rounds.values())
        lasted = {
            entry.player: race.round - (race.out and race.loser == entry.player) / 2
            for race, its in rounds.values()
            for entry in its
            if not any(it.points for it in its)
        }

        def merit(it: Row) -> tuple[float, ...]:
            if ended and it.won:
                return (0,)
            if it.id in lasted:
                still_in = it.status == "playing"
                return (1, -it.lives) if still_in else (2, -lasted[it.id])
            return 3, bool(it.level and not ended), -points[it.id], -firsts[it.id]

        def has_a_place(it: Row) -> bool:
            sent_away = (it.first_id or it.id) in removed or (it.gone and it.level)
            barred = it.id in self.progress.get("unranked", ()) or (ended and _put_out(it))
            return bool(ended and it.won) or not (sent_away or barred)

        merits = {it.id: merit(it) for it in people if has_a_place(it)}
        places = _in_order(merits)
        best = dict(sorted(_reactions(entries), key=lambda reaction: -reaction[1]))
        teams = _teams(self.row.settings.get("teams", []), rounds)
        key = {"room": self.row.code, "game": self.row.game}
        rows: list[dict[str, Any]] = [
            key
            | {name: getattr(it, name) for name in ("id", "name", "pig", "coat")}
            | {"position": position, "person": it.first_id or it.id, "bot": bool(it.level)}
            | {"place": places.get(it.id), "won": places.get(it.id) == 1, "points": points[it.id]}
            | {"letters": it.letters if ended else "", "team": it.team if teams else None}
            | {"first_signals": firsts[it.id], "best_reaction_ms": best.get(it.id)}
            | {"removed": (it.first_id or it.id) in removed}
            for position, it in enumerate(sorted(people, key=lambda it: places.get(it.id, inf)))
        ]
        game = {
            "finished_at": self.row.used_at,
            "format": "party" if self.progress else "knockout",
            "awards": _awards(rounds, {row["id"] for row in rows if not row["removed"]}),
            "teams": teams,
        }
        self.db.execute(sa.insert(self.tables["games"]), key | game)
        self.db.execute(sa.insert(self.tables["places"]), rows)
        if not ended:
            self.credit({row["person"] for row in rows if row["won"]})

    def rounds(self, last: float) -> Rounds:
        played = sorted(self.read("rounds", game=self.row.game), key=lambda it: it.round)
        rounds: Rounds = {race.deal: (race, []) for race in played if race.round <= last}
        for entry in sorted(self.read("entries"), key=lambda it: it.position):
            if entry.deal in rounds:
                rounds[entry.deal][1].append(entry)
        return rounds

    def credit(self, winners: set[str]) -> None:
        for table, key in (("players", "id"), ("guests", "token_hash")):
            for it in self.read(table):
                if (it.first_id or it.id) in winners:
                    self.change(table, {"wins": it.wins + 1}, **{key: getattr(it, key)})


def _put_out(player: Row) -> bool:
    return bool(player.status == "out" and player.lives and not (player.gone or player.won))


def _in_order(merits: dict[Any, Any]) -> dict[Any, int]:
    best_first = sorted(merits.values())
    return {it: best_first.index(merits[it]) + 1 for it in sorted(merits, key=merits.__getitem__)}


def _reactions(entries: Iterable[Row]) -> list[tuple[str, int]]:
    return [(it.player, it.reaction_ms) for it in entries if (it.reaction_ms or 0) >= QUICKEST_MS]


def _teams(names: list[str], rounds: Rounds) -> list[list[Any]]:
    scored: dict[tuple[int, int], list[int]] = defaultdict(list)
    for race, entries in rounds.values():
        points = {entry.player: entry.points for entry in entries}
        for player, team in race.teams:
            scored[team, race.round].append(points.get(player, 0))
    totals: dict[int, Fraction] = defaultdict(Fraction)
    for (team, _), its in sorted(scored.items()):
        totals[team] += Fraction(sum(its), len(its))
    shown = {team: float(round(total, 1)) for team, total in totals.items()}
    places = _in_order({team: -points for team, points in shown.items()})
    return [[team, names[team], place, shown[team]] for team, place in places.items()]


def _awards(rounds: Rounds, among: set[str]) -> list[list[Any]]:
    hands, fours, escapes = [], [], []
    fooled: Counter[str] = Counter()
    bluffed: Counter[str] = Counter()
    for race, entries in rounds.values():
        fooled += Counter({entry.player: entry.false_grabs for entry in entries})
        bluffed.update(by for _, by in race.fooled if by)
        hands += (reactions := _reactions(entries))
        if unseen_ms := min((ms for _, ms in reactions), default=race.race_ms):
            fours.append((race.first, unseen_ms))
        if race.reason == "slowest":
            counts = {
                it.player: it.counted_ms
                or (it.reaction_ms or 0) - HELP_MS * it.helped - it.head_start_ms
                for it in entries
                if it.player != race.first
            }
            highest = counts.pop(race.loser)
            escapes += [(player, highest - ms) for player, ms in counts.items()]
    contests = {
        "fastest_hand": (min, hands),
        "sneakiest_four": (max, fours),
        "narrowest_escape": (min, escapes),
        "most_fooled": (max, list(fooled.items())),
        "best_bluff": (max, list(bluffed.items())),
    }
    return [
        [award, *best(rivals, key=lambda rival: rival[1])]
        for award, (best, everyone) in contests.items()
        if (rivals := [rival for rival in everyone if rival[0] in among])
    ]
