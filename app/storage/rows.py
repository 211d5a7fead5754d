"""A room's record as rows, and back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, fields
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import RowMapping

from app.game.awards import Award
from app.game.outcome import Outcome, Place, TeamPlace
from app.game.result import Entry, Fooled, Result
from app.game.score import Standing
from app.game.settings import Settings
from app.game.twists import from_description
from app.room.people.person import Person
from app.room.saving.record import Bookmark, Record, TableProgress

Row = dict[str, Any]

_ROOM = ["paused", "game", "locked", "ever_seated", "owner", "language", "paused_by"]
_ROOM += ["dealt_by_owner"]
_LISTS = ["fooled", "teams"]
_ROUND = [field.name for field in fields(Result) if field.name not in ("entries", *_LISTS)]
_ENTRY = [field.name for field in fields(Entry)]
_GAME = ["game", "format", "finished_after"]


def room_row(record: Record, now: datetime) -> Row:
    drawn = [twist.describe() for twist in record.bookmark.twists]
    bookmark = _take(record.bookmark, ["phase", "standings", "heat"]) | {"twists": drawn}
    row = _take(record, _ROOM) | {"settings": asdict(record.settings), "bookmark": bookmark}
    return row | times(record.unattended_ms, now, asleep=record.asleep)


def times(unattended_ms: float, now: datetime, *, asleep: bool = False) -> Row:
    """A room that is asleep is not being used."""
    attended = {"attended_at": now - timedelta(milliseconds=unattended_ms)}
    return attended if asleep else attended | {"used_at": now}


def people_rows(code: str, people: Iterable[Person]) -> list[Row]:
    return [{"room": code} | person._asdict() for person in people]


def table_rows(code: str, tables: Mapping[int, TableProgress]) -> list[Row]:
    return [{"room": code, "number": number} | it._asdict() for number, it in tables.items()]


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
    now: datetime,
    room: RowMapping,
    people: Iterable[RowMapping],
    tables: Iterable[RowMapping],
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
        people=tuple(Person(**_pick(row, Person._fields)) for row in people),
        unattended_ms=max(0, (now - in_utc(room["attended_at"])).total_seconds() * 1000),
        results=tuple(_result(row, by_deal[row["deal"]]) for row in rounds),
        bookmark=_bookmark(room["bookmark"], tables),
        winners=winners,
        outcome=outcome(on_the_podium[0], map(place, places)) if on_the_podium else None,
        **_pick(room, _ROOM),
    )


def in_utc(stored: datetime) -> datetime:
    """SQLite keeps no time zone, and its times are in UTC."""
    return stored.replace(tzinfo=stored.tzinfo or UTC).astimezone(UTC)


def _result(row: RowMapping, entries: Iterable[Entry]) -> Result:
    fooled = tuple(Fooled(*grab) for grab in row["fooled"])
    teams = tuple((player, team) for player, team in row["teams"])
    return Result(**_pick(row, _ROUND), entries=tuple(entries), fooled=fooled, teams=teams)


def _bookmark(stored: Row, tables: Iterable[RowMapping]) -> Bookmark:
    return Bookmark(
        stored["phase"],
        {player: Standing(*it) for player, it in stored["standings"].items()},
        stored["heat"],
        tuple(TableProgress(tuple(row["members"]), row["played"]) for row in tables),
        tuple(map(from_description, stored["twists"])),
    )


def _take(source: object, names: Iterable[str]) -> Row:
    return {name: getattr(source, name) for name in names}


def _pick(row: RowMapping, names: Iterable[str]) -> Row:
    return {name: row[name] for name in names}
