"""The packets that are waiting to go to one client."""

import asyncio
from collections.abc import Callable

from engineio.packet import Packet

# Python's Socket.IO client hangs up on a poll that brings more packets than this.
MOST_PER_POLL = 16


class SendQueue:
    """Stands in for the `asyncio.Queue` of an Engine.IO socket, and holds encoded packets."""

    __slots__ = ("_closed", "_news", "_packets", "_write")

    def __init__(self) -> None:
        self._packets: list[bytes] = []
        self._news = asyncio.Event()
        self._write: Callable[[bytes], None] | None = None
        self._closed = False

    def __len__(self) -> int:
        return len(self._packets)

    def add(self, packet: bytes) -> None:
        if self._write:
            self._write(packet)
        else:
            self._packets.append(packet)
            self._news.set()

    async def take(self) -> list[bytes]:
        """Waits for packets. It returns none only when the queue is closed and empty."""
        while not (self._packets or self._closed):
            self._news.clear()
            await self._news.wait()
        taken = self._packets[:MOST_PER_POLL]
        del self._packets[:MOST_PER_POLL]
        return taken

    def divert(self, write: Callable[[bytes], None]) -> None:
        """Hands `write` all that is waiting, and from then on each packet as it is added."""
        for packet in self._packets:
            write(packet)
        self._packets.clear()
        self._write = write

    def close(self) -> None:
        self._closed = True
        self._write = None
        self._news.set()

    # Engine.IO calls the next three.

    async def put(self, packet: Packet) -> None:
        self.add(packet.encode().encode())

    async def poll(self) -> list[Packet]:
        return [Packet(int(packet[:1]), packet[1:].decode()) for packet in await self.take()]

    async def join(self) -> None:
        """Closing never waits for a client to read, as it may never do so."""
