"""The queue of packets on their way to or from one client."""

import asyncio
from typing import Any

# Python's Socket.IO client hangs up on a poll that brings more.
MOST_AT_ONCE = 16


class Mailbox:
    """What Engine.IO and uvicorn need of `asyncio.Queue`, for less.

    Engine.IO waits for each packet with `asyncio.wait_for`, which before Python 3.12 makes a
    task of anything but a future. And a queue's three deques are 2 KB for each connection.
    """

    __slots__ = ("_packets", "_readers", "_taken")

    def __init__(self) -> None:
        self._packets: list[Any] = []
        self._readers: list[asyncio.Future[Any]] = []
        self._taken = 0  # Since the reader last waited.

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
        self._taken += 1
        if not self._packets or self._taken > MOST_AT_ONCE:
            raise asyncio.QueueEmpty
        return self._packets.pop(0)

    def get(self) -> asyncio.Future[Any]:
        self._taken = 1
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
