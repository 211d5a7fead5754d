"""A room's record as rows, and back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields
from typing import Any, TypeVar

from sqlalchemy import RowMapping

from app.game.result import Entry, Fooled, Result
from app.game.settings import Settings
from app.room.people.person import NO_PIG, Person
from app.room.saving.record import Player, Progress, Record, TableProgress

Row = dict[str, Any]
Item = TypeVar("Item")

_ROOM = ["phase", "paused", "game", "locked", "ever_seated", "organiser", "language", "paused_by"]
_ROUND = [field.name for field in fields(Result) if field.name not in ("entries", "fooled")]
_ENTRY = [field.name for field in fields(Entry)]
_SEATED = ["id", "name", "pig", "seniority", "level", "helped", "wins", "named_by", "typed_name"]
_STANDING = ["status", "lives", "letters", "won"]
_GUEST = ["named_by", "typed_name", "helped", "wins", "in_line"]
_COLUMNS = {"organiser": "organiser_hash"}


def room_row(record: Record) -> Row:
    progress = record.progress._asdict() if record.progress else None
    return _take(record, _ROOM) | {"settings": asdict(record.settings), "progress": progress}


def player_rows(code: str, players: Sequence[Player], earlier: Sequence[Player]) -> list[Row]:
    return [
        {"room": code, "position": position}
        | {"token_hash": player.person.token or None, "gone": player.person.has_left}
        | _take(player.person, _SEATED)
        | _take(player, _STANDING)
        for position, player in _changed(players, earlier)
    ]


def guest_rows(code: str, guests: Sequence[Person], earlier: Sequence[Person]) -> list[Row]:
    """A guest's row keeps seniority only where a seat is owed."""
    return [
        {
            "room": code,
            "position": position,
            "token_hash": guest.token,
            "kind": guest.status,
            "seniority": guest.seniority if guest.status == "owed" else None,
            "id": guest.id or None,
            "name": guest.name or None,
            "pig": None if guest.pig == NO_PIG else guest.pig,
        }
        | _take(guest, _GUEST)
        for position, guest in _changed(guests, earlier)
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
        players=tuple(map(_player, players)),
        guests=tuple(map(_guest, guests)),
        results=tuple(_result(row, by_deal[row["deal"]]) for row in rounds),
        progress=_progress(**room["progress"]) if room["progress"] else None,
        **_pick(room, _ROOM),
    )


def _changed(items: Sequence[Item], earlier: Sequence[Item]) -> list[tuple[int, Item]]:
    return [(at, item) for at, item in enumerate(items) if item not in earlier[at : at + 1]]


def _player(row: RowMapping) -> Player:
    person = Person(
        token=row["token_hash"] or "",
        status="left" if row["gone"] else "seated",
        **_pick(row, _SEATED),
    )
    return Player(person, **_pick(row, _STANDING))


def _guest(row: RowMapping) -> Person:
    known = {
        name: row[name] for name in ("id", "name", "pig", "seniority") if row[name] is not None
    }
    return Person(token=row["token_hash"], status=row["kind"], **known, **_pick(row, _GUEST))


def _result(row: RowMapping, entries: Iterable[Entry]) -> Result:
    fooled = tuple(Fooled(*grab) for grab in row["fooled"])
    return Result(**_pick(row, _ROUND), entries=tuple(entries), fooled=fooled)


def _progress(
    heats: int, heat: int, tables: Iterable[tuple[list[str], int]], unranked: Iterable[str] = ()
) -> Progress:
    plans = tuple(TableProgress(tuple(ids), played) for ids, played in tables)
    return Progress(heats, heat, plans, tuple(unranked))


def _column(name: str) -> str:
    return _COLUMNS.get(name, name)


def _take(source: object, names: Iterable[str]) -> Row:
    return {_column(name): getattr(source, name) for name in names}


def _pick(row: RowMapping, names: Iterable[str]) -> Row:
    return {name: row[_column(name)] for name in names}
