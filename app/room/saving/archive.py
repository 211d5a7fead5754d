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
    dealt_by_owner: bool = True


@dataclass(frozen=True, slots=True, eq=False)
class Amend:
    """Changes how one person appears in every game. A hidden name stays so."""

    person: str
    changes: dict[str, Any]

    def applied_to(self, outcome: Outcome) -> Outcome:
        def amended(place: Place) -> Place:
            is_theirs = place.person == self.person and (place.name or "name" not in self.changes)
            return place._replace(**self.changes) if is_theirs else place

        return replace(outcome, places=tuple(map(amended, outcome.places)))


@dataclass(frozen=True, slots=True, eq=False)
class Delete:
    game: int


Order = Keep | Amend | Delete


@dataclass
class Archive:
    latest: Outcome | None
    orders: tuple[Order, ...]
    winners: Mapping[int, tuple[str, ...]]  # Deleting a game takes back its wins.
    # These orders are let go of with the next, or forgetting them would need a write itself.
    stored: tuple[Order, ...]

    def keep(self, outcome: Outcome, dealt_by_owner: bool) -> tuple[str, ...]:
        """Returns the people who won it."""
        winners = tuple(row.person for row in outcome.places if row.won)
        self.latest, self.winners = outcome, {**self.winners, outcome.game: winners}
        self._add(Keep(outcome, dealt_by_owner))
        return winners

    def amend(self, person: str, changes: dict[str, Any], *, for_good: bool) -> None:
        """A change that is not for good shows only on the podium, and is never stored."""
        order = Amend(person, changes)
        self.latest = self.latest and order.applied_to(self.latest)
        if for_good:
            self._add(order)

    def delete(self, game: int) -> tuple[str, ...]:
        """Returns the people who had won it."""
        self.winners = dict(self.winners)
        self._add(Delete(game))
        return self.winners.pop(game, ())

    def _add(self, order: Order) -> None:
        self.orders = (*(it for it in self.orders if it not in self.stored), order)
