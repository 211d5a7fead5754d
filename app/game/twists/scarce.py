from app.game.result import Result
from app.game.twists.twist import Twist


class Scarce(Twist):
    """Of all who were dealt in besides the first, only the quicker half score."""

    name = "scarce"

    def safe(self, result: Result) -> list[str]:
        counts = {entry.player: entry.exact_count_ms for entry in result.entries}
        # They come in order of arrival, which a sort keeps for those who tie.
        quickest_first = sorted(super().safe(result), key=counts.__getitem__)
        return quickest_first[: (len(result.entries) - 1) // 2]
