"""What a room wants done in the world."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.room.audience import Viewer
from app.room.record import Record


class Send(NamedTuple):
    to: Sequence[Viewer]
    event: str
    data: Mapping[str, object]


class Save(NamedTuple):
    """The room asks for no other until it is told that this one is stored."""

    record: Record


Effect = Send | Save
