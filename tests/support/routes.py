"""A request for each thing that the server answers, and a room whose results are the largest."""

import asyncio
import re
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from itertools import count
from math import inf
from typing import NamedTuple

from app.game.outcome import GAMES_KEPT, Outcome, Place
from app.room.saving.archive import Keep
from app.storage.database import Database
from app.storage.finished import carry_out
from tests.support.raw import elsewhere

POLLING = "/socket.io/?EIO=4&transport=polling"
UPGRADE = {
    "connection": "upgrade",
    "upgrade": "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": "c3Bvb25zIGFuZCBwaWdzIQ==",
}
_hosts = count()


class Ask(NamedTuple):
    """`status` is the answer within every other limit."""

    path: str
    status: int = 200
    method: str = "GET"
    body: str = ""
    headers: dict = {}  # noqa: RUF012

    def as_bytes(self, sender):
        """Each names a host that is new, so that no cache can answer for it."""
        headers = {"host": f"party{next(_hosts)}.example", "accept-encoding": "gzip"}
        headers |= {"content-length": len(self.body)} | sender | self.headers
        lines = [f"{self.method} {self.path} HTTP/1.1", *map("%s: %s".__mod__, headers.items())]
        return "\r\n".join([*lines, "", self.body]).encode()


async def _answer(reader):
    """Returns the status, and whether the connection can be used again."""
    head = (await reader.readuntil(b"\r\n\r\n")).lower()
    if length := re.search(rb"content-length: (\d+)", head):
        await reader.readexactly(int(length[1]))
    status = int(head.split()[1])
    return status, head.startswith(b"http/1.1") and not re.search(rb"connection: [cu]", head)


async def keep_asking(port, ask, sender, answers, most=inf):
    """Counts the answers by their status, and dials again whenever it has to."""
    while answers.total() < most:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer), suppress(ConnectionError, asyncio.IncompleteReadError):
            is_open = True
            while is_open and answers.total() < most:
                writer.write(ask.as_bytes(sender))
                status, is_open = await _answer(reader)
                answers[status] += 1


async def new_room(server, **settings):
    """It is made from an address of its own, and so with no other address's time."""
    async with server.http(headers=elsewhere()) as http:
        return (await http.post("/api/rooms", json={"settings": settings})).json()["code"]


async def every_request(server):
    code = await new_room(server)
    async with Database(f"sqlite:///{server.database}") as database:
        games = [Keep(_party_of_200(game + 1)) for game in range(GAMES_KEPT)]
        await database.write(partial(carry_out, games, code, datetime.now(UTC)))
    async with server.http(headers=elsewhere()) as http:
        script = re.search(r"/static/\w+/dist/phone\.js", (await http.get(f"/r/{code}")).text)[0]
    room, api = f"/r/{code}", f"/api/rooms/{code}"
    pages = [f"{room}/{page}{end}" for page in ("tv", "run", "results") for end in ("", "/")]
    pages += ["/", "/how-to-play", room, f"/R/{code}", "/manifest.webmanifest"]
    return {page.replace(code, "CODE"): Ask(page) for page in pages} | {
        "A script": Ask(script),
        "qr.svg": Ask(f"{room}/qr.svg"),
        "link.svg": Ask(f"{room}/link.svg", 200, "POST", "#link=" + "s" * 128),
        "A new room": Ask("/api/rooms", 201, "POST"),
        "Finding a room": Ask(api),
        "100 games": Ask(f"{api}/games"),
        "A game of 200": Ask(f"{api}/games/1"),
        "Its CSV": Ask(f"{api}/games/1.csv"),
        "Its workbook": Ask(f"{api}/games/1.xlsx"),
        "/healthz": Ask("/healthz"),
        "No such page": Ask("/nothing", 404),
        "No such file": Ask("/static/old/nothing.js", 404),
        "A wrong code": Ask("/r/BBBBB", 404),
        "A wrong method": Ask("/", 405, "PUT"),
        "900 headers": Ask("/healthz", headers={f"h{n}": "x" for n in range(900)}),
        "A polling handshake": Ask(f"{POLLING}&room={code}"),
        "A poll of no session": Ask(f"{POLLING}&sid=nobody", 400),
        "A WebSocket": Ask("/socket.io/?EIO=4&transport=websocket", 101, headers=UPGRADE),
        "A WebSocket to a page": Ask("/", 403, headers=UPGRADE),
    }


def _party_of_200(game):
    places = (
        Place(f"p{n}", f"p{n}", f"Guest {n}", 1, False, n, n == 1, 9, "", 1, 300, None, False)
        for n in range(1, 201)
    )
    return Outcome(game, "party", None, tuple(places), ())
