"""The race is between people, not phones."""

from collections.abc import Collection, Mapping, Sequence

LONGEST_MS = 15_000
HELP_MS = 500
CATCH_UP_WAIT_MS = 2000


class Race:
    def __init__(
        self,
        players: Sequence[str],
        first: str,
        helped: Collection[str],
        allowance_ms: float,
        now: float,
        head_starts: Mapping[str, int] = {},
        *,
        catch_up: bool = False,
    ) -> None:
        self.first = first
        self.counts = {first: 0}  # The keys are in order of arrival. Help can take one below 0.
        self.reactions: dict[str, int] = {}  # These are the counts before anything comes off.
        self._missing = [player for player in players if player != first]
        self._helped = helped
        self._allowance = allowance_ms
        self._head_starts = head_starts
        self._catch_up = catch_up
        self._began = now

    def elapsed_ms(self, now: float) -> float:
        return now - self._began

    def grab(self, player: str, reaction_ms: object, now: float) -> None:
        counted = self.elapsed_ms(now)
        report = None if isinstance(reaction_ms, bool) else reaction_ms
        if isinstance(report, int | float) and 0 <= report <= LONGEST_MS:
            counted = max(report, counted - self._allowance)
        self.reactions[player] = 0 if report == 0 else round(counted)
        self.counts[player] = round(counted) - self._help(player)
        self._missing.remove(player)

    def call_it_luck(self, player: str) -> None:
        """Their grab was already under way, so it counts, but was no reaction to the signal."""
        self.reactions[player] = 0

    def ends_at(self, away: Collection[str]) -> float:
        """Returns when the verdict becomes certain, if nobody else grabs."""
        match self._missing:
            case []:
                wait = 0.0
            case [last]:
                wait = max(self.counts.values()) + self._allowance + self._help(last)
                # A slow child's grab cannot win by now, but its time earns them a head start.
                if self._catch_up and last not in away:
                    wait += CATCH_UP_WAIT_MS
            case several if all(player in away for player in several):
                wait = min(self._allowance, LONGEST_MS)
            case _:
                wait = LONGEST_MS
        return self._began + wait

    def loser(self, acted_at: Mapping[str, float], away: Collection[str]) -> str:
        if self._missing:
            return min(self._missing, key=lambda player: (acted_at[player], player not in away))
        # Of equal counts max() keeps the first that it meets: the later arrival.
        followers = [player for player in reversed(self.counts) if player != self.first]
        return max(followers, key=self.counts.__getitem__)

    def _help(self, player: str) -> int:
        return HELP_MS * (player in self._helped) + self._head_starts.get(player, 0)
