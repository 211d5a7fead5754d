"""uvicorn's HTTP, which by itself reads a request's head to any length and for any time."""

import asyncio
from math import inf
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from app.transport import stalls

LARGEST_HEAD = 32 * 1024  # This leaves room for the cookies of other sites on the same domain.
HEAD_WITHIN_S = 30
MOST_PIPELINED = 16


class GuardedHttp(HttpToolsProtocol):
    idle_since = inf  # It is infinite while a request is being answered.
    _unparsed = 0
    _answering: RequestResponseCycle | None = None
    _head_due: stalls.Deadline

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.idle_since = stalls.watch.running_time()
        self._head_due = stalls.Deadline(HEAD_WITHIN_S, transport.close)

    def connection_lost(self, exc: Exception | None) -> None:
        self._head_due.cancel()
        # uvicorn tells only the last of several pipelined requests, and the first would raise.
        self.cycle = self._answering or self.cycle
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > LARGEST_HEAD:
            self.transport.abort()

    def on_message_begin(self) -> None:
        self._head_due.cancel()
        self._head_due = stalls.Deadline(HEAD_WITHIN_S, self.transport.close)
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_due.cancel()
        self._unparsed = 0
        size = len(self.url) + sum(len(name) + len(value) for name, value in self.headers)
        if size > LARGEST_HEAD or len(self.pipeline) >= MOST_PIPELINED:
            raise ValueError("too large")  # The parser stops, and uvicorn answers 400.
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        self.idle_since = stalls.watch.running_time()
        super().on_response_complete()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self.idle_since = inf
        self._answering = cycle
        super()._start_asgi_task(cycle, app)
