"""A stand-in for the server's socket, to put a page into any state at once."""

import asyncio
import json
import re
from typing import Any

from playwright.async_api import Page, WebSocketRoute

Json = dict[str, Any]

NAMES = [
    "Ana 🦊",
    "Maximiliana Wolfgang",
    "שרה כהן",
    "WWWWWWWWWWWWWWWWWWWW",
    "李雷",
    "José María del Campo",
    "O'Neil",
    "<b>Al</b>",
    "Abuela Concepción",
    "{{7*7}} {name}",
    "Bartholomew the 3rd",
    "Raj",
    "Christopher Robinson",
]
SETTINGS = {
    "variant": "spoons",
    "word": "PIG",
    "passing": "flow",
    "deck": "short",
    "keep_passing": True,
    "false_grab": "freeze",
    "pace_s": 6,
    "ending": "last_two",
    "race": "screen",
}
NO_FOUR = ["7H", "7S", "TD", "QC"]
FOUR = ["7H", "7S", "7D", "7C"]


def players(count: int, **changes: Any) -> list[Json]:
    return [
        {"id": f"p{i}", "name": name, "pig": i, "bot": False, "level": None, "away": False}
        | {"status": "playing", "lives": 3 - i % 3, "letters": "PI"[: i % 3], "wins": i % 3}
        | {"helped": False}
        | changes
        for i, name in enumerate(NAMES[:count])
    ]


def state(
    count: int = 4, phase: str = "round", settings: Json | None = None, **changes: Any
) -> Json:
    """The room as `p0`, its host, sees it."""
    ids = [f"p{i}" for i in range(count)]
    dealt = phase in ("round", "result")
    return {
        "code": "BKRTM",
        "you": "p0",
        "host": "p0",
        "settings": SETTINGS | (settings or {}),
        "minutes": 12,
        "phase": phase,
        "ends_in_ms": 3000 if phase in ("countdown", "result") else None,
        "game": 1,
        "round": 14,
        "deal": "d1" if dealt else None,
        "ranks": "A23456789TJQK"[:count],
        "players": players(count),
        "dealt": ids if dealt else [],
        "result": result(count) if phase == "result" else None,
        **dict.fromkeys(("locked", "saving"), False),
        **dict.fromkeys(("shown", "paused", "place", "claim", "outside")),
        **{key: [] for key in ("departed", "signalled", "waiting_for", "winners", "awards")},
        **{key: [] for key in ("line", "claims")},
    } | changes


def result(count: int = 4, **changes: Any) -> Json:
    """`p2` had the four, and `p1` lost by a hair."""
    times = {f"p{i}": 800 - 31 * i for i in range(count)} | {"p2": 0, "p1": 815}
    verdict = {"loser": "p1", "reason": "slowest", "out": False, "final": False}
    return (
        verdict | {"deal": "d1", "first": "p2", "four": "7", "times": times, "helped": []} | changes
    )


class Stage:
    """Speaks just enough Socket.IO, and acknowledges whatever the page sends."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.sent: asyncio.Queue[tuple[str, Json]] = asyncio.Queue()
        self.refusals: dict[str, str] = {}
        self.connected = asyncio.Event()
        self.ponged = asyncio.Event()
        self.reachable = True
        self.build = ""

    async def open(self, url: str) -> "Stage":
        await self.page.route_web_socket(re.compile("/socket.io/"), self._accept)
        await self.page.goto(url)
        self.build = await self.page.evaluate("JSON.parse(boot.textContent).build")
        await self.connected.wait()
        return self

    def _accept(self, socket: WebSocketRoute) -> None:
        self.socket = socket
        socket.on_message(self._hear)
        hello = {"sid": "s", "upgrades": [], "pingInterval": 600_000, "pingTimeout": 600_000}
        socket.send("0" + json.dumps(hello))

    def _hear(self, packet: str | bytes) -> None:
        if packet == "3":
            self.ponged.set()
        elif str(packet).startswith("40") and self.reachable:
            self.socket.send('40{"sid":"s"}')
            self.connected.set()
        elif str(packet).startswith("40"):
            self.socket.send('44{"message":"unavailable"}')
        elif event := re.fullmatch(r"42(\d+)(.*)", str(packet)):
            name, fields = json.loads(event[2])
            self.sent.put_nowait((name, fields))
            error = self.refusals.get(name)
            self.socket.send(f"43{event[1]}" + json.dumps([{"ok": not error, "error": error}]))

    async def reload(self) -> None:
        self.connected.clear()
        await self.page.reload()
        await self.connected.wait()

    def push(self, event: str, **fields: Any) -> None:
        self.socket.send("42" + json.dumps([event, fields]))

    async def emit(self, event: str, **fields: Any) -> None:
        self.push(event, **fields)
        await self.settle()

    async def settle(self) -> None:
        """Returns once the page has heard all that was pushed, and drawn it."""
        self.ponged.clear()
        self.socket.send("2")
        await self.ponged.wait()
        await self.page.evaluate("""new Promise((done) => {
          const painted = new MessageChannel();
          painted.port1.onmessage = () => done();
          requestAnimationFrame(() => requestAnimationFrame(() => painted.port2.postMessage(0)));
        })""")

    async def show(self, room: Json, cards: list[str] = NO_FOUR) -> None:
        self.push("state", **{"build": self.build} | room)
        if room["phase"] == "round":
            count = len(room["dealt"])
            piles = [(i * 2 + 2) % 7 for i in range(count)]
            table = {"held": [4] * count, "piles": piles, "passes": [0] * count}
            self.push("table", deal=room["deal"], **table)
            if room["you"] in room["dealt"]:
                self.push("hand", deal=room["deal"], cards=cards, frozen_ms=0)
        await self.settle()

    async def drop(self) -> None:
        """Close the connection, and refuse new ones until `reachable` is set again."""
        self.reachable = False
        self.connected.clear()
        await self.socket.close()

    async def next_sent(self) -> tuple[str, Json]:
        return await asyncio.wait_for(self.sent.get(), 10)
