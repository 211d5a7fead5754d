"""uvicorn's WebSocket, made cheaper, and to cut off a client that floods or has stopped reading."""

import asyncio
import time
from functools import lru_cache
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState
from websockets.frames import Frame, Opcode

from app.realtime import allowance
from app.realtime.mailbox import Mailbox

MOST_UNREAD = 16


@lru_cache(maxsize=256)  # A whole table is sent the same text.
def _frame(text: str) -> bytes:
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def guarded_websocket(events_per_s: float) -> type[asyncio.Protocol]:
    unwritten: dict[WebSocketsSansIOProtocol, bytes] = {}

    def write_all() -> None:
        for socket, frames in unwritten.items():
            if not (socket.close_sent or socket.transport.is_closing()):
                socket.transport.write(frames)
        unwritten.clear()

    class GuardedWebSocket(WebSocketsSansIOProtocol):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self._volume = allowance.volume(events_per_s)
            self.queue = cast(Any, Mailbox())

        async def send(self, message: Any) -> None:
            """What one turn of the loop sends to a client is one system call."""
            if text := message.get("text"):
                if not unwritten:
                    self.loop.call_soon(write_all)
                unwritten[self] = unwritten.get(self, b"") + _frame(text)
            else:
                write_all()  # A close must not overtake them.
                await super().send(message)
                if message["type"] == "websocket.accept":  # A tenth of a connection's memory.
                    self.request.headers.clear()
                    self.response.headers.clear()

        def data_received(self, data: bytes) -> None:
            try:
                if self._affords(len(data)):
                    super().data_received(data)
            except (UnicodeError, AssertionError, InvalidState):
                # uvicorn's, on a path that is not ASCII or on frames that come out of turn.
                self.transport.abort()

        def handle_events(self) -> None:
            if self._affords(allowance.PACKET_COST * len(self.conn.events)):
                super().handle_events()

        def send_receive_event_to_app(self) -> None:
            # uvicorn's own stops and restarts reading for each message, which is two system calls.
            data, self.frames = b"".join(self.frames), []
            if self.curr_msg_data_type == "text" and not self.close_sent:
                self.queue.put_nowait({"type": "websocket.receive", "text": data.decode()})
            if self.queue.qsize() > MOST_UNREAD and not self.read_paused:
                self.read_paused = True
                self.transport.pause_reading()

        def _affords(self, cost: int) -> bool:
            if not (within := self._volume.take(time.monotonic() * 1000, cost)):
                self.transport.abort()
            return within

        def pause_writing(self) -> None:
            # The kernel's buffer is full, and 64 KB more. Closing would wait for them to drain.
            self.loop.call_soon(self.transport.abort)

    return GuardedWebSocket
