"""uvicorn, set up for many small messages."""

import gc
import os
import socket
import threading
from collections.abc import Callable

import uvicorn

from app.main import Spoons
from app.realtime.websocket import guarded_websocket
from app.realtime.wire import LARGEST_MESSAGE
from app.web.protocol import GuardedHttp

STOP_WITHIN_S = 4


class Server(uvicorn.Server):
    def __init__(self, spoons: Spoons, on_ready: Callable[[], None]) -> None:
        super().__init__(
            uvicorn.Config(
                spoons.asgi,
                interface="asgi3",
                lifespan="off",
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=False,  # The application decides whom it believes.
                timeout_graceful_shutdown=1,
                # Longer than a proxy keeps an idle connection, or it would reuse one just closed.
                timeout_keep_alive=130,
                http=GuardedHttp,
                ws=guarded_websocket(spoons.config.events_per_s),
                ws_max_size=LARGEST_MESSAGE,
                ws_per_message_deflate=False,  # It more than doubles a connection's memory.
                ws_ping_interval=None,  # Engine.IO has its own pings.
            )
        )
        self._spoons = spoons
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._spoons.start()
        await super().startup(sockets)
        # A full collection stops every table. What is loaded by now lives for good.
        gc.collect()
        gc.freeze()
        gc.set_threshold(20_000, 2, 20)  # Closed rooms wait in the middle generation.
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A database that hangs can hold up each step in turn. What it has committed is safe.
        deadline = threading.Timer(STOP_WITHIN_S, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        await self._spoons.stop()  # First, or uvicorn would wait for every long poll.
        await super().shutdown(sockets)
