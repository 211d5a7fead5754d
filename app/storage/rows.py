"""A room's record as rows, and back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields
from typing import Any

from sqlalchemy import RowMapping

from app.game.result import Entry, Fooled, Result
from app.game.settings import Settings
from app.room.people.admission import Guest
from app.room.saving.record import Player, Progress, Record, TableProgress

Row = dict[str, Any]
People = Sequence[Player | Guest]

_ROOM = ["phase", "paused", "game", "locked", "ever_seated", "organiser", "language", "paused_by"]
_ROUND = [field.name for field in fields(Result) if field.name not in ("entries", "fooled")]
_ENTRY = [field.name for field in fields(Entry)]
_COLUMNS = {"token": "token_hash", "organiser": "organiser_hash"}


def room_row(record: Record) -> Row:
    progress = record.progress._asdict() if record.progress else None
    return _take(record, _ROOM) | {"settings": asdict(record.settings), "progress": progress}


def changed_people(code: str, people: People, earlier: People) -> list[Row]:
    return [
        {"room": code, "position": position}
        | {_column(name): value for name, value in person._asdict().items()}
        for position, person in enumerate(people)
        if person not in earlier[position : position + 1]
    ]


def round_rows(code: str, results: Iterable[Result]) -> list[Row]:
    return [{"room": code, "fooled": result.fooled} | _take(result, _ROUND) for result in results]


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
    return Record(
        code=room["code"],
        settings=Settings().changed(room["settings"]),
        players=tuple(Player(**_pick(row, Player._fields)) for row in players),
        guests=tuple(Guest(**_pick(row, Guest._fields)) for row in guests),
        results=tuple(_result(row, by_deal[row["deal"]]) for row in rounds),
        progress=_progress(**room["progress"]) if room["progress"] else None,
        **_pick(room, _ROOM),
    )


def _result(row: RowMapping, entries: Iterable[Entry]) -> Result:
    fooled = tuple(Fooled(*grab) for grab in row["fooled"])
    return Result(**_pick(row, _ROUND), entries=tuple(entries), fooled=fooled)


def _progress(heats: int, heat: int, tables: Iterable[tuple[list[str], int]]) -> Progress:
    return Progress(heats, heat, tuple(TableProgress(tuple(ids), played) for ids, played in tables))


def _column(name: str) -> str:
    return _COLUMNS.get(name, name)


def _take(source: object, names: Iterable[str]) -> Row:
    return {_column(name): getattr(source, name) for name in names}


def _pick(row: RowMapping, names: Iterable[str]) -> Row:
    return {name: row[_column(name)] for name in names}
