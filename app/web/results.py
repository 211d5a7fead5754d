"""The routes that give a room's finished games."""

import asyncio
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial

import orjson
from fastapi import APIRouter, Request, Response

from app.game.outcome import GAMES_KEPT, Outcome
from app.game.refusal import Refused
from app.storage.finished import StoredGame, read_game, read_winners
from app.web.api import READ
from app.web.directory import Directory
from app.web.locales import Locales
from app.web.spreadsheet import Sheet, as_csv, as_xlsx

Json = dict[str, object]

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# A workbook heads each column with one of the catalogue's texts.
COLUMNS = {
    "place": "results.place",
    "name": "results.name",
    "points": "own.points",
    "letters": "own.letters",
    "team": "team.pick",
    "first_signals": "own.fours",
    "best_reaction_ms": "results.best_ms",
}
TEAM_COLUMNS = ["place", "name", "points"]


def routes(directory: Directory, locales: Locales) -> APIRouter:
    router, database = APIRouter(prefix="/api/rooms/{code}/games"), directory.store.database

    async def find(request: Request, typed: str, game: str) -> tuple[str, StoredGame, str | None]:
        door, reader = await directory.enter(request, typed)
        number = int(game) if re.fullmatch(r"[0-9]{1,9}", game) else 0
        if not (found := await database.read(partial(read_game, door.code, number))):
            raise Refused("game_not_found", "This room keeps no game with that number.")
        return door.code, found, reader

    @router.api_route("", methods=READ)
    async def list_games(request: Request, code: str) -> Response:
        door, reader = await directory.enter(request, code)
        games = await database.read(partial(read_winners, door.code))
        listing: Json = {
            "games": [_heading(game) for game in games],
            "wins": _wins([game.outcome for game in games]),
            "title": door.settings.title,
            "games_kept": GAMES_KEPT,
            "may_edit": reader is not None and reader == door.owner,
            "kept_until": directory.kept_until(door),
        }
        return _as_json(listing)

    @router.api_route("/{game}.csv", methods=READ)
    async def spreadsheet(request: Request, code: str, game: str) -> Response:
        code, (_, outcome), _ = await find(request, code, game)
        table = as_csv([*COLUMNS, "id"], _places(outcome))
        return _as_file(table, f"spoons-{code}-game-{outcome.game}.csv", "text/csv")

    @router.api_route("/{game}.xlsx", methods=READ)
    async def workbook(request: Request, code: str, game: str) -> Response:
        code, (_, outcome), _ = await find(request, code, game)
        t = partial(locales.text, locales.asked_for(request))
        headings = {it: t(key) for it, key in COLUMNS.items()}
        sheets: dict[str, Sheet] = {t("all_results"): (headings, _places(outcome))}
        if teams := [team._asdict() for team in outcome.teams]:
            sheets[t("teams")] = ({it: headings[it] for it in TEAM_COLUMNS}, teams)
        book = await asyncio.to_thread(as_xlsx, sheets)
        return _as_file(book, f"spoons-{code}-game-{outcome.game}.xlsx", XLSX)

    @router.api_route("/{game}", methods=READ)
    async def one_game(request: Request, code: str, game: str) -> Response:
        _, found, reader = await find(request, code, game)
        awards = [award._asdict() for award in found.outcome.shown_awards]
        details: Json = {"places": _places(found.outcome), "awards": awards, "you": reader}
        return _as_json(_heading(found) | details)

    return router


def _as_json(answer: Json) -> Response:
    """FastAPI would check each of a party's thousands of values again."""
    text = orjson.dumps(answer, option=orjson.OPT_UTC_Z | orjson.OPT_OMIT_MICROSECONDS)
    return Response(text, media_type="application/json")


def _as_file(content: bytes, name: str, media_type: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(content, 200, headers, media_type)


def _heading(game: StoredGame) -> Json:
    finished_at, outcome = game
    return {
        "game": outcome.game,
        "finished_at": finished_at,
        "format": outcome.format,
        "finished_after": outcome.finished_after,
        "winners": outcome.winners,
        "winner_names": [row.shown_name for row in outcome.places if row.won],
        "teams": [team._asdict() for team in outcome.teams],
    }


def _places(outcome: Outcome) -> list[Json]:
    names: dict[int | None, str] = {team.team: team.name for team in outcome.teams}
    return [
        {name: value for name, value in row._asdict().items() if name != "removed"}
        | {"name": row.shown_name, "team": names.get(row.team)}
        for row in outcome.places
    ]


def _wins(newest_first: Sequence[Outcome]) -> list[Json]:
    """Each person has the name and the pig of their latest win."""
    wins = [row for outcome in newest_first for row in outcome.places if row.won]
    latest = {row.person: row for row in reversed(wins)}
    return [
        {"person": it.person, "name": it.shown_name, "pig": it.pig, "coat": it.coat, "wins": count}
        for it, count in Counter(latest[row.person] for row in wins).most_common()
    ]
