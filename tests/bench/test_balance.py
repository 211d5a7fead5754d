"""The modelled players finish their games, so the benchmark keeps up with the rules."""

from bench.balance.__main__ import STARING, TRIALS, shares


def test_someone_who_only_stares_wins_at_classic_and_not_at_party():
    assert shares(*TRIALS["Only stares, in Classic"], games=2)[0] == 1
    assert shares(*TRIALS[STARING], games=2)[0] == 0
