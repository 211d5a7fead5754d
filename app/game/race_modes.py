"""Where the race is run: on the phones, or with real spoons on a real table."""

from typing import Literal, NamedTuple

RaceModeName = Literal["screen", "table"]
RaceMove = Literal["grab", "feint", "show_four"]


class RaceMode(NamedTuple):
    moves: frozenset[RaceMove]
    # People who are watching real spoons look away from their phones, so nobody hurries them.
    hurries_the_slow: bool
    # This is about how long people take over the scramble, the laughing and naming the loser.
    scramble_s: float
    unused_settings: tuple[str, ...] = ()


RACE_MODES: dict[RaceModeName, RaceMode] = {
    "screen": RaceMode(frozenset({"grab", "feint"}), hurries_the_slow=True, scramble_s=0),
    "table": RaceMode(
        frozenset({"show_four"}),
        hurries_the_slow=False,
        scramble_s=15,
        unused_settings=("keep_passing", "false_grab", "pace_s", "catch_up"),
    ),
}
