"""How each player stands in a game. Nothing else in the room changes a `Standing`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from app.game import lives
from app.game.lives import Standing
from app.game.settings import Settings

NOT_IN_THE_GAME = Standing()
IN_THE_HEATS = Standing("playing", lives=1)


class Standings:
    def __init__(
        self,
        listed: Mapping[str, Standing],
        unranked: Iterable[str] = (),
        *,
        by_points: bool = False,
    ) -> None:
        """In a game for points anyone can join in, so only the put out and winners are listed."""
        self.by_points = by_points
        self._unranked = frozenset(unranked)
        self.leaving: set[str] = set()  # These go out when the race has its verdict.
        self._others = IN_THE_HEATS if by_points else NOT_IN_THE_GAME
        self._listed = {
            p: it for p, it in listed.items() if not by_points or it.won or it.status == "out"
        }

    def __getitem__(self, player: str) -> Standing:
        return self._listed.get(player, self._others)

    def __contains__(self, player: object) -> bool:
        return player in self._listed

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed)

    @property
    def unranked(self) -> frozenset[str]:
        """Lists those who have no place, because they were put out."""
        return self._unranked | {p for p in self if self.by_points and self[p].status == "out"}

    def are_decided(self, settings: Settings) -> bool:
        listed = self._listed.values()
        if self.by_points:
            return False
        return any(standing.won for standing in listed) or lives.has_ended(listed, settings)

    def to_store(self, player: str) -> tuple[lives.Status, int, str, bool]:
        it = self._listed.get(player, self._others)
        return "out" if player in self.leaving else it.status, it.lives, it.letters, it.won

    def take_letter(self, player: str, settings: Settings) -> None:
        self._listed[player].take_letter(settings)

    def give_letter_back(self, player: str, settings: Settings) -> None:
        """Whoever that letter made a winner is one no longer."""
        for standing in self._listed.values():
            standing.won = False
        self._listed[player].give_letter_back(settings)

    def put_out(self, player: str) -> None:
        if self[player].status == "playing":
            self._listed[player] = replace(self[player], status="out")

    def put_out_after_the_verdict(self, players: Iterable[str]) -> None:
        self.leaving.update(players)

    def let_leavers_go(self) -> None:
        while self.leaving:
            self.put_out(self.leaving.pop())

    def note_leaving(self, player: str) -> None:
        """Leavers keep their places, but someone who was put out gains none by leaving."""
        if self[player].withdrawn:
            self._unranked |= {player}

    def put_back(self, player: str) -> None:
        self._unranked -= {player}
        if player in self.leaving:
            self.leaving.remove(player)
        elif self.by_points:
            del self._listed[player]
        else:
            self._listed[player].status = "playing"

    def crown(self, settings: Settings, regulars: Iterable[str]) -> None:
        """Marks the winners, if the lives say that the game has ended."""
        lives.crown(list(self._listed.values()), settings, [self[player] for player in regulars])

    def crown_the_best(self, regulars: Iterable[str]) -> None:
        lives.crown_the_best([self[player] for player in regulars])

    def crown_these(self, winners: Iterable[str]) -> None:
        for player in winners:
            self._listed[player] = replace(self._listed.get(player, IN_THE_HEATS), won=True)

    def close(self, scorers: Iterable[str]) -> None:
        """Ends a game for points. Whoever comes later has had no part in it."""
        self._others = NOT_IN_THE_GAME
        self._listed = dict.fromkeys(scorers, IN_THE_HEATS) | self._listed
