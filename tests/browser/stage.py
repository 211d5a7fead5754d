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
    "format": "knockout",
    "heats": 4,
    "catch_up": False,
    "names": "typed",
}
NO_FOUR = ["7H", "7S", "TD", "QC"]
FOUR = ["7H", "7S", "7D", "7C"]


def players(count: int, **changes: Any) -> list[Json]:
    return [
        {"id": f"p{i}", "name": name, "pig": i, "bot": False, "level": None, "away": False}
        | {"status": "playing", "lives": 3 - i % 3, "letters": "PI"[: i % 3], "wins": i % 3}
        | {"helped": False, "points": 0, "head_start_ms": 0, "filler": False}
        | changes
        for i, name in enumerate(NAMES[:count])
    ]


def state(
    count: int = 4, phase: str = "round", settings: Json | None = None, **changes: Any
) -> Json:
    """The room as `p0`, its host, sees it."""
    ids = [f"p{i}" for i in range(count)]
    dealt = phase in ("round", "result")
    room = {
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
        **{key: [] for key in ("line", "claims", "others", "stakes", "news", "leaders")},
        **dict.fromkeys(("organiser_is", "your_seat", "rank")),
        **dict.fromkeys(("organiser", "screen", "in_final"), False),
        **{"heat": 0, "tables": 1, "table_no": 1, "watchers": 0, "tables_playing": 1},
        "presets": [
            {"preset": preset, "minutes": minutes, "chosen": preset == "pig"}
            for preset, minutes in (("pig", 12), ("party", 5), ("family", 4))
            if phase in ("lobby", "over")
        ],
    } | changes
    return {
        "may": _may(room),
        "wait": _wait(room),
        "paused_by": room["host"] if room["paused"] == "host" else None,
        "nameable": {"deal": room["deal"], "players": room["dealt"]} if dealt else None,
        "me": next((player for player in room["players"] if player["id"] == room["you"]), None),
        "spelling": list(room["settings"]["word"]),
        "people": len(room["players"]),
        "line_length": len(room["line"]),
    } | room


def _wait(room: Json) -> str | None:
    if room["shown"]:
        return "loser"
    if room["phase"] == "result" and room["settings"]["race"] == "table":
        return "next_deal"
    if room["waiting_for"] and room["ends_in_ms"] is None:
        return "players"
    return {"lobby": "start", "over": "start", "paused": "resume"}.get(room["phase"])


def _may(room: Json) -> list[str]:
    """Roughly what the server would allow. Tests against the real server check the real list."""
    phase, real = room["phase"], room["settings"]["race"] == "table"
    host = room["organiser"] or (room["you"] is not None and room["you"] == room["host"])
    between = phase in ("lobby", "over")
    only_bots = not between and all(p["bot"] or p["status"] != "playing" for p in room["players"])
    allowed = {
        "pick_pig": room["you"] and phase != "round",
        "rename": room["you"] or host,
        "kick lock give_help make_host answer_claim readmit subscribe": host,
        "end_game put_out": host and not between,
        "configure use_preset reorder start": host and between,
        "add_bot fill_bots": host and between and not real,
        "skip start": host and only_bots,
        "pause": host and not between and not room["paused"],
        "resume": host and (phase == "paused" or room["waiting_for"]),
        "name_loser": host and real and room["deal"],
        "next_deal": host and real and phase == "result",
    }
    return [event for events, yes in allowed.items() if yes for event in events.split()]


def roster(count: int) -> Json:
    """The host's list, with somebody in each of its groups."""
    names = [*NAMES, *(f"Pupil {i}" for i in range(len(NAMES), count))][:count]
    people = [
        {"id": f"p{i}", "name": name, "pig": i % 16, "bot": False, "away": i % 5 == 1}
        | {"status": "playing", "helped": False, "points": 0, "place": None, "table_no": None}
        for i, name in enumerate(names)
    ]
    guest = {"name": None, "away": False, "screen": False}
    return {
        "people": people,
        "line": [guest | {"id": "g1", "name": "Late", "away": True}],
        "watching": [guest | {"id": "g2"}, guest | {"id": "g3", "screen": True}],
        "removed": [guest | {"id": "g4"}],
    }


def hand(cards: list[str], deal: str = "d1", **changes: Any) -> Json:
    """A full hand at a table that keeps passing after a signal."""
    afterwards = "pile" if len({card[0] for card in cards}) == 1 else "card"
    passes = {"can_pass": "card", "can_pass_signalled": afterwards}
    return {"deal": deal, "cards": cards, "frozen_ms": 0} | passes | changes


def result(count: int = 4, **changes: Any) -> Json:
    """`p2` had the four, and `p1` lost by a hair."""
    times = {f"p{i}": 800 - 31 * i for i in range(count)} | {"p2": 0, "p1": 815}
    verdict = {"loser": "p1", "reason": "slowest", "out": False, "final": False}
    race = {"deal": "d1", "first": "p2", "four": "7", "times": times, "helped": []}
    extras = {"head_starts": {}, "points": {}, "fooled": [], "highlights": []}
    return verdict | race | extras | changes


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
        await self._ready()
        return self

    async def _ready(self) -> None:
        """Waits for the connection, and for the part of a phone's page that is loaded later."""
        await self.connected.wait()
        await self.page.evaluate("""async () => {
          const { static: root, later } = JSON.parse(boot.textContent);
          if (later) await (await import(`${root}/js/load-game.js`)).loadGame();
        }""")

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
        await self._ready()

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
                self.push("hand", **hand(cards, room["deal"]))
        await self.settle()

    async def drop(self) -> None:
        """Close the connection, and refuse new ones until `reachable` is set again."""
        self.reachable = False
        self.connected.clear()
        await self.socket.close()

    async def next_sent(self) -> tuple[str, Json]:
        return await asyncio.wait_for(self.sent.get(), 10)
