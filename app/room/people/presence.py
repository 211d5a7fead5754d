"""The one wait: who is away, who has gone, and so who is the host."""

from collections.abc import Collection, Container, Iterable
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
        self.changed: dict[str, None] = {}  # These differ in some way since the last commit.
        self.gone: set[str] = set()  # These have a seat, and have gone.
        self.on_the_clock: dict[str, Absence] = {}  # These are away, and have not yet gone.
        self.outage: set[str] = set()  # In an outage, these are the people who were here before.
        self._wait_ms = wait_ms
        self._away: dict[str, Absence] = {}
        self._people: set[str] = set()  # These have a seat, and are not bots.
        self._were_put_down: set[str] = set()
        self._claimants: list[str] = []
        self._now = -inf
        self._stands_still = True
        self._in_a_game = False
        self._here: set[str] = set()  # These people are connected.
        self._dropped_at: dict[str, float] = {}  # These were here until then.

    @property
    def organiser_has_gone(self) -> bool:
        organiser = self.roster.organiser
        return organiser is not None and self.has_gone(organiser.id)

    @property
    def waiting(self) -> list[Person]:
        """Lists the line. Someone who has gone is passed over, until they return."""
        return [person for person in self.roster.line if not self.has_gone(person.id)]

    @property
    def next_change_at(self) -> float:
        return min(map(self.gone_at, self.on_the_clock), default=inf)

    def is_away(self, key: str) -> bool:
        return key in self._away

    def has_gone(self, key: str) -> bool:
        return key in self._away and key not in self.on_the_clock

    def is_counted_on(self, key: str) -> bool:
        """Says whether a deal would include them, even if they are away."""
        return not (self.has_gone(key) or (key in self._away and self._away[key].skipped))

    def was_cut_off(self, key: str) -> bool:
        return key in self._away and self._away[key].cut_off and self.is_counted_on(key)

    def gone_at(self, key: str) -> float:
        """An outage never stops the wait for whoever is in charge, or nobody could end one."""
        in_charge = key in (self.host, self.roster.owner)
        held_up = self._in_a_game and self.outage and not in_charge
        return inf if self._stands_still or held_up else self._away[key].gone_at

    def advance(self, now: float) -> None:
        if now == self._now:
            return
        for key, absence in list(self.on_the_clock.items()):
            if self.gone_at(key) == inf:
                absence.gone_at += now - self._now
            elif absence.gone_at <= now:
                del self.on_the_clock[key]
                self._note_change(key)
        self._now = now

    def update(
        self, ids: list[str], connected: Container[str], claimants: Collection[str], in_a_game: bool
    ) -> list[str]:
        """Looks again at these people, and returns any who have gone away or come back."""
        roster, self._in_a_game = self.roster, in_a_game
        if not in_a_game:
            self.put_down.clear()
        asked = [*ids, *sorted(self.put_down ^ self._were_put_down), *self._claimants, *claimants]
        self._were_put_down, self._claimants = set(self.put_down), list(claimants)
        changed = [key for key in dict.fromkeys(asked) if self._look_at(key, connected)]
        organiser_is_here = roster.organiser is not None and roster.owner not in self._away
        # An organiser keeps a game going only if there are no people, and they want to watch bots.
        watches_bots = organiser_is_here and not self._people and bool(roster)
        self.somebody_is_here = watches_bots or not self._here <= self.put_down
        self._stands_still = not (self.somebody_is_here or (organiser_is_here and not in_a_game))
        self._look_for_an_outage()
        self.host = None if roster.organiser else self._find_the_host()
        if in_a_game and (self._stands_still or self.outage):
            for absence in self.on_the_clock.values():
                absence.cut_off = True
        return changed

    def go_on_without(self, players: Iterable[str]) -> None:
        """No deal waits for these, and they neither prolong an outage nor begin one."""
        for player in self._away.keys() & players:
            self._away[player].skipped = True
            self._note_change(player)
            self.outage.discard(player)
            self._dropped_at.pop(player, None)

    def _look_at(self, key: str, connected: Container[str]) -> bool:
        """Returns whether they have just gone away or come back."""
        roster, person = self.roster, self.roster.everyone.get(key) or Person(token=key)
        is_person, is_here = bool(person.token) and not person.has_left, person.token in connected
        is_awaited = person.in_line or person.status == "organiser" or key in self._claimants
        is_away = (is_person or is_awaited) and not is_here
        is_away |= key in roster.leaving or key in self.put_down
        if key in self._here and is_person and not is_here:
            self._dropped_at[key] = self._now
        _set_member(self._people, key, is_person)
        _set_member(self._here, key, is_person and is_here)
        changed = is_away != self.is_away(key)
        if changed and is_away:
            self._away[key] = Absence(self._now + self._wait_ms)
            if self._wait_ms:
                self.on_the_clock[key] = self._away[key]
        elif changed:
            del self._away[key]
            self.on_the_clock.pop(key, None)
        self._note_change(key)
        return changed

    def _note_change(self, key: str) -> None:
        self.changed[key] = None
        _set_member(self.gone, key, key in self._people and self.has_gone(key))

    def _find_the_host(self) -> str | None:
        """It is the owner, or else the longest seated of those who have not gone."""
        owner = self.roster.owner

        def is_able(player: str) -> bool:
            # In an outage the role would otherwise pass down the absent, with a wait for each.
            may_be_away = not self.outage or player in (self.host, owner)
            return player in self._here or (may_be_away and not self.has_gone(player))

        def turn(player: str) -> tuple[bool, bool, int]:
            return not is_able(player), player != owner, self.roster[player].since

        if owner in self._people and is_able(owner):
            return owner
        return min(self._people, key=turn, default=None)

    def _look_for_an_outage(self) -> None:
        """It lasts from when over half have dropped together until half of them all are back."""
        here = self._here
        self._dropped_at = {
            player: at
            for player, at in self._dropped_at.items()
            if self._now - at <= TOGETHER_MS
            and player in self._people
            and not (player in here or player in self.gone)
        }
        if self.outage:
            self.outage = (self.outage & self._people) - (self.gone - here)
        if not self.outage and len(self._dropped_at) > len(here):
            self.outage = here | self._dropped_at.keys()
        if len(self.outage & here) * 2 >= len(self.outage):
            self.outage = set()


def _set_member(group: set[str], key: str, belongs: bool) -> None:
    (group.add if belongs else group.discard)(key)
