import io
import re
import sqlite3
from contextlib import closing
from urllib.parse import quote

import pytest
import segno

from app.transport.server import LARGEST_HEAD
from app.web.api import LARGEST_BODY
from tests.support.raw import elsewhere, status_of

ROOM_ROUTES = ["/api/rooms/{}", "/r/{}", "/r/{}/tv", "/r/{}/qr.svg"]


@pytest.mark.parametrize("body", [b"", b"{}", b"null", b'{"settings": null, "later": 1}'])
async def test_a_new_room_needs_no_settings_and_can_be_found(http, body):
    made = await http.post("/api/rooms", content=body)
    code = made.json()["code"]
    assert made.status_code == 201
    assert re.fullmatch("[A-Z]{5}", code)
    assert made.json() == {"code": code, "url": f"http://party.example/r/{code}"}
    assert (await http.get(f"/api/rooms/{code}")).json() == made.json()


async def test_a_new_room_has_the_settings_asked_for(server, phone):
    watcher = await phone(server, await server.new_room(variant="pig", word="ñu"))
    assert watcher.state["settings"].items() >= {"variant": "pig", "word": "ÑU"}.items()


@pytest.mark.parametrize(
    "body", ['{"settings": {"pace_s": 1}}', '{"settings": {"x": 1}}', "[]", "{", "[" * 4000]
)
async def test_bad_settings_are_refused_with_a_reason(http, body):
    answer = await http.post("/api/rooms", content=body)
    assert (answer.status_code, answer.json()["error"]) == (422, "bad_request")
    assert answer.json()["detail"]


async def test_a_body_is_limited_whether_or_not_it_announces_its_length(http):
    async def chunks():
        for _ in range(LARGEST_BODY // 64 + 1):
            yield b" " * 64

    assert (await http.post("/api/rooms", content=b" " * LARGEST_BODY)).status_code == 201
    for body in (b" " * (LARGEST_BODY + 1), chunks()):
        answer = await http.post("/api/rooms", content=body)
        assert (answer.status_code, answer.json()["error"]) == (413, "too_large")


async def test_a_head_that_never_ends_is_limited(server):
    start = b"GET /healthz HTTP/1.1\r\nhost: x\r\ncookie: "
    assert await status_of(server, start + b"x" * (LARGEST_HEAD - 100) + b"\r\n\r\n") == 200
    assert await status_of(server, start + b"x" * LARGEST_HEAD) == 400


@pytest.mark.parametrize("path", ["/", "/how-to-play", "/healthz", *ROOM_ROUTES])
async def test_a_route_answers_get_and_head_and_changes_nothing(server, http, code, path):
    def rows():
        with closing(sqlite3.connect(server.database)) as db:
            return db.execute("select * from rooms where code = ?", (code,)).fetchall()

    before = rows()
    for method in ("GET", "HEAD"):
        assert (await http.request(method, path.format(code))).status_code == 200
    assert (await http.delete(path.format(code))).status_code == 405
    assert rows() == before


@pytest.mark.parametrize("typed", [" {}-{} ", "{} {}", "{}{}).", "{}{}\u200b", "{}{}!\n"])
@pytest.mark.parametrize("route", ["/api/rooms/{}", "/r/{}"])
async def test_a_code_is_forgiven_its_case_spaces_and_punctuation(http, code, route, typed):
    typed = typed.format(code[:2], code[2:]).lower()
    answer = await http.get(route.format(quote(typed)))
    assert answer.status_code == 200
    assert f"http://party.example/r/{code}" in answer.text


@pytest.mark.parametrize("link", ["/r/{}/", "/R/{}", "/r/{}?fbclid=x", "/r/{}%20Join%20us"])
async def test_a_link_that_a_chat_app_has_roughed_up_still_opens(http, code, link):
    assert f"http://party.example/r/{code}" in (await http.get(link.format(code))).text


async def test_an_unknown_code_says_so_keeps_what_was_typed_and_offers_a_game(http):
    for route in ROOM_ROUTES:
        answer = await http.get(route.format("AEIOU"))
        assert answer.status_code == 404
        assert "room_not_found" in answer.text
    page = (await http.get("/r/AEIOU")).text
    assert 'value="AEIOU"' in page
    assert 'data-testid="create"' in page


async def test_what_was_typed_comes_back_only_as_text(http):
    page = (await http.get("/r/" + quote('"><b>Al<b>{{7*7}}'))).text
    assert "{{7*7}}" in page
    assert "<b>Al" not in page


async def test_a_preview_has_a_title_and_a_picture(http, code):
    page = (await http.get(f"/r/{code}")).text
    preview = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page))
    assert code in preview["title"]
    assert preview["image"].startswith("http://party.example/")
    picture = await http.get(preview["image"].removeprefix("http://party.example"))
    assert picture.content.startswith(b"\x89PNG")


async def test_the_qr_code_holds_the_link(http, code):
    def modules(svg):
        return re.findall(rb' d="(M2 2\.5.*?)"', svg)

    expected = io.BytesIO()
    link = f"http://party.example/r/{code}"
    segno.make_qr(link, error="m", mask=2).save(expected, "svg", border=2)
    answer = await http.get(f"/r/{code}/qr.svg")
    assert answer.headers["content-type"] == "image/svg+xml"
    assert modules(answer.content) == modules(expected.getvalue()) != []


async def test_a_password_guards_making_rooms_and_nothing_else(serve, phone):
    server = await serve(password="open sésame", rooms_per_minute=3)
    async with server.http() as http:
        for wrong in ({}, {"password": ""}, {"password": "open sesame"}):
            answer = await http.post("/api/rooms", json=wrong)
            assert (answer.status_code, answer.json()["error"]) == (401, "wrong_password")
        right = {"password": "open sésame"}
        assert (await http.post("/api/rooms", json=right)).status_code == 429
        code = (await http.post("/api/rooms", json=right, headers=elsewhere())).json()["code"]
        assert "open s" not in (await http.get(f"/r/{code}")).text + server.log
    assert (await phone(server, code, "Ana")).id
