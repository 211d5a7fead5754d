"""A room's record as rows, and back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields
from typing import Any, TypeVar

from sqlalchemy import RowMapping

from app.game.awards import Award
from app.game.outcome import Outcome, Place, TeamPlace
from app.game.result import Entry, Fooled, Result
from app.game.score import Standing
from app.game.settings import Settings
from app.game.twists import from_description
from app.room.people.person import NO_PIG, Person
from app.room.saving.record import Bookmark, Record, TableProgress

Row = dict[str, Any]
Item = TypeVar("Item")

_ROOM = ["paused", "game", "locked", "ever_seated", "organiser", "language", "paused_by"]
_ROOM += ["organiser_link"]
_LISTS = ["fooled", "teams"]
_ROUND = [field.name for field in fields(Result) if field.name not in ("entries", *_LISTS)]
_ENTRY = [field.name for field in fields(Entry)]
_ANYONE = ["named_by", "typed_name", "helped", "wins", "first_id", "link", "team", "hidden"]
_SEATED = ["id", "name", "pig", "coat", "seniority", "level", *_ANYONE]
_GUEST = ["in_line", *_ANYONE]
_GAME = ["game", "format", "finished_after"]
_COLUMNS = {"organiser": "organiser_hash"}


def room_row(record: Record) -> Row:
    drawn = [twist.describe() for twist in record.bookmark.twists]
    bookmark = record.bookmark._asdict() | {"twists": drawn}
    return _take(record, _ROOM) | {"settings": asdict(record.settings), "bookmark": bookmark}


def player_rows(code: str, players: Sequence[Person], earlier: Sequence[Person]) -> list[Row]:
    return [
        {"room": code, "position": position}
        | {"token_hash": person.token or None, "gone": person.has_left}
        | _take(person, _SEATED)
        for position, person in _changed(players, earlier)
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
    return [{"room": code} | _take(result, _ROUND + _LISTS) for result in results]


def entry_rows(code: str, results: Iterable[Result]) -> list[Row]:
    return [
        {"room": code, "deal": result.deal, "position": position} | _take(entry, _ENTRY)
        for result in results
        for position, entry in enumerate(result.entries)
    ]


def game_row(code: str, finished: Outcome) -> Row:
    return {"room": code} | _take(finished, [*_GAME, "awards", "teams"])


def place_rows(code: str, finished: Outcome) -> list[Row]:
    return [
        {"room": code, "game": finished.game, "position": position} | row._asdict()
        for position, row in enumerate(finished.places)
    ]


def place(row: RowMapping) -> Place:
    return Place(**_pick(row, Place._fields))


def outcome(game: RowMapping, places: Iterable[Place]) -> Outcome:
    awards = tuple(Award(*award) for award in game["awards"])
    teams = tuple(TeamPlace(*team) for team in game["teams"])
    return Outcome(**_pick(game, _GAME), places=tuple(places), awards=awards, teams=teams)


def record(
    room: RowMapping,
    players: Iterable[RowMapping],
    guests: Iterable[RowMapping],
    rounds: Iterable[RowMapping],
    entries: Iterable[RowMapping],
    on_the_podium: Sequence[RowMapping],
    places: Iterable[RowMapping],
    first_places: Iterable[RowMapping],
) -> Record:
    winners: dict[int, tuple[str, ...]] = {}
    for row in first_places:
        winners[row["game"]] = (*winners.get(row["game"], ()), row["person"])
    by_deal = defaultdict(list)
    for row in entries:
        by_deal[row["deal"]].append(Entry(**_pick(row, _ENTRY)))
    return Record(
        code=room["code"],
        settings=Settings().changed(room["settings"]),
        players=tuple(map(_player, players)),
        guests=tuple(map(_guest, guests)),
        results=tuple(_result(row, by_deal[row["deal"]]) for row in rounds),
        bookmark=_bookmark(room["bookmark"]),
        winners=winners,
        outcome=outcome(on_the_podium[0], map(place, places)) if on_the_podium else None,
        **_pick(room, _ROOM),
    )


def _changed(items: Sequence[Item], earlier: Sequence[Item]) -> list[tuple[int, Item]]:
    return [(at, item) for at, item in enumerate(items) if item not in earlier[at : at + 1]]


def _player(row: RowMapping) -> Person:
    return Person(
        token=row["token_hash"] or "",
        status="left" if row["gone"] else "seated",
        **_pick(row, _SEATED),
    )


def _guest(row: RowMapping) -> Person:
    known = {
        name: row[name] for name in ("id", "name", "pig", "seniority") if row[name] is not None
    }
    return Person(token=row["token_hash"], status=row["kind"], **known, **_pick(row, _GUEST))


def _result(row: RowMapping, entries: Iterable[Entry]) -> Result:
    fooled = tuple(Fooled(*grab) for grab in row["fooled"])
    teams = tuple((player, team) for player, team in row["teams"])
    return Result(**_pick(row, _ROUND), entries=tuple(entries), fooled=fooled, teams=teams)


def _bookmark(stored: Row) -> Bookmark:
    return Bookmark(
        stored["phase"],
        {player: Standing(*it) for player, it in stored["standings"].items()},
        stored["heat"],
        tuple(TableProgress(tuple(members), played) for members, played in stored["tables"]),
        tuple(map(from_description, stored["twists"])),
    )


def _column(name: str) -> str:
    return _COLUMNS.get(name, name)


def _take(source: object, names: Iterable[str]) -> Row:
    return {_column(name): getattr(source, name) for name in names}


def _pick(row: RowMapping, names: Iterable[str]) -> Row:
    return {name: row[_column(name)] for name in names}
