"""How long a deal waits for those who are away (rule 23)."""

from collections.abc import Iterable


class Absences:
    """Each absence gets one wait. When that has run out, the player is missed until they return."""

    def __init__(self, wait_ms: float) -> None:
        self.missed: set[str] = set()
        self._wait_ms = wait_ms
        self._until: dict[str, float] = {}

    def deadlines(self, players: Iterable[str]) -> list[float]:
        """Lists the ends of the waits that are still running for these players."""
        return [self._until[p] for p in players if p in self._until and p not in self.missed]

    def begin(self, players: Iterable[str], now: float) -> None:
        for player in players:
            self._until.setdefault(player, now + self._wait_ms)

    def expire(self, players: Iterable[str], now: float) -> None:
        self.give_up_on(p for p in players if p in self._until and self._until[p] <= now)

    def give_up_on(self, players: Iterable[str]) -> None:
        self.missed.update(players)

    def begin_afresh(self) -> None:
        self._until = {}

    def forget(self, player: str) -> None:
        self._until.pop(player, None)
        self.missed.discard(player)
