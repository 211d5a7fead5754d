"""A game's workbook, read back by a library other than the one that wrote it."""

import io
from datetime import UTC, datetime
from functools import partial

import pytest
from openpyxl import load_workbook

from app.game.outcome import Outcome, Place, TeamPlace
from app.room.saving.archive import Keep
from app.storage.database import Database
from app.storage.finished import carry_out
from app.web.locales import Locales
from app.web.results import COLUMNS, TEAM_COLUMNS, XLSX

LOCALES = Locales()
NAMES = ["0042", "1e3", "=1+1", "+x", "{=A1}", "TRUE", "http://a.example", "مریم؟", "שרה?"]
NAMES += ["_x000D_", "<r>&</r>", "<r><t>a</t></r>", "'a", "李雷 🐷"]
TEAMS = TeamPlace(1, "1/2", 1, 12.5), TeamPlace(0, "=B2", 2, 0.0)


def place(n, name, **fields):
    usual = Place(f"p{n}", f"p{n}", name, n, False, n, n == 1, 20 - n, "", n % 2, 300, None, False)
    return usual._replace(**fields)


@pytest.fixture
async def games(server, code):
    """The first is a party in teams, and the second is Classic."""
    party = tuple(place(n, name, team=n % 2) for n, name in enumerate(NAMES, 1))
    classic = (
        place(1, "Ana", letters="1E3"),
        place(2, "Rude", removed=True),
        place(3, "Late", place=None, best_reaction_ms=None),
    )
    kept = Outcome(1, "party", None, party, (), TEAMS), Outcome(2, "knockout", None, classic, ())
    async with Database(f"sqlite:///{server.database}") as database:
        await database.write(partial(carry_out, [*map(Keep, kept)], code, datetime.now(UTC)))
    return f"/api/rooms/{code}/games"


def sheets_of(answer):
    """Gives each sheet's rows, once it has checked that no cell is a formula, a date or a link."""
    assert answer.headers["content-type"] == XLSX
    book = load_workbook(io.BytesIO(answer.content))
    for cell in (cell for sheet in book for row in sheet for cell in row):
        assert cell.data_type in ("s", "n") and not cell.hyperlink
    return {sheet.title: [list(row) for row in sheet.values] for sheet in book}


async def test_text_stays_text_and_numbers_stay_numbers(http, code, games):
    answer, game = await http.get(f"{games}/1.xlsx"), (await http.get(f"{games}/1")).json()
    assert f'"spoons-{code}-game-1.xlsx"' in answer.headers["content-disposition"]
    (_, *places), (_, *teams) = sheets_of(answer).values()
    assert [row[1] for row in places] == NAMES
    assert places == [[None if it[c] == "" else it[c] for c in COLUMNS] for it in game["places"]]
    assert teams == [[1, "1/2", 12.5], [2, "=B2", 0]]


async def test_a_hidden_name_is_left_out_and_so_is_a_sheet_of_no_teams(http, games):
    [(_, *places)] = sheets_of(await http.get(f"{games}/2.xlsx")).values()
    assert places == [
        [1, "Ana", 19, "1E3", None, 1, 300],
        [2, None, 18, None, None, 0, 300],
        [None, "Late", 17, None, None, 1, None],
    ]


async def test_headings_and_sheets_are_named_in_each_language(http, games):
    for lang, texts in LOCALES.texts.items():
        sheets = sheets_of(await http.get(f"{games}/1.xlsx", params={"lang": lang}))
        assert {title: rows[0] for title, rows in sheets.items()} == {
            texts["all_results"]: [texts[key] for key in COLUMNS.values()],
            texts["teams"]: [texts[COLUMNS[it]] for it in TEAM_COLUMNS],
        }
    german = sheets_of(await http.get(f"{games}/1.xlsx", headers={"accept-language": "de-AT"}))
    assert german["Ergebnisse"][0][:2] == ["Platz", "Name"]
