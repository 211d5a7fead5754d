"""The modelled players finish their games, so the benchmark keeps up with the rules."""

from functools import partial

import pytest

from bench.balance.__main__ import FAMILIES, STARING, TRIALS, shares
from bench.balance.ghosts import PLOTS, SIX, Haunted
from bench.balance.players import CLASSIC, FAMILY, play


def test_someone_who_only_stares_wins_at_classic_and_not_at_party():
    assert shares(*TRIALS["Only stares, in Classic"], games=2)[0] == 1
    assert shares(*TRIALS[STARING], games=2)[0] == 0


@pytest.mark.parametrize("family", FAMILIES)
def test_a_slow_family_has_few_rounds_called_off(family):
    assert shares(FAMILIES[family], FAMILY, games=4).called_off < 0.05


@pytest.mark.parametrize("plot", PLOTS.values(), ids=PLOTS)
def test_the_modelled_ghosts_fool_people_unless_they_do_nothing(plot):
    games = [play(SIX, CLASSIC, seed, partial(Haunted, plot))[0].room for seed in range(3)]
    fooled = [grab for game in games for result in game.stored.results for grab in result.fooled]
    assert any(grab.by for grab in fooled) == bool(plot)
