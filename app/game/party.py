"""How a party is laid out: its heats, its tables, and what a round is worth."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil
from random import Random

from app.game.cards import MAX_PLAYERS
from app.game.points import Points
from app.game.result import Result
from app.game.settings import Settings
from app.game.twists.twist import PLAIN, Twist

ROUNDS_PER_HEAT = 3
LARGEST_OF_SEVERAL_TABLES = 8
SOONEST_CALL_OFF_S = 60
PACES_BEFORE_CALL_OFF = 10


def call_off_ms(settings: Settings) -> float:
    """Says how long a round may go without a signal. A slower pace gives a table longer."""
    return 1000 * max(SOONEST_CALL_OFF_S, PACES_BEFORE_CALL_OFF * settings.pace_s)


def with_points(result: Result, *, double: bool, under: Twist = PLAIN) -> Result:
    points = dict.fromkeys(under.safe(result), 1)
    points[result.first or ""] = under.points_for_first(result)
    entries = tuple(
        replace(entry, points=points.get(entry.player, 0) * (1 + double))
        for entry in result.entries
    )
    return replace(result, entries=entries)


def count_tables(players: int) -> int:
    return 1 if players <= MAX_PLAYERS else ceil(players / LARGEST_OF_SEVERAL_TABLES)


def make_tables(players: Sequence[str], points: Points, rng: Random) -> list[list[str]]:
    """Seats the leaders at the first table, and so on down. Lots are drawn between equals."""
    ranked = sorted(rng.sample(players, len(players)), key=lambda player: points[player].merit)
    count = count_tables(len(ranked))
    edges = [ceil(len(ranked) * table / count) for table in range(count + 1)]
    return [ranked[start:end] for start, end in pairwise(edges)]
