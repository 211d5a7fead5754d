"""One client's connection, and the way out to it."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from engineio import packet

from app.live.runner import Runner
from app.live.tasks import Tasks
from app.realtime import allowance, wire
from app.room.audience import Viewer

# Half a minute of a busy table. Whoever is further behind has stopped reading.
LONGEST_QUEUE = 1000


class Connection(Viewer):
    __slots__ = (
        "address",
        "closed",
        "code",
        "early",
        "events",
        "grabs",
        "requests",
        "runner",
        "socket",
        "volume",
    )

    def __init__(self, socket: Any, address: str, code: str, events_per_s: float) -> None:
        super().__init__()
        self.socket = socket  # Engine.IO's.
        self.address = address
        self.code = code
        self.runner: Runner | None = None
        self.closed = False
        self.requests = 0  # In progress.
        # What the room sends before the client has been told that it is connected.
        self.early: list[packet.Packet] | None = []
        self.events = allowance.events(events_per_s)
        self.grabs = allowance.events(events_per_s)  # Apart, so hasty passing never costs a grab.
        self.volume = allowance.volume(events_per_s)


class Outlet:
    """Encodes a message once, and queues it for each recipient without a task or a wait."""

    def __init__(self) -> None:
        self.closings = Tasks()

    def send(self, to: Sequence[Viewer], event: str, data: Mapping[str, object]) -> None:
        self.send_text(cast(Sequence[Connection], to), wire.event_text(event, data))

    def send_text(self, to: Sequence[Connection], text: str) -> None:
        message = packet.Packet(packet.MESSAGE, text)
        for connection in to:
            queue = connection.socket.queue
            if connection.early is not None:
                connection.early.append(message)
            elif queue.qsize() < LONGEST_QUEUE:
                queue.put_nowait(message)
            else:
                self.drop(connection)

    def open(self, connection: Connection) -> None:
        early, connection.early = connection.early, None
        for message in early or ():
            connection.socket.queue.put_nowait(message)

    def drop(self, viewer: Viewer) -> None:
        connection = cast(Connection, viewer)
        if not connection.closed:
            connection.closed = True
            # Never waits for the queue to drain. A WebSocket gets no goodbye, which some clients
            # would take as final; a poll has no other way to end.
            closing = connection.socket.close(wait=False, abort=connection.socket.upgraded)
            self.closings.start("closing a connection", closing)
