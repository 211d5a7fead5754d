"""One client in a room, and the way out to it."""

from collections.abc import Mapping, Sequence
from typing import cast

from app.live.runner import Runner
from app.room.people.audience import Viewer
from app.transport.packets import encode_event
from app.transport.session import Session


class Connection(Viewer):
    __slots__ = ("runner", "session")

    def __init__(self, session: Session, runner: Runner, token: str | None) -> None:
        super().__init__(token)
        self.session = session
        self.runner = runner


class Outlet:
    """Encodes a message once, and passes it to each recipient's session without waiting."""

    def send(self, to: Sequence[Viewer], event: str, data: Mapping[str, object]) -> None:
        packet = encode_event(event, data)
        for connection in cast("Sequence[Connection]", to):
            connection.session.send(packet)

    def drop(self, viewer: Viewer) -> None:
        cast(Connection, viewer).session.drop()
