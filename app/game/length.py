"""About how long a game takes, for the lobby."""

from functools import cache
from random import Random
from statistics import mean

from app.game.cards import MIN_PLAYERS
from app.game.lives import Standing, crown
from app.game.settings import Settings

# From the deal to the verdict, rounded from games of `normal` bots; a test holds them to that.
_ROUND_S = {"short": (1.0, 1.45), "full": (29.0, -0.7)}  # Base, and for each player.
_TOGETHER = 1.07
_SCRAMBLE_S = 15  # At a real table: the scramble, the laughing and naming the loser.


def round_s(settings: Settings, players: int) -> float:
    base, each = _ROUND_S[settings.deck]
    passing = (base + each * players) * (_TOGETHER if settings.passing == "together" else 1)
    return passing + (_SCRAMBLE_S if settings.race == "table" else 0)


def minutes(settings: Settings, players: int, between_rounds_s: float) -> int:
    sizes = _rounds(settings.lives, settings.ending, max(players, MIN_PLAYERS))
    seconds = sum(rounds * (round_s(settings, n) + between_rounds_s) for n, rounds in sizes)
    return max(1, round(seconds / 60))


@cache
def _rounds(lives: int, ending: str, players: int) -> list[tuple[int, float]]:
    """The mean number of rounds at each size of table, when anyone is as likely to lose."""
    settings = Settings().changed({"word": "X" * lives, "ending": ending})
    rng = Random(0)
    games = []
    for _ in range(12):
        table = [Standing("playing", lives) for _ in range(players)]
        sizes = []
        while not any(standing.won for standing in table):
            left = [standing for standing in table if standing.lives]
            sizes.append(len(left))
            rng.choice(left).take_letter(settings)
            crown(table, settings)
        games.append(sizes)
    return [(n, mean(game.count(n) for game in games)) for n in range(MIN_PLAYERS, players + 1)]
