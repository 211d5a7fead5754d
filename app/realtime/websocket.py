"""uvicorn's WebSocket, made to cut off a client that floods or has stopped reading."""

import asyncio
import time
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState

from app.realtime import allowance


def guarded_websocket(events_per_s: float) -> type[asyncio.Protocol]:
    class GuardedWebSocket(WebSocketsSansIOProtocol):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self._volume = allowance.volume(events_per_s)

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
            if self.curr_msg_data_type == "text":
                b"".join(self.frames).decode()  # Or uvicorn would log a traceback for each.
            super().send_receive_event_to_app()

        def _affords(self, cost: int) -> bool:
            if not (within := self._volume.take(time.monotonic() * 1000, cost)):
                self.transport.abort()
            return within

        def pause_writing(self) -> None:
            # The kernel's buffer is full, and 64 KB more. Closing would wait for them to drain.
            self.loop.call_soon(self.transport.abort)

    return GuardedWebSocket
