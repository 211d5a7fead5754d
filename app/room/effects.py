"""What a room wants done in the world."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.room.people.audience import Viewer
from app.room.saving.record import Record


class Send(NamedTuple):
    to: Sequence[Viewer]
    event: str
    data: Mapping[str, object]


# A record is to be stored. The room asks for no other write until it is told that this one is done.
Effect = Send | Record


class Outbox(list[Effect]):
    """Holds effects, in order, until the room's runner takes them."""

    def send(self, to: Sequence[Viewer], event: str, data: Mapping[str, object]) -> None:
        if to:
            self.append(Send(to, event, data))
