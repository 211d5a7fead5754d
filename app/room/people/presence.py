"""The one wait: who is away, who has gone, and so who is the host."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from math import inf

from app.room.people.person import Person
from app.room.people.roster import Roster

# A silent drop is noticed late, so those who drop within this long have dropped together.
TOGETHER_MS = 15_000


@dataclass(slots=True)
class Absence:
    gone_at: float  # This moves on for as long as the wait stands still.
    cut_off: bool = False  # The wait has stood still, so it was not they alone who dropped.
    skipped: bool = False  # The host has gone on without them.


class Presence:
    """It knows people by their ids, and someone who is asking for a seat back by their token."""

    def __init__(self, roster: Roster, wait_ms: float) -> None:
        self.roster = roster
        self.host: str | None = None
        self.somebody_is_here = False
        self.put_down: set[str] = set()  # These are connected, but away until their next tap.
        self._wait_ms = wait_ms
        self._away: dict[str, Absence] = {}
        self._now = -inf
        self._stands_still = True
        self._in_a_game = False
        self._here: set[str] = set()
        self._dropped_at: dict[str, float] = {}  # These were here until then.
        self._outage: set[str] = set()  # In an outage, these are the people who were here before.

    @property
    def organiser_has_gone(self) -> bool:
        organiser = self.roster.organiser
        return organiser is not None and self.has_gone(organiser.id)

    @property
    def gone(self) -> list[Person]:
        return [person for person in self.roster.people if self.has_gone(person.id)]

    @property
    def waiting(self) -> list[Person]:
        """Lists the line. Someone who has gone is passed over, until they return."""
        return [person for person in self.roster.line if not self.has_gone(person.id)]

    @property
    def in_an_outage(self) -> bool:
        return bool(self._outage)

    @property
    def next_change_at(self) -> float:
        return min((self.gone_at(key) for key in self._away if not self.has_gone(key)), default=inf)

    def is_away(self, key: str) -> bool:
        return key in self._away

    def has_gone(self, key: str) -> bool:
        return key in self._away and self._away[key].gone_at <= self._now

    def is_expected(self, key: str) -> bool:
        """Says whether they are away, but a deal still counts on them."""
        return key in self._away and not (self.has_gone(key) or self._away[key].skipped)

    def was_cut_off(self, key: str) -> bool:
        return self.is_expected(key) and self._away[key].cut_off

    def gone_at(self, key: str) -> float:
        """An outage never stops the wait for whoever is in charge, or nobody could end one."""
        in_charge = key in (self.host, self.roster.owner)
        held_up = self._in_a_game and self.in_an_outage and not in_charge
        return inf if self._stands_still or held_up else self._away[key].gone_at

    def advance(self, now: float) -> None:
        for key, absence in self._away.items():
            if not self.has_gone(key) and self.gone_at(key) == inf:
                absence.gone_at += now - self._now
        self._now = now

    def update(
        self, connected: Container[str], claimants: Iterable[str], now: float, *, in_a_game: bool
    ) -> list[str]:
        """Returns those who have just gone away or come back."""
        self.advance(now)
        roster, people = self.roster, self.roster.people
        self._in_a_game = in_a_game
        if not in_a_game:
            self.put_down.clear()
        expected = [*people, *roster.line, *filter(None, [roster.organiser])]
        away = {person.id for person in expected if person.token not in connected}
        away |= {person.id for person in roster if person.has_left}
        away |= {token for token in claimants if token not in connected} | self.put_down
        changed = sorted(away ^ self._away.keys())
        self._away = {key: self._away.get(key) or Absence(now + self._wait_ms) for key in away}
        organiser_is_here = roster.organiser is not None and roster.owner not in away
        # An organiser keeps a game going only if there are no people, and they want to watch bots.
        watches_bots = organiser_is_here and not people and bool(roster.bots)
        self.somebody_is_here = watches_bots or any(person.id not in away for person in people)
        self._stands_still = not (self.somebody_is_here or (organiser_is_here and not in_a_game))
        self._look_for_an_outage(people, connected)
        self.host = None if roster.organiser else self._find_the_host(people, connected)
        if in_a_game and (self._stands_still or self.in_an_outage):
            for absence in self._away.values():
                absence.cut_off = True
        return changed

    def go_on_without(self, players: Iterable[str]) -> None:
        """No deal waits for these, and they neither prolong an outage nor begin one."""
        for player in self._away.keys() & players:
            self._away[player].skipped = True
            self._outage.discard(player)
            self._dropped_at.pop(player, None)

    def _find_the_host(self, people: list[Person], connected: Container[str]) -> str | None:
        """It is the owner, or else the longest seated of those who have not gone."""

        def is_able(person: Person) -> bool:
            # In an outage the role would otherwise pass down the absent, with a wait for each.
            may_be_away = not self.in_an_outage or person.id in (self.host, self.roster.owner)
            return person.token in connected or (may_be_away and not self.has_gone(person.id))

        def turn(person: Person) -> tuple[bool, bool, int]:
            return not is_able(person), person.id != self.roster.owner, person.since

        return min(people, key=turn).id if people else None

    def _look_for_an_outage(self, seated: list[Person], connected: Container[str]) -> None:
        """It lasts from when over half have dropped together until half of them all are back."""
        here = {person.id for person in seated if person.token in connected}
        people = here | {person.id for person in seated if not self.has_gone(person.id)}
        self._dropped_at |= dict.fromkeys(self._here - here, self._now)
        self._dropped_at = {
            player: at
            for player, at in self._dropped_at.items()
            if self._now - at <= TOGETHER_MS and player in people and player not in here
        }
        self._here = here
        before = (self._outage & people) or here | self._dropped_at.keys()
        self._outage = before if len(before & here) * 2 < len(before) else set()
