"""Who is away, since when, and so who is the host (rules 25 and 33)."""

from collections.abc import Container
from itertools import chain
from math import inf

from app.room.people.absences import Absences
from app.room.people.roster import Roster

HOST_GRACE_MS = 10_000
ORGANISER_GRACE_MS = 60_000


class Presence:
    def __init__(self, roster: Roster, away_wait_ms: float) -> None:
        self.roster = roster
        self.absences = Absences(away_wait_ms)
        self.host: str | None = None
        self.organiser_is_absent = False
        self._away_since: dict[str, float] = {}
        self._organiser_away_since = inf

    @property
    def somebody_is_here(self) -> bool:
        """An organiser counts only if there are no people, and they want to watch the bots."""
        if people := self.roster.seat_of_token.values():
            return any(player not in self._away_since for player in people)
        return self.roster.organiser is not None and self._organiser_away_since == inf

    def is_away(self, player: str) -> bool:
        return player in self._away_since

    def rights_may_change_at(self, now: float) -> float:
        ends = min(
            self._away_since.get(self.host or "", inf) + HOST_GRACE_MS,
            self._organiser_away_since + ORGANISER_GRACE_MS,
        )
        return ends if ends > now else inf

    def update(self, connected: Container[str], now: float) -> list[str]:
        """Returns those who have just gone away or come back."""
        roster = self.roster
        changed = [
            player
            for token, player in roster.seat_of_token.items()
            if (token in connected) == (player in self._away_since)
        ]
        for player in changed:
            self.absences.forget(player)
            if self._away_since.pop(player, None) is None:
                self._away_since[player] = now
        away = roster.organiser is not None and roster.organiser not in connected
        self._organiser_away_since = min(self._organiser_away_since, now) if away else inf
        self.organiser_is_absent = now >= self._organiser_away_since + ORGANISER_GRACE_MS
        people = [] if roster.organiser else [person.id for person in roster.people]
        near = (p for p in people if now < self._away_since.get(p, inf) + HOST_GRACE_MS)
        self.host = next(chain(near, people), None)
        return changed

    def note_leaving(self, player: str, now: float) -> None:
        """Someone who has left counts as away, for as long as a race keeps their seat."""
        self.absences.forget(player)
        self._away_since.setdefault(player, now)

    def forget(self, player: str) -> None:
        del self._away_since[player]
