"""Classic's kind of score: a letter for each round that is lost, and out when the word is spelt."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from app.game.cards import MIN_PLAYERS
from app.game.result import Result
from app.game.score import WAITING, Merit, Ranking, Standing, in_order
from app.game.settings import Settings


class Lives:
    def __init__(self, settings: Settings, standings: Mapping[str, Standing]) -> None:
        self.standings = dict(standings)
        self._settings = settings

    @classmethod
    def full(cls, settings: Settings, players: Iterable[str]) -> "Lives":
        return cls(settings, dict.fromkeys(players, Standing("playing", settings.lives)))

    def __getitem__(self, player: str) -> Standing:
        return self.standings.get(player, WAITING)

    @property
    def playing(self) -> list[str]:
        return [player for player, it in self.standings.items() if it.status == "playing"]

    @property
    def have_ended(self) -> bool:
        is_short = self._settings.ending == "first_out"
        spelt = is_short and not all(standing.lives for standing in self.standings.values())
        return spelt or len(self.playing) < MIN_PLAYERS

    def add_lives(self, player: str, more: int) -> None:
        before, settings = self[player], self._settings
        lives = before.lives + more
        self.standings[player] = before._replace(
            status="playing" if lives and not before.withdrawn else "out",
            lives=lives,
            letters="".join(settings.spelling[: max(0, settings.lives - lives)]),
        )

    def withdraw(self, player: str, *, ranked: bool) -> None:
        if self[player].status == "playing":
            self.standings[player] = self[player]._replace(status="out", ranked=ranked)

    def put_back(self, player: str) -> None:
        self.standings[player] = self[player]._replace(status="playing", ranked=True)

    def ranking(self, players: Iterable[str], results: Sequence[Result], *, early: bool) -> Ranking:
        """Those who are still in come first, and the rest go by how long they lasted."""
        entries = [(entry.player, result) for result in results for entry in result.entries]
        dealt = Counter(player for player, _ in entries)
        lasted = {p: it.round - (it.out and it.loser == p) / 2 for p, it in entries}
        by_letters = early or self._settings.ending == "first_out"

        def merit(player: str) -> Merit:
            # Where letters decide, someone who was away for most rounds would win by missing them.
            if by_letters and dealt[player] * 2 <= len(results):
                return 2, -dealt[player], -lasted[player]
            if self[player].status == "out":
                return 1, -lasted[player]
            return 0, -self[player].lives * by_letters

        return in_order((p for p in players if p in dealt and self[p].ranked), merit)
