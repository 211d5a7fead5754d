"""uvicorn, set up for many small messages."""

import os
import socket
import sys
import threading
from collections.abc import Awaitable, Callable

import uvicorn
from starlette.types import ASGIApp

from app.transport import beyond_asgi, garbage, open_files
from app.transport.sockets import LARGEST_MESSAGE

LARGEST_HEAD = 32 * 1024  # This leaves room for the cookies of other sites on the same domain.
STOP_WITHIN_S = 4


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    # Connections inherit this. Without it a signal could wait 40 ms behind another packet.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server(uvicorn.Server):
    def __init__(
        self, app: ASGIApp, stop_app: Callable[[], Awaitable[None]], on_ready: Callable[[], None]
    ) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                interface="asgi3",
                lifespan="off",
                workers=1,  # Otherwise uvicorn would read WEB_CONCURRENCY.
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=False,  # The application decides whom it believes.
                timeout_graceful_shutdown=1,
                # If a proxy kept an idle connection for longer, it could reuse one just closed.
                timeout_keep_alive=130,
                # This is built on h11. httptools is quicker, but reads a head to any length.
                http=beyond_asgi.HttpProtocol,
                h11_max_incomplete_event_size=LARGEST_HEAD,
                ws=beyond_asgi.WebSocketProtocol,
                ws_max_size=LARGEST_MESSAGE,
                ws_per_message_deflate=False,  # It more than doubles a connection's memory.
                ws_ping_interval=None,  # Engine.IO has its own pings.
            )
        )
        self._stop_app = stop_app
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        beyond_asgi.cut_stuck(self.server_state.connections)
        self._collector = garbage.Collector()
        # SQLite's thread gives up the interpreter at every row, and while the event loop is busy
        # it waits this long to get it back. Python's default is 5 ms.
        sys.setswitchinterval(0.0005)
        self._on_ready()
        open_files.raise_limit()

    async def on_tick(self, counter: int) -> bool:
        state = self.server_state  # It has a task for each WebSocket, and for each poll.
        self._collector.tick(len(state.tasks), len(state.connections))
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A database that hangs can hold up each step in turn. What it has committed is safe.
        deadline = threading.Timer(STOP_WITHIN_S, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        await self._stop_app()  # This comes first, or uvicorn would wait for every long poll.
        await super().shutdown(sockets)
