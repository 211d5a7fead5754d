"""uvicorn, set up for many small messages."""

import gc
import os
import socket
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol, cast

import uvicorn
from starlette.types import ASGIApp

from app.config import Config
from app.live.tasks import Tasks
from app.transport import open_files
from app.transport.http import GuardedHttp
from app.transport.listener import Listener
from app.transport.packets import LARGEST_MESSAGE
from app.transport.websocket import GuardedWebSocket, WriteBatch

STOP_WITHIN_S = 4


class Served(Protocol):
    """What the server needs of `app.main.Spoons`."""

    config: Config

    @property
    def asgi(self) -> ASGIApp: ...

    def start(self) -> None: ...

    async def stop(self) -> None: ...


class Server(uvicorn.Server):
    """`await Server(spoons, on_ready).serve([listening_socket])` serves until it is signalled."""

    def __init__(self, spoons: Served, on_ready: Callable[[], None]) -> None:
        websocket = partial(GuardedWebSocket, spoons.config.events_per_s, WriteBatch())
        super().__init__(
            uvicorn.Config(
                spoons.asgi,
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
                http=GuardedHttp,
                ws=cast(Any, websocket),
                ws_max_size=LARGEST_MESSAGE,
                ws_per_message_deflate=False,  # It more than doubles a connection's memory.
                ws_ping_interval=None,  # Engine.IO has its own pings.
            )
        )
        self._spoons = spoons
        self._on_ready = on_ready
        self._accepting = Tasks()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._spoons.start()
        await super().startup(sockets=[])  # Our own listener does the accepting.
        limit, state = open_files.raise_limit(), self.server_state
        files = open_files.FileBudget(limit, state.connections, self._accepting)
        protocol = partial(GuardedHttp, self.config, state, self.lifespan.state)
        for listening in sockets or ():
            listener = Listener(listening, protocol, files)
            self._accepting.start("accepting connections", listener.run())
        # A full collection stops every table, so it skips what is loaded by now and lives for good.
        gc.collect()
        gc.freeze()
        gc.set_threshold(20_000, 2, 20)  # Closed rooms wait in the middle generation.
        # SQLite's thread gives up the interpreter at every row, and while the event loop is busy
        # it waits this long to get it back. Python's default is 5 ms.
        sys.setswitchinterval(0.0005)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A database that hangs can hold up each step in turn. What it has committed is safe.
        deadline = threading.Timer(STOP_WITHIN_S, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        await self._spoons.stop()  # This comes first, or uvicorn would wait for every long poll.
        await self._accepting.stop()
        await super().shutdown(sockets)
