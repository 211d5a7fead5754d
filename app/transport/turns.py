"""Has large reads parsed a slice at a time, so that the tables play on between the slices.

The event loop may read megabytes from one socket before it looks at another. If they are tiny
frames or chunks, parsing them all at once takes seconds.
"""

import asyncio
from time import perf_counter

# A tap fits in one slice, and so never waits. The dearest slice takes about a millisecond.
SLICE = 1024
TURN_S = 0.005
MOST_WAITING = 16 * 2**20


class Reader(asyncio.Protocol):
    """A connection whose bytes reach `parse` in order, a slice at a time."""

    transport: asyncio.Transport

    def parse(self, data: bytes) -> None:
        raise NotImplementedError

    def data_received(self, data: bytes) -> None:
        if len(data) > SLICE or self in line.waiting:
            line.add(self, data)
        else:
            self.parse(data)


class Line:
    def __init__(self) -> None:
        self.waiting: dict[Reader, bytearray] = {}
        self._bytes = 0
        self._next_turn: asyncio.Handle | None = None

    def add(self, reader: Reader, data: bytes) -> None:
        self.waiting.setdefault(reader, bytearray()).extend(data)
        self._bytes += len(data)
        while self._bytes > MOST_WAITING:
            greediest = max(self.waiting, key=lambda each: len(self.waiting[each]))
            self.remove(greediest)
            greediest.transport.abort()
        self._ask_for_a_turn()

    def remove(self, reader: Reader) -> None:
        self._bytes -= len(self.waiting.pop(reader, b""))

    def _ask_for_a_turn(self) -> None:
        if self.waiting and not self._next_turn:
            self._next_turn = asyncio.get_running_loop().call_soon(self._take_turn)

    def _take_turn(self) -> None:
        self._next_turn = None
        self._ask_for_a_turn()  # This comes first, so that a parser's error strands nobody.
        ends = perf_counter() + TURN_S
        while self.waiting and perf_counter() < ends:
            reader = next(iter(self.waiting))
            if reader.transport.is_closing():
                self.remove(reader)
                continue
            rest = self.waiting.pop(reader)
            data = bytes(rest[:SLICE])
            del rest[:SLICE]
            self._bytes -= len(data)
            if rest:
                self.waiting[reader] = rest  # It goes to the back of the line.
            reader.parse(data)


# All connections share one event loop, and so one line.
line = Line()
