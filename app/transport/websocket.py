"""uvicorn's WebSocket, made cheaper, and made to cut off a client that floods or stops reading."""

import struct
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState
from websockets.http11 import Request

from app.transport import rate_limit

# This names our ASGI extension, by which a session writes and reads without waking a task.
SHORTCUT = "spoons.shortcut"
MOST_UNREAD = 16

_WHOLE_TEXT_FRAME = 0x81


class WriteBatch:
    """Makes one system call of all that a turn of the event loop sends to a client."""

    def __init__(self) -> None:
        self.frames: dict[WebSocketsSansIOProtocol, bytes] = {}

    def flush(self) -> None:
        for socket, frames in self.frames.items():
            if not (socket.close_sent or socket.transport.is_closing()):
                socket.transport.write(frames)
        self.frames.clear()


class GuardedWebSocket(WebSocketsSansIOProtocol):
    def __init__(self, events_per_s: float, batch: WriteBatch, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._volume = rate_limit.volume(events_per_s)
        self._batch = batch
        self._handle_at_once: Callable[[str], bool] | None = None
        self._app_is_waiting = False

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            shortcut: dict[object, object] = {"write": self._write, "read_with": self._read_with}
            self.scope["extensions"][SHORTCUT] = shortcut

    def connection_lost(self, exc: Exception | None) -> None:
        self._handle_at_once = None
        super().connection_lost(exc)

    def _write(self, text: bytes) -> None:
        frames = self._batch.frames
        if not frames:
            self.loop.call_soon(self._batch.flush)
        frames[self] = frames.get(self, b"") + frame_header(len(text)) + text

    async def send(self, message: Any) -> None:
        self._batch.flush()  # A close must not overtake what was written before it.
        await super().send(message)
        if message["type"] == "websocket.accept":
            # The handshake's headers are a tenth of a connection's memory.
            self.request.headers.clear()
            self.response.headers.clear()

    def pause_writing(self) -> None:
        # The kernel's buffer is full, and 64 KB more. Closing would wait for them to drain.
        self.loop.call_soon(self.transport.abort)

    def _read_with(self, handle_at_once: Callable[[str], bool]) -> None:
        self._handle_at_once = handle_at_once

    async def receive(self) -> Any:
        self._app_is_waiting = True
        try:
            return await super().receive()
        finally:
            self._app_is_waiting = False

    def data_received(self, data: bytes) -> None:
        try:
            if self._affords(len(data)):
                super().data_received(data)
        except (UnicodeError, AssertionError, InvalidState):
            # uvicorn raises these on a path that is not ASCII, or on frames that come out of turn.
            self.transport.abort()

    def handle_events(self) -> None:
        if self._affords(rate_limit.PACKET_COST * len(self.conn.events)):
            super().handle_events()

    def send_receive_event_to_app(self) -> None:
        """uvicorn's own version stops and restarts reading for each message: two system calls."""
        data, self.frames = b"".join(self.frames), []
        if self.curr_msg_data_type != "text" or self.close_sent:
            return
        text = data.decode()
        # A message takes the shortcut only if no earlier one is queued or still being handled.
        is_next = self._app_is_waiting and self.queue.empty()
        if is_next and self._handle_at_once and self._handle_at_once(text):
            return
        self.queue.put_nowait({"type": "websocket.receive", "text": text})
        if self.queue.qsize() > MOST_UNREAD and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()

    def _affords(self, cost: int) -> bool:
        if not (within_limit := self._volume.take(cost)):
            self.transport.abort()
        return within_limit


@lru_cache(maxsize=1024)
def frame_header(length: int) -> bytes:
    """Returns what goes before a text of so many bytes, by section 5.2 of RFC 6455."""
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT_FRAME, length)
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT_FRAME, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT_FRAME, 127, length)
