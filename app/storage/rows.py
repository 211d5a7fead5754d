"""A room's record as rows, and back. A field is stored in the column of the same name."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Any, TypeVar

from sqlalchemy import RowMapping

from app.game.awards import Award
from app.game.outcome import Outcome, Place, TeamPlace
from app.game.result import Entry, Fooled, Result
from app.game.score import Standing
from app.game.settings import Settings
from app.game.twists import from_description
from app.room.people.person import Person
from app.room.saving.record import Bookmark, Record, TableProgress

T = TypeVar("T")
Row = dict[str, Any]

_ROOM = ["paused", "game", "locked", "ever_seated", "owner", "language", "paused_by"]
_ROOM += ["dealt_by_owner"]


def row_of(source: object, without: str = "") -> Row:
    return {name: getattr(source, name) for name in type(source).__annotations__ if name != without}


def room_row(record: Record, now: datetime) -> Row:
    bookmark = {name: getattr(record.bookmark, name) for name in ("phase", "standings", "heat")}
    bookmark["twists"] = [twist.describe() for twist in record.bookmark.twists]
    row = {name: getattr(record, name) for name in _ROOM}
    row |= {"settings": asdict(record.settings), "bookmark": bookmark}
    return row | times(record.unattended_ms, now, asleep=record.asleep)


def times(unattended_ms: float, now: datetime, *, asleep: bool = False) -> Row:
    """A room that is asleep is not being used."""
    attended = {"attended_at": now - timedelta(milliseconds=unattended_ms)}
    return attended if asleep else attended | {"used_at": now}


def outcome(game: RowMapping, place_rows: Iterable[RowMapping]) -> Outcome:
    places = tuple(_build(Place, row) for row in place_rows)
    awards = tuple(Award(*award) for award in game["awards"])
    teams = tuple(TeamPlace(*team) for team in game["teams"])
    return _build(Outcome, game, places=places, awards=awards, teams=teams)


def record(now: datetime, found: Mapping[str, list[RowMapping]]) -> Record:
    (room,) = found["room"]
    winners: dict[int, tuple[str, ...]] = {}
    for row in found["winners"]:
        winners[row["game"]] = (*winners.get(row["game"], ()), row["person"])
    by_deal = defaultdict(list)
    for row in found["entries"]:
        by_deal[row["deal"]].append(_build(Entry, row))
    return Record(
        code=room["code"],
        settings=Settings().changed(room["settings"]),
        people=tuple(_build(Person, row) for row in found["people"]),
        unattended_ms=max(0, (now - room["attended_at"]).total_seconds() * 1000),
        results=tuple(_result(row, by_deal[row["deal"]]) for row in found["rounds"]),
        bookmark=_bookmark(room["bookmark"], found["tables"]),
        winners=winners,
        outcome=outcome(found["podium"][0], found["places"]) if found["podium"] else None,
        **{name: room[name] for name in _ROOM},
    )


def _result(row: RowMapping, entries: Iterable[Entry]) -> Result:
    fooled = tuple(Fooled(*grab) for grab in row["fooled"])
    teams = tuple((player, team) for player, team in row["teams"])
    return _build(Result, row, entries=tuple(entries), fooled=fooled, teams=teams)


def _bookmark(stored: Row, tables: Iterable[RowMapping]) -> Bookmark:
    return Bookmark(
        stored["phase"],
        {player: Standing(*it) for player, it in stored["standings"].items()},
        stored["heat"],
        tuple(TableProgress(tuple(row["members"]), row["played"]) for row in tables),
        tuple(map(from_description, stored["twists"])),
    )


def _build(kind: type[T], row: RowMapping, **given: object) -> T:
    return kind(**{name: row[name] for name in kind.__annotations__ if name not in given}, **given)
