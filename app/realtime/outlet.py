"""The way out from the rooms, which never wait, to Socket.IO's `emit`, which does."""

import asyncio
import logging
from collections import deque
from collections.abc import Mapping, Sequence
from typing import cast

import socketio

from app.live.runner import Runner
from app.live.tasks import Tasks
from app.room.people.audience import Viewer
from app.transport.session import Session

log = logging.getLogger(__name__)


class Connection(Viewer):
    """One client in a room."""

    def __init__(self, sid: str, session: Session, runner: Runner, caller: Viewer) -> None:
        super().__init__(caller.own_token, caller.links)
        self.sid = sid
        self.session = session
        self.runner = runner

    @property
    def polls(self) -> bool:
        return self.session.polls


class Outlet:
    def __init__(self, sio: socketio.AsyncServer) -> None:
        self.sio = sio
        self._waiting: deque[tuple[list[str], str, Mapping[str, object]]] = deque()
        self._in_order = asyncio.Lock()
        self._flushes = Tasks()

    def send(self, to: Sequence[Viewer], event: str, data: Mapping[str, object]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush_what_is_left)
        connections = cast("Sequence[Connection]", to)
        self._waiting.append(([each.sid for each in connections], event, data))
        for each in connections:
            each.session.count_unread()

    def drop(self, viewer: Viewer) -> None:
        cast(Connection, viewer).session.close()

    async def flush(self) -> None:
        """Emits all that has been sent so far, in order."""
        async with self._in_order:
            while self._waiting:
                to, event, data = self._waiting.popleft()
                try:
                    await self.sio.emit(event, data, to=to)
                except Exception:
                    log.exception("A message could not be sent")

    def _flush_what_is_left(self) -> None:
        """An event's handler flushes for itself, which spares each pass a task."""
        if self._waiting:
            self._flushes.start("sending messages", self.flush())
