"""The queue of packets on their way to or from one client."""

import asyncio
from typing import Any


class Mailbox:
    """What Engine.IO and uvicorn need of `asyncio.Queue`, for less.

    Engine.IO waits for each packet with `asyncio.wait_for`, which before Python 3.12 makes a
    task of anything but a future. And a queue's three deques are 2 KB for each connection.
    """

    __slots__ = ("_packets", "_readers")

    def __init__(self) -> None:
        self._packets: list[Any] = []
        self._readers: list[asyncio.Future[Any]] = []

    @property
    def awaited(self) -> bool:
        """Its reader has dealt with all that came before, and is waiting for more."""
        return bool(self._readers) and not self._readers[0].done()

    def empty(self) -> bool:
        return not self._packets

    def qsize(self) -> int:
        return len(self._packets)

    def put_nowait(self, packet: Any) -> None:
        while self._readers:
            reader = self._readers.pop(0)
            if not reader.done():
                reader.set_result(packet)
                return
        self._packets.append(packet)

    async def put(self, packet: Any) -> None:
        self.put_nowait(packet)

    def get_nowait(self) -> Any:
        if not self._packets:
            raise asyncio.QueueEmpty
        return self._packets.pop(0)

    def get(self) -> asyncio.Future[Any]:
        reader = asyncio.get_running_loop().create_future()
        if self._packets:
            reader.set_result(self._packets.pop(0))
        else:
            self._readers.append(reader)
        return reader

    def task_done(self) -> None:
        """Nothing joins."""

    async def join(self) -> None:
        """Closing never waits for a client to read, as it may never do so."""
