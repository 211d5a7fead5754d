"""About how long a game takes, for the lobby."""

from functools import cache
from math import pow
from random import Random
from statistics import mean

from app.game import party
from app.game.cards import MAX_PLAYERS, MIN_PLAYERS
from app.game.lives import Lives
from app.game.settings import Settings

# The figures are fitted to the modelled people of bench/balance/lengths.py, who take 1 to 1.6 s a
# card and make mistakes. Bots never throw a good card away, so their games are shorter.
_TOGETHER = 1.25
# A table that allows itself this long is taken to be a family, who take 1.5 to 4 s a card.
_FAMILY_PACE_S, _FAMILY = 10, 2.3
# With several tables, a heat lasts as long as its slowest.
_WAITING_FOR_OTHER_TABLES = 1.2


def minutes(settings: Settings, players: int, between_rounds_s: float) -> int:
    players = max(players, MIN_PLAYERS)
    if settings.format == "party":
        seconds = settings.heats * _heat_s(settings, players, between_rounds_s)
    else:
        sizes = _rounds(settings.lives, settings.ending, min(players, MAX_PLAYERS))
        between_rounds_s += settings.race_mode.scramble_s
        seconds = sum(rounds * (_round_s(settings, n) + between_rounds_s) for n, rounds in sizes)
    return max(1, round(seconds / 60))


def _round_s(settings: Settings, players: int) -> float:
    """A wanted card has further to go round a larger table, and waits behind any undealt cards."""
    ranks = len(settings.ranks(players))
    seconds = 4.5 + 0.75 * pow(players, 1.5) + 2.4 * ranks * (ranks - players) / players
    if settings.passing == "together":
        seconds *= _TOGETHER
    if settings.pace_s >= _FAMILY_PACE_S and "pace_s" not in settings.unused:
        seconds *= _FAMILY
    return seconds


def _heat_s(settings: Settings, players: int, between_rounds_s: float) -> float:
    several = party.count_tables(players) > 1
    uncut = _round_s(settings, party.LARGEST_OF_SEVERAL_TABLES if several else players)
    # Rounds vary, so the call-off cuts some of them short well before their mean reaches it.
    longest = party.call_off_ms(settings) / 1000
    round_s = pow(uncut**-3 + longest**-3, -1 / 3)
    playing = party.ROUNDS_PER_HEAT * (round_s + between_rounds_s)
    # The standings and the next twist take about as long as one more break.
    return playing * (_WAITING_FOR_OTHER_TABLES if several else 1) + between_rounds_s


@cache
def _rounds(lives: int, ending: str, players: int) -> list[tuple[int, float]]:
    """Gives the mean number of rounds at each size of table. The weaker of any two loses."""
    settings = Settings().changed({"word": "X" * lives, "ending": ending})
    rng = Random(0)
    games = []
    for _ in range(40):
        table = Lives.full(settings, map(str, range(players)))
        sizes = []
        while not table.have_ended:
            sizes.append(len(table.playing))
            table.add_lives(min(rng.choices(table.playing, k=2)), -1)
        games.append(sizes)
    return [(n, mean(game.count(n) for game in games)) for n in range(MIN_PLAYERS, players + 1)]
