"""What a room wants done in the world."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.room.people.audience import Viewer
from app.room.saving.record import Record


class Send(NamedTuple):
    to: Sequence[Viewer]
    event: str
    data: Mapping[str, object]


class Save(NamedTuple):
    """The room asks for no other write until it is told that this one is stored."""

    record: Record


Effect = Send | Save


class Outbox:
    """Holds effects, in order, until the room's runner takes them."""

    def __init__(self) -> None:
        self._effects: list[Effect] = []

    def add(self, effect: Effect) -> None:
        self._effects.append(effect)

    def send(self, to: Sequence[Viewer], event: str, data: Mapping[str, object]) -> None:
        if to:
            self._effects.append(Send(to, event, data))

    def take(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects
