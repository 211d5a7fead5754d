"""The lobby's estimate, against whole games of the benchmark's modelled people."""

import pytest

from app.game import length
from app.game.settings import Settings
from bench.balance.lengths import measure


@pytest.mark.parametrize(
    ("game", "players", "games"),
    [
        ("Classic", 6, 4),
        ("Classic", 13, 2),
        ("Classic, full deck", 4, 4),
        ("Party", 3, 4),
        ("Party", 30, 1),
        ("Party, full deck", 4, 2),
        ("Family", 3, 4),
        ("Family", 9, 3),
    ],
)
def test_the_estimate_is_within_a_quarter_of_what_a_game_takes(game, players, games):
    found = measure(game, players, games)
    assert found.said == pytest.approx(found.took, rel=0.25)


def test_the_estimate_of_a_game_follows_its_settings():
    def minutes(players, **settings):
        return length.minutes(Settings(**settings), players, between_rounds_s=8)

    assert minutes(3, word="") == 1
    assert minutes(11, ending="first_out") < minutes(11) / 2
    assert minutes(4) < minutes(11) < minutes(11, word="ELEPHANT")
    assert minutes(6) < minutes(6, race="table") == minutes(6, race="table", pace_s=10)
