"""uvicorn's WebSocket, made to cut off a client that floods or has stopped reading."""

import asyncio
import time
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from app.realtime import allowance


def guarded_websocket(events_per_s: float) -> type[asyncio.Protocol]:
    class GuardedWebSocket(WebSocketsSansIOProtocol):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self._volume = allowance.volume(events_per_s)

        def data_received(self, data: bytes) -> None:
            if self._volume.take(time.monotonic() * 1000, len(data)):
                super().data_received(data)
            else:
                self.transport.abort()

        def pause_writing(self) -> None:
            # The kernel's buffer is full, and 64 KB more. Closing would wait for them to drain.
            self.loop.call_soon(self.transport.abort)

    return GuardedWebSocket
