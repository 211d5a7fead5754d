"""A real Socket.IO client that remembers what it is told, and can play by itself."""

import asyncio
import secrets
from contextlib import suppress
from random import Random

import socketio
from socketio.exceptions import SocketIOError

from app.game.bots import Bot
from app.game.cards import four_of
from tests.support.waiting import PATIENCE_S, until

OK = {"ok": True}


def refused(code):
    return {"ok": False, "error": code}


class Turned(Exception):
    """The connection was refused; the argument is the server's message."""


class Phone:
    def __init__(self, url, code, token="new", transport="websocket", path="", **options):
        """`path` is a proxy's prefix. `options` are `headers`, `links`, or the client's own."""
        self.url, self.code, self.transport, self.path = url, code, transport, path
        self.token = secrets.token_urlsafe(24) if token == "new" else token
        self.headers = options.pop("headers", {})
        self.links = options.pop("links", [])
        self.options = options
        self.heard = []  # Every (event, data), in order.
        self.state = self.hand = self.table = self.client = None
        self._news = asyncio.Event()
        self._playing = None

    @property
    def id(self):
        return self.state["you"]

    @property
    def connected(self):
        return bool(self.client and self.client.connected)

    @property
    def letters(self):
        return {player["id"]: player["letters"] for player in self.state["players"]}

    @property
    def results(self):
        """Each result that it has been told of, by deal."""
        return {s["result"]["deal"]: s["result"] for s in self.all("state") if s["result"]}

    @property
    def cards(self):
        """Its hand in the round being played, if it has one."""
        live = self.state["phase"] == "round" and self.hand
        return self.hand["cards"] if live and self.hand["deal"] == self.state["deal"] else None

    def all(self, event):
        return [data for name, data in self.heard if name == event]

    async def connect(self):
        await self.disconnect()
        refusals, before = [], len(self.all("state"))
        self.client = socketio.AsyncClient(reconnection=False, handle_sigint=False, **self.options)
        self.client.on("*", self._hear)
        self.client.on("connect_error", refusals.append)
        self.client.on("disconnect", lambda *_: self._news.set())
        await self.client.connect(
            f"{self.url}?room={self.code}",
            headers=self.headers,
            auth={"token": self.token, "links": self.links} if self.token else None,
            transports=[self.transport] if self.transport else None,
            socketio_path=f"{self.path}/socket.io",
            wait=False,
        )
        engine = self.client.eio
        await until(
            lambda: refusals or len(self.all("state")) > before or engine.state != "connected"
        )
        if refusals or not self.connected:
            await self.disconnect()
            raise Turned(refusals[0]["message"] if refusals else "closed")
        return self

    async def disconnect(self):
        if self.client:
            client, self.client = self.client, None
            # Without the abort, the client would sit out its last long poll.
            await client.eio.disconnect(abort=True)
            if client.eio.write_loop_task:
                await asyncio.wait([client.eio.write_loop_task], timeout=1)
            if client.eio.http and not client.eio.external_http:
                await client.eio.http.close()

    async def close(self):
        await self.stop_playing()
        await self.disconnect()

    async def call(self, event, **fields):
        return await self.client.call(event, fields, timeout=PATIENCE_S)

    async def do(self, event, **fields):
        answer = await self.call(event, **fields)
        assert answer == OK, f"{event}: {answer}"

    async def join(self, name):
        await self.do("join", name=name)
        await until(lambda: self.id)
        return self

    async def sees(self, phase, within=PATIENCE_S):
        await until(lambda: self.state["phase"] == phase, within)
        return self.state

    def play(self, reaction_ms=0, think_s=0.04, grabs=True):
        """Plays until `stop_playing()`, and reconnects as a page would.

        With `grabs=False` it collects a four and sits on it, and ignores the race.
        """
        self._playing = asyncio.create_task(self._play(reaction_ms, think_s, grabs))
        return self

    async def stop_playing(self):
        if self._playing:
            playing, self._playing = self._playing, None
            playing.cancel()
            with suppress(asyncio.CancelledError):
                await playing

    def _hear(self, event, data):
        self.heard.append((event, data))
        if event in ("state", "hand", "table"):
            setattr(self, event, data)
        if event == "crowd":
            self.state = self.state | data
        if event == "signal" and data["deal"] == self.state["deal"]:
            self.state = self.state | {"signalled": [*self.state["signalled"], data["player"]]}
        self._news.set()

    async def _play(self, reaction_ms, think_s, grabs):
        bot = Bot("hard", lap=10, pace_s=6, rng=Random(self.id))
        order, sent = [], None
        while True:
            self._news.clear()
            try:
                if not self.connected:
                    await asyncio.sleep(0.25)
                    sent = None
                    await self.connect()
                cards, deal, signalled = self.cards, self.state["deal"], self.state["signalled"]
                if not cards or self.id in signalled:
                    pass
                elif signalled or four_of(cards):
                    if grabs and sent != deal:
                        sent = deal
                        await self.client.emit("grab", {"deal": deal, "reaction_ms": reaction_ms})
                elif all(cards) and sent is not self.hand:
                    order = [c for c in order if c in cards] + [c for c in cards if c not in order]
                    sent = self.hand
                    await self.client.emit("pass", {"deal": deal, "card": bot.choose(order)})
                    await asyncio.sleep(think_s)
                    continue
            except (SocketIOError, Turned, AssertionError):
                await self.disconnect()
                continue
            await self._news.wait()


async def play_to_a_four(phones):
    """Starts a game, and stops playing once somebody holds a four. That phone comes back first."""
    for each in phones:
        each.play(grabs=False)
    await phones[0].do("start")
    first = await until(lambda: next((p for p in phones if p.cards and four_of(p.cards)), None))
    for each in phones:
        await each.stop_playing()
    return [first, *(each for each in phones if each is not first)]
