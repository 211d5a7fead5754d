"""A room's record as rows, and back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import fields
from typing import Any

from sqlalchemy import RowMapping

from app.game.result import Entry, Result
from app.game.settings import Settings
from app.room.door import Guest
from app.room.record import Player, Record

Row = dict[str, Any]
People = Sequence[Player | Guest]

_SETTINGS = [field.name for field in fields(Settings)]
_ROOM = ["phase", "paused", "game", "locked", "ever_seated"]
_ROUND = [field.name for field in fields(Result) if field.name != "entries"]
_ENTRY = [field.name for field in fields(Entry)]


def room_row(record: Record) -> Row:
    return _take(record, _ROOM) | _take(record.settings, _SETTINGS)


def changed_people(code: str, people: People, earlier: People) -> list[Row]:
    return [
        {"room": code, "position": position}
        | {_column(name): value for name, value in person._asdict().items()}
        for position, person in enumerate(people)
        if person not in earlier[position : position + 1]
    ]


def round_rows(code: str, results: Iterable[Result]) -> list[Row]:
    return [{"room": code} | _take(result, _ROUND) for result in results]


def entry_rows(code: str, results: Iterable[Result]) -> list[Row]:
    return [
        {"room": code, "deal": result.deal, "position": position} | _take(entry, _ENTRY)
        for result in results
        for position, entry in enumerate(result.entries)
    ]


def record(
    room: RowMapping,
    players: Iterable[RowMapping],
    guests: Iterable[RowMapping],
    rounds: Iterable[RowMapping],
    entries: Iterable[RowMapping],
) -> Record:
    by_deal = defaultdict(list)
    for row in entries:
        by_deal[row["deal"]].append(Entry(**_pick(row, _ENTRY)))
    settings = _pick(room, _SETTINGS)
    if settings["pace_s"] == int(settings["pace_s"]):
        settings["pace_s"] = int(settings["pace_s"])
    return Record(
        code=room["code"],
        settings=Settings(**settings),
        players=tuple(Player(**_pick(row, Player._fields)) for row in players),
        guests=tuple(Guest(**_pick(row, Guest._fields)) for row in guests),
        results=tuple(
            Result(**_pick(row, _ROUND), entries=tuple(by_deal[row["deal"]])) for row in rounds
        ),
        **_pick(room, _ROOM),
    )


def _column(name: str) -> str:
    return "token_hash" if name == "token" else name


def _take(source: object, names: Iterable[str]) -> Row:
    return {name: getattr(source, name) for name in names}


def _pick(row: RowMapping, names: Iterable[str]) -> Row:
    return {name: row[_column(name)] for name in names}
