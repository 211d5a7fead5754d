"""What people type as their name, and the names that a room gives out."""

from collections.abc import Callable, Sequence
from itertools import chain, count
from typing import NamedTuple

from app.game.refusal import Refused
from app.game.text import one_line

LONGEST = 20


class Names(NamedTuple):
    """The names that suit one language."""

    bots: Sequence[str]
    given: Sequence[str]


def first_free(
    choices: Sequence[str], is_taken: Callable[[str], object], start: int = 0, lap: int = 1
) -> str:
    """Goes round the choices from `start`. When they have all been taken, it numbers them.

    A later `lap` begins with that number.
    """
    turned = [*choices[start:], *choices[:start]]
    numbered = (f"{name} {number}" for number in count(max(2, lap)) for name in turned)
    return next(
        it
        for it in chain(turned if lap == 1 else (), numbered)
        if not is_taken(it) and one_line(it, LONGEST)
    )


def clean(typed: str) -> str:
    """Returns the name as the table will show it, or refuses it."""
    if not (name := one_line(typed, LONGEST)):
        raise Refused("bad_name")
    return name
