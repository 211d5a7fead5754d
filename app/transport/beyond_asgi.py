"""The limits that ASGI cannot express, and so the only code that knows uvicorn's insides.

None of it runs for a pass. Each part has a test on a real server, which fails if uvicorn changes.
"""

from collections.abc import Collection, Set
from functools import partial
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from app.transport import stalls
from app.transport.rate_limit import RateLimit

HEAD_WITHIN_S = 30
UNSEEN_FRAMES_PER_S, UNSEEN_FRAMES_IN_A_BURST = 100, 1000


def close_slow_heads(connections: Collection[object], before: Set[object] = frozenset()) -> None:
    """uvicorn waits for ever for a request's head, so such connections would use up the files."""
    waiting = {
        (each, each.cycle)
        for each in connections
        if isinstance(each, H11Protocol)
        and not each.timeout_keep_alive_task
        and (not each.cycle or each.cycle.response_complete)
    }
    for connection, _ in waiting & before:
        connection.transport.close()
    stalls.Deadline(HEAD_WITHIN_S, partial(close_slow_heads, connections, waiting - before))


class WebSocketProtocol(WebSocketsSansIOProtocol):
    _unseen_frames: RateLimit | None = None

    def pause_writing(self) -> None:
        """The client has stopped reading, and closing would wait for ever for it to read on."""
        self.loop.call_soon(self.transport.abort)

    # The application never hears of the next three, so a flood of them would hold up every table.

    def handle_ping(self) -> None:
        if self._affords_a_frame():
            super().handle_ping()

    def handle_pong(self, event: Any) -> None:
        self._affords_a_frame()

    def handle_cont(self, event: Any) -> None:
        if self._affords_a_frame():
            super().handle_cont(event)

    def _affords_a_frame(self) -> bool:
        if not self._unseen_frames:
            self._unseen_frames = RateLimit(UNSEEN_FRAMES_PER_S, UNSEEN_FRAMES_IN_A_BURST)
        if not self._unseen_frames.take():
            self.transport.abort()
        return not self.transport.is_closing()
