"""What makes one heat differ from another. Each twist is a file, and a line here."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal

from app.game.twists.golden import Golden
from app.game.twists.joker import Joker
from app.game.twists.scarce import Scarce
from app.game.twists.switch import Switch
from app.game.twists.twist import Circumstances, Twist

TwistName = Literal["joker", "golden", "scarce", "switch"]
TWISTS: dict[str, type[Twist]] = {it.name: it for it in (Joker, Golden, Scarce, Switch)}


def draw(
    allowed: Sequence[str], earlier: Sequence[Twist], room: Circumstances, rng: Random
) -> Twist:
    """None is repeated until all have been used."""
    this_time_round = earlier[len(earlier) - len(earlier) % len(allowed) :]
    used = {twist.name for twist in this_time_round}
    return TWISTS[rng.choice([name for name in allowed if name not in used])].draw(room, rng)


def from_description(description: Mapping[str, str]) -> Twist:
    details = dict(description)
    return TWISTS[details.pop("name")](**details)
