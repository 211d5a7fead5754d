"""Clients that speak Engine.IO by hand, and so can say what a polite one never would."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager, suppress
from itertools import count

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.waiting import PATIENCE_S

_addresses = count(1)


def elsewhere():
    """The header of a proxy on loopback, naming a client that no other test is."""
    return {"x-forwarded-for": f"2001:db8:{next(_addresses):x}::1"}


class Raw:
    def __init__(self, server, code, token=None, headers=None, listens=True):
        self.server, self.code, self.headers = server, code, headers or {}
        self.token = token or secrets.token_hex(16)
        self.heard, self.states, self.acks = [], [], {}
        self.handshake = self.refusal = self.listening = None
        self.closed = False
        self._listens = listens
        self.answers_pings = True
        self._ids = count()
        self._news = asyncio.Event()

    async def __aenter__(self):
        return await self.open()

    async def __aexit__(self, *_):
        await self.close()

    @property
    def state(self):
        return self.states[-1]

    async def open(self):
        """As far as a session, which is in no room yet."""
        self.handshake = json.loads((await self._open())[1:])
        self.listening = asyncio.create_task(self._listen())
        if not self._listens:
            self.go_deaf()
        return self

    async def enter(self, name=None):
        """Returns the refusal, if there is one."""
        self.refusal, before = None, len(self.states)
        await self.send("40" + json.dumps({"token": self.token}))
        await self.until(lambda: self.refusal or len(self.states) > before)
        if name:
            assert await self.call("join", name=name) == {"ok": True}
        return self.refusal

    async def call(self, event, **fields):
        return await self.ask(json.dumps([event, fields]))

    async def ask(self, text):
        return (await self.burst([text]))[0]

    async def burst(self, texts):
        """Sends them all at once, and returns their acknowledgements."""
        ids = [next(self._ids) for _ in texts]
        await self.send(*(f"42{n}{text}" for n, text in zip(ids, texts, strict=True)))
        await self.until(lambda: all(n in self.acks for n in ids))
        return [self.acks[n] for n in ids]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_S):
            while not condition():
                assert not self.closed, "The server closed the connection."
                self._news.clear()
                await self._news.wait()

    async def dropped(self):
        await self.until(lambda: self.closed)

    def go_deaf(self):
        self.listening.cancel()

    async def close(self):
        self.go_deaf()
        await self.send("1")
        await self._close()

    async def _listen(self):
        while packets := await self.read():
            for packet in packets:
                self.heard.append(packet)
                if packet == "2" and self.answers_pings:
                    await self.send("3")
                elif packet.startswith('42["state"'):
                    self.states.append(json.loads(packet[2:])[1])
                elif packet.startswith("43"):
                    number, _, answer = packet[2:].partition("[")
                    self.acks[int(number)] = json.loads(answer[:-1])
                elif packet.startswith('44{"message"'):
                    self.refusal = json.loads(packet[2:])["message"]
            self._news.set()
        self.closed = True
        self._news.set()


class Socket(Raw):
    async def send(self, *packets):
        with suppress(ConnectionClosed):
            for packet in packets:
                await self.ws.send(packet)

    def go_deaf(self):
        super().go_deaf()
        self.ws.transport.pause_reading()

    async def _open(self):
        self.ws = await websocket(self.server, f"room={self.code}", self.headers)
        return await self.ws.recv()

    async def read(self):
        with suppress(ConnectionClosed):
            return [await self.ws.recv()]

    async def _close(self):
        self.ws.transport.abort()


class Poller(Raw):
    async def send(self, *packets):
        return await self.post("\x1e".join(packets))

    async def post(self, content):
        return await self.http.post(self.path, content=content)

    async def _open(self):
        self.http = self.server.http(headers=self.headers)
        self.path = f"/socket.io/?EIO=4&transport=polling&room={self.code}"
        opened = (await self.http.get(self.path)).raise_for_status().text
        self.path += f"&sid={json.loads(opened[1:])['sid']}"
        return opened

    async def read(self):
        with suppress(httpx.TransportError):
            response = await self.http.get(self.path)
            return response.is_success and response.text and response.text.split("\x1e")

    async def _close(self):
        await self.http.aclose()


BOTH = [Socket, Poller]


def websocket(server, query, headers=None):
    return connect(
        f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket&{query}",
        additional_headers=headers,
        proxy=None,
        ping_interval=None,
        open_timeout=PATIENCE_S,
    )


@asynccontextmanager
async def tcp(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    try:
        async with asyncio.timeout(PATIENCE_S):
            yield reader, writer
    finally:
        writer.transport.abort()


async def status_of(server, request):
    """Of the answer to these very bytes; None if the server hangs up without one."""
    async with tcp(server) as (reader, writer):
        writer.write(request)
        with suppress(ConnectionError):
            line = await reader.readline()
            return int(line.split()[1]) if line else None
