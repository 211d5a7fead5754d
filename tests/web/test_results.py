"""A room's finished games, as programs and spreadsheets read them."""

import csv
import io
from datetime import UTC, datetime
from html import escape

import pytest

from app.web.spreadsheet import as_csv
from tests.support.waiting import until

NAMES = ["=1+1", '李雷 "Lee", Jr', "<b>שרה</b>"]


async def play_a_game(phones):
    """The last of them is the slowest."""
    game = phones[0].state["game"] + 1
    await phones[0].do("start")
    for number, each in enumerate(phones):
        each.play(reaction_ms=200 + 100 * number)
    await until(lambda: (phones[0].state["phase"], phones[0].state["game"]) == ("over", game))
    for each in phones:
        await each.stop_playing()
    return phones[0].state


@pytest.fixture
def seat(phone):
    async def three(server, **settings):
        code = await server.new_room(word="", **settings)
        return [await phone(server, code, name) for name in NAMES]

    return three


async def test_games_are_listed_as_announced_and_outlast_a_kill_and_their_players(serve, seat):
    server = await serve()
    phones = await seat(server, title="7B")
    first, second = await play_a_game(phones), await play_a_game(phones)
    await phones[1].do("leave")
    server.kill()
    await server.start()
    async with server.http() as http:
        path = f"/api/rooms/{phones[0].code}/games"
        listing, game = (await http.get(path)).json(), (await http.get(f"{path}/1")).json()
        table = await http.get(f"{path}/1.csv")
    assert [(it["game"], it["winners"]) for it in listing["games"]] == [
        (2, second["winners"]),
        (1, first["winners"]),
    ]
    assert (listing["title"], sum(it["wins"] for it in listing["wins"])) == ("7B", 4)
    assert game.items() >= listing["games"][1].items()
    assert datetime.fromisoformat(game["finished_at"]).tzinfo == UTC
    assert sorted(it["name"] for it in game["places"]) == sorted(NAMES)
    assert [it["place"] for it in game["places"]] == [1, 1, 3]

    assert table.headers["content-type"] == "text/csv; charset=utf-8"
    assert table.content.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(table.content.decode("utf-8-sig")))
    assert {row["name"] for row in rows} == {"'=1+1", *NAMES[1:]}


async def test_the_hosts_changes_reach_every_game_of_someone_who_left_and_came_back(
    server, http, seat
):
    host, guest, _ = phones = await seat(server)
    await play_a_game(phones)
    await guest.do("leave")
    await guest.do("join", name="Back again")
    await play_a_game(phones)
    path = f"/api/rooms/{host.code}/games"

    async def names():
        games = [(await http.get(f"{path}/{game}")).json()["places"] for game in (1, 2)]
        return [it["name"] for places in games for it in places if it["person"] == "p2"]

    assert await names() == [NAMES[1], "Back again"]
    player = guest.id
    await host.do("rename", player=player, name="Lee")
    assert await names() == ["Lee", "Lee"]
    await host.do("kick", player=player)
    assert await names() == ["", ""]
    await host.do("readmit", player=player)
    assert await names() == ["Lee", "Lee"]
    await host.do("delete_game", game=1)
    assert [it["game"] for it in (await http.get(path)).json()["games"]] == [2]


async def test_a_locked_rooms_results_and_title_are_only_for_those_inside(server, http, seat):
    title = '"><script>7B'
    host, guest, removed = phones = await seat(server, title=title)
    await play_a_game(phones)
    pages = [f"/r/{host.code}", f"/r/{host.code}/results"]
    for page in pages:
        text = (await http.get(page)).text
        assert title not in text and escape(title).replace("&quot;", "&#34;") in text
    await guest.do("make_link", secret="the secret of a link")
    await host.do("kick", player=removed.id)
    await host.do("lock", locked=True)
    for page in pages:
        assert "script&gt;7B" not in (await http.get(page)).text

    async def read(end, token):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        return await http.get(f"/api/rooms/{host.code}/games{end}", headers=headers)

    for end in ("", "/1", "/1.csv", "/1.xlsx", "/9"):
        for token in (None, "short", "a token of a stranger", removed.token):
            answer = await read(end, token)
            assert (answer.status_code, answer.json()["error"]) == (403, "room_locked")
    tokens = host.token, guest.token, "the secret of a link"
    assert [(await read("", it)).json()["may_edit"] for it in tokens] == [True, False, False]


async def test_a_token_is_heard_beside_a_proxys_password_and_says_who_is_reading(
    server, http, seat
):
    host, guest, _ = phones = await seat(server)
    await play_a_game(phones)

    async def read(headers):
        answer = await http.get(f"/api/rooms/{host.code}/games/1", headers=headers)
        return answer.json()["you" if answer.is_success else "error"]

    basic = {"authorization": "Basic c2Nob29sOnNlY3JldA=="}
    assert await read(basic) is None
    await host.do("lock", locked=True)
    assert await read(basic | {"x-spoons-token": guest.token}) == guest.id
    assert await read({"authorization": f"Bearer {host.token}"}) == host.id
    for headers in (
        basic,
        basic | {"x-spoons-token": "a token of a stranger"},
        {"authorization": f"Basic {host.token}"},
    ):
        assert await read(headers) == "room_locked"


@pytest.mark.parametrize("game", ["1", "0", "-1", "x", "1.csv", "1.xlsx", "٣", "9" * 30])
async def test_an_unknown_game_is_a_clear_404(http, code, game):
    answer = await http.get(f"/api/rooms/{code}/games/{game}")
    assert (answer.status_code, answer.json()["error"]) == (404, "game_not_found")


@pytest.mark.parametrize("name", ["=A1", "+1", "-1", "@SUM(1)", "＝1", "a;=1", 'a;"=1', "a; -1"])
def test_no_cell_begins_as_a_formula_whichever_sign_parts_them(name):
    text = as_csv(["name"], [{"name": name}]).decode("utf-8-sig").splitlines()[1]
    cells = [cell.lstrip('" ') for cell in text.split(";")]
    assert "'" in text and not any(cell[0] in "=+-@＝" for cell in cells)


async def test_only_a_private_link_is_drawn_as_a_code(http, code):
    drawn = await http.post(f"/r/{code}/link.svg", content="/run#link=1-2-3")
    assert (drawn.headers["content-type"], drawn.headers["cache-control"]) == (
        "image/svg+xml",
        "no-store",
    )
    assert (await http.post(f"/r/{code}/link.svg", content="anything")).status_code == 422
