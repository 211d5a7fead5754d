"""The modelled players finish their games, so the benchmark keeps up with the rules."""

import pytest

from bench.balance.__main__ import FAMILIES, STARING, TRIALS, shares
from bench.balance.players import FAMILY


def test_someone_who_only_stares_wins_at_classic_and_not_at_party():
    assert shares(*TRIALS["Only stares, in Classic"], games=2)[0] == 1
    assert shares(*TRIALS[STARING], games=2)[0] == 0


@pytest.mark.parametrize("family", FAMILIES)
def test_a_slow_family_has_few_rounds_called_off(family):
    assert shares(FAMILIES[family], FAMILY, games=4).called_off < 0.05
