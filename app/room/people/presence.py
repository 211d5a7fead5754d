"""Who is away, who has gone, and so who is the host (rules 25, 33 and 49)."""

from collections.abc import Container, Iterable
from itertools import chain
from math import inf

from app.room.people.absences import Absences
from app.room.people.roster import Roster

HOST_GRACE_MS = 10_000
OWNER_GRACE_MS = 60_000
# A silent drop is noticed late, so those who drop within this long have dropped together.
TOGETHER_MS = 15_000


class Presence:
    def __init__(self, roster: Roster, away_wait_ms: float) -> None:
        self.roster = roster
        self.absences = Absences(away_wait_ms)
        self.host: str | None = None
        self.host_is_owner = False  # Otherwise any host is a stand-in.
        self.owner_is_absent = False
        self._wait_ms = away_wait_ms
        self._away_since: dict[str, float] = {}
        self._wait_left: dict[str, float] = {}  # Everyone who is away has this long until gone.
        self._counted_at = inf  # The waits were last counted down at this time, unless they stand.
        self._dropped_at: dict[str, float] = {}  # These were here until then.
        self._cut_off: set[str] = set()  # In an outage, these are the people who were here before.
        self._here: set[str] = set()
        self._owner_away_since = inf

    @property
    def somebody_is_here(self) -> bool:
        """An organiser counts only if there are no people, and they want to watch the bots."""
        if people := self.roster.seat_of_token.values():
            return any(player not in self._away_since for player in people)
        watching = self.roster.organiser is not None and self._owner_away_since == inf
        return watching and bool(self.roster.bots)

    @property
    def organiser_is_absent(self) -> bool:
        return self.owner_is_absent and self.roster.organiser is not None

    @property
    def gone(self) -> list[str]:
        return [player for player in self.roster.seat_of_token.values() if self.has_gone(player)]

    @property
    def in_an_outage(self) -> bool:
        return bool(self._cut_off)

    @property
    def waits_run(self) -> bool:
        """A game waits on nobody's account while it cannot tell who is still there."""
        return self.somebody_is_here and not self.in_an_outage

    def is_away(self, player: str) -> bool:
        return player in self._away_since

    def has_gone(self, player: str) -> bool:
        """Says whether they have been away for the whole of rule 23's wait."""
        return self._wait_left.get(player, inf) <= 0

    def next_change_at(self, now: float) -> float:
        """Returns when somebody's rights next change, or somebody will have gone."""
        ends = [
            self._away_since.get(self.host or "", inf) + HOST_GRACE_MS,
            self._owner_away_since + OWNER_GRACE_MS,
            *(self._counted_at + left for left in self._wait_left.values() if left > 0),
        ]
        return min((end for end in ends if end > now), default=inf)

    def update(self, connected: Container[str], now: float, *, in_a_game: bool) -> list[str]:
        """Returns those who have just gone away or come back."""
        roster = self.roster
        self.count_down(now)
        changed = [
            player
            for token, player in roster.seat_of_token.items()
            if (token in connected) == (player in self._away_since)
        ]
        for player in changed:
            if player in self._away_since:
                self.forget(player)
            else:
                self._note_away(player, now)
        away = (owner := roster.owner) is not None and owner not in connected
        self._owner_away_since = min(self._owner_away_since, now) if away else inf
        self.owner_is_absent = now >= self._owner_away_since + OWNER_GRACE_MS
        people = [] if roster.organiser else [person.id for person in roster.people]
        near = (p for p in people if now < self._away_since.get(p, inf) + HOST_GRACE_MS)
        self.host = next(chain(near, people), None)
        self.host_is_owner = self.host is not None and roster[self.host].token == owner
        self._look_for_an_outage(now)
        self._counted_at = now if self.waits_run or not in_a_game else inf
        return changed

    def count_down(self, now: float) -> None:
        if self._counted_at == inf:
            return
        for player, left in self._wait_left.items():
            self._wait_left[player] = max(0, self._counted_at + left - now)
        self._counted_at = now

    def go_on_without(self, players: Iterable[str]) -> None:
        """The host has given up on these, so they neither prolong an outage nor begin one."""
        for player in players:
            self._cut_off.discard(player)
            self._dropped_at.pop(player, None)

    def end_the_outage(self) -> None:
        """The host goes on, so those who are still away begin no other."""
        self._cut_off, self._dropped_at = set(), {}

    def note_leaving(self, player: str, now: float) -> None:
        """Someone who has left has gone, for as long as a race keeps their seat."""
        self._note_away(player, now)
        self._wait_left[player] = 0

    def forget(self, player: str) -> None:
        self.absences.forget(player)
        del self._away_since[player], self._wait_left[player]

    def _note_away(self, player: str, now: float) -> None:
        self.absences.forget(player)
        self._away_since.setdefault(player, now)
        self._wait_left[player] = self._wait_ms

    def _look_for_an_outage(self, now: float) -> None:
        """It lasts from when over half have dropped together until half of them all are back."""
        people = {p for p in self.roster.seat_of_token.values() if not self.has_gone(p)}
        here = people - self._away_since.keys()
        self._dropped_at |= dict.fromkeys(self._here - here, now)
        self._dropped_at = {
            player: at
            for player, at in self._dropped_at.items()
            if now - at <= TOGETHER_MS and player in people and player not in here
        }
        self._here = here
        before = (self._cut_off & people) or here | self._dropped_at.keys()
        self._cut_off = before if len(before & here) * 2 < len(before) else set()
