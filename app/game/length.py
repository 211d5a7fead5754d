"""About how long a game takes, for the lobby."""

from functools import cache
from random import Random
from statistics import mean

from app.game import party
from app.game.cards import MAX_PLAYERS, MIN_PLAYERS
from app.game.lives import Lives
from app.game.settings import FEWEST_MEDIUM_RANKS, Settings

# A round lasts a base time, plus so much for each player. The figures are rounded from games of
# `normal` bots, and a test holds them to that.
_ROUND_S = {"short": (1.0, 1.45), "medium": (17.0, -0.55), "full": (29.0, -0.7)}
_TOGETHER = 1.07
# With several tables, a heat lasts as long as its slowest.
_WAITING_FOR_OTHER_TABLES = 1.18


def round_s(settings: Settings, players: int) -> float:
    as_short = settings.deck == "medium" and players >= FEWEST_MEDIUM_RANKS
    base, each = _ROUND_S["short" if as_short else settings.deck]
    passing = (base + each * players) * (_TOGETHER if settings.passing == "together" else 1)
    return passing + settings.race_mode.scramble_s


def minutes(settings: Settings, players: int, between_rounds_s: float) -> int:
    players = max(players, MIN_PLAYERS)
    if settings.format == "party":
        sizes = _rounds_of_a_party(settings, players)
    else:
        sizes = _rounds(settings.lives, settings.ending, min(players, MAX_PLAYERS))
    seconds = sum(rounds * (round_s(settings, n) + between_rounds_s) for n, rounds in sizes)
    return max(1, round(seconds / 60))


def _rounds_of_a_party(settings: Settings, players: int) -> list[tuple[int, float]]:
    # The standings last about a quarter of a round.
    rounds = settings.heats * (party.ROUNDS_PER_HEAT + 0.25)
    if party.count_tables(players) == 1:
        return [(players, rounds)]
    return [(party.LARGEST_OF_SEVERAL_TABLES, rounds * _WAITING_FOR_OTHER_TABLES)]


@cache
def _rounds(lives: int, ending: str, players: int) -> list[tuple[int, float]]:
    """Gives the mean number of rounds at each size of table, if anyone is as likely to lose."""
    settings = Settings().changed({"word": "X" * lives, "ending": ending})
    rng = Random(0)
    games = []
    for _ in range(12):
        table = Lives.full(settings, map(str, range(players)))
        sizes = []
        while not table.have_ended:
            sizes.append(len(table.playing))
            table.take_letter(rng.choice(table.playing))
        games.append(sizes)
    return [(n, mean(game.count(n) for game in games)) for n in range(MIN_PLAYERS, players + 1)]
