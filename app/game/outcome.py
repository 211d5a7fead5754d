"""A finished game. It is a value, made once, whoever comes or goes afterwards."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from app.game.awards import Award

GAMES_KEPT = 100
STEPS = 3  # The podium has this many.

# It says why someone is above the next player, where they do not simply have more points. Only a
# game that was kept by version 1 can have been decided in a `final`.
TieBreak = Literal["first_signals", "mean_count", "no_bots", "final"]


class TeamPlace(NamedTuple):
    team: int
    name: str
    place: int
    points: float  # It has one decimal, and teams that look level are level.


class Place(NamedTuple):
    id: str
    person: str  # It is the same in all of the room's games, which an id need not be.
    name: str
    pig: int
    bot: bool
    place: int | None
    won: bool
    points: int
    letters: str
    first_signals: int
    best_reaction_ms: int | None
    ahead_on: TieBreak | None
    removed: bool
    coat: int = 0
    team: int | None = None

    @property
    def shown_name(self) -> str:
        """The name of someone who is removed is only hidden, because a removal can be undone."""
        return "" if self.removed else self.name


@dataclass(frozen=True, slots=True)
class Outcome:
    game: int
    format: Literal["knockout", "party"]
    finished_after: int | None  # If the host finished it early, this many rounds count.
    # These are best first. A podium is looked up by its outcome, and thousands are slow to hash.
    places: tuple[Place, ...] = field(hash=False)
    awards: tuple[Award, ...]
    teams: tuple[TeamPlace, ...] = ()  # These are best first too.

    @property
    def winners(self) -> list[str]:
        return [place.id for place in self.places if place.won]

    @property
    def shown_awards(self) -> list[Award]:
        """Someone who is removed gets no award."""
        removed = {place.id for place in self.places if place.removed}
        return [award for award in self.awards if award.player not in removed]
