"""Changes to a room's finished games.

A room holds only the game on its podium. So each change is a small order, which the store carries
out on all of the room's games in the same write as the room itself.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from app.game.outcome import Outcome, Place


# Each order is equal only to itself, so that the store can tell a repeat from one it has done.
@dataclass(frozen=True, slots=True, eq=False)
class Keep:
    outcome: Outcome


@dataclass(frozen=True, slots=True, eq=False)
class Amend:
    """Changes how one person appears in one game, or in all of them. A hidden name stays so."""

    person: str
    changes: dict[str, Any]
    game: int | None = None

    def applied_to(self, outcome: Outcome) -> Outcome:
        def amended(place: Place) -> Place:
            is_theirs = place.person == self.person and (place.name or "name" not in self.changes)
            return place._replace(**self.changes) if is_theirs else place

        if self.game not in (None, outcome.game):
            return outcome
        return replace(outcome, places=tuple(map(amended, outcome.places)))


@dataclass(frozen=True, slots=True, eq=False)
class Delete:
    game: int


Order = Keep | Amend | Delete


class Archive:
    def __init__(
        self,
        latest: Outcome | None,
        stored: tuple[Order, ...],
        winners: Mapping[int, tuple[str, ...]],
    ) -> None:
        self.latest = latest
        self.orders = self._stored = stored
        self.winners = winners  # Deleting a game takes back its wins.

    def keep(self, outcome: Outcome) -> tuple[str, ...]:
        """Returns the people who won it."""
        winners = tuple(row.person for row in outcome.places if row.won)
        self.latest, self.winners = outcome, {**self.winners, outcome.game: winners}
        self._add(Keep(outcome))
        return winners

    def rename(self, person: str, name: str, game: int | None = None) -> None:
        self._amend(Amend(person, {"name": name}, game))

    def set_removed(self, person: str, removed: bool) -> None:
        self._amend(Amend(person, {"removed": removed}))

    def delete(self, game: int) -> tuple[str, ...]:
        """Returns the people who had won it."""
        self.winners = dict(self.winners)
        self._add(Delete(game))
        return self.winners.pop(game, ())

    def note_stored(self, orders: tuple[Order, ...]) -> None:
        """They are let go of with the next order, or forgetting them would need a write itself."""
        self._stored = orders

    def _amend(self, order: Amend) -> None:
        if order.person:  # Someone who has never had a seat is in no game.
            self.latest = self.latest and order.applied_to(self.latest)
            self._add(order)

    def _add(self, order: Order) -> None:
        self.orders = (*(it for it in self.orders if it not in self._stored), order)
