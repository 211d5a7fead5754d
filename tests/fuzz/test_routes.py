import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.fuzz.values import SETTINGS, examples, some_of, texts, values
from tests.support.raw import status_of

ROUTES = ["/{}", "/how-to-play", "/healthz", "/manifest.webmanifest", "/static/{}/dist/phone.js"]
ROUTES += ["/static/x/{}", "/api/rooms", "/api/rooms/{}", "/r/{}", "/r/{}/tv", "/r/{}/qr.svg"]
ROUTES += ["/socket.io/", "/r/{}/results", "/api/rooms/{}/games", "/api/rooms/{}/games/1.csv"]
ROUTES += ["/api/rooms/{}/games/1.xlsx"]
QUERY = ["EIO=4", "EIO=4", "transport=polling", "transport=websocket", "sid=x", "j=0", "room=%00"]
QUERY += ["lang=es", "lang=%ff", "lang=../en", "\xff=\xfe", "%", "sid="]
HEADERS = ["host", "origin", "accept-language", "accept-encoding", "upgrade", "connection"]
HEADERS += [f"x-forwarded-{name}" for name in ("for", "host", "proto", "prefix", "port")]
HEADERS += ["access-control-request-headers", "range", "expect", "x-spoons-token"]
ODD = ["", ",", "[", "[::1", "[::]:99999", "[1.2.3.4]", "::1%\xff", "a:b", "..", "/", "/r", "\xff"]
ODD += [
    "x" * 4000,
    "/x" * 2000,
    "websocket",
    "upgrade",
    "https",
    "wss",
    "gzip",
    "1.2.3.4:" + "9" * 99,
]

segments = texts.map(lambda text: quote(text, errors="surrogatepass"))
headers = st.lists(st.tuples(st.sampled_from(HEADERS), st.sampled_from(ODD)), max_size=4)


@pytest.fixture(scope="module")
async def code(target):
    return await target.new_room()


@pytest.mark.parametrize("route", ROUTES)
@examples(40)
@given(
    st.sampled_from(["GET", "GET", "GET", "HEAD", "POST", "OPTIONS", "PUT"]),
    st.none() | segments,
    st.lists(st.sampled_from(QUERY), max_size=3),
    headers,
)
async def test_no_request_is_a_fault_of_ours(target, code, route, method, segment, query, lines):
    path = route.format(code if segment is None else segment)
    head = f"{method} {path}?{'&'.join(query)} HTTP/1.1\r\n"
    lines = ({"host": "x"} | dict(lines)).items()
    head += "".join(f"{name}: {value}\r\n" for name, value in lines)
    assert await status_of(target, f"{head}\r\n".encode("latin-1")) < 500


wishes = st.fixed_dictionaries(
    {"settings": some_of(SETTINGS) | values}, optional={"password": values}
)


@examples(120)
@given((wishes | values).map(json.dumps).map(str.encode) | st.binary())
async def test_any_body_makes_a_room_or_is_refused(target, body):
    head = b"POST /api/rooms HTTP/1.0\r\ncontent-length: %d\r\n\r\n" % len(body)
    assert await status_of(target, head + body) in (201, 422)
