from math import nan

import pytest

from app.game.refusal import Refused
from app.game.settings import Settings


@pytest.mark.parametrize(
    ("typed", "word", "lives"),
    [
        ("burro", "BURRO", 5),
        ("CERDO", "CERDO", 5),
        ("ñu", "ÑU", 2),
        ("n\u0303u ", "ÑU", 2),
        ("свинья", "СВИНЬЯ", 6),
        ("", "", 1),
    ],
)
def test_a_word_is_in_capitals_with_a_life_for_each_letter(typed, word, lives):
    settings = Settings().changed({"word": typed})
    assert (settings.word, settings.lives) == (word, lives)


@pytest.mark.parametrize(
    "changes",
    [
        *(
            {"word": word}
            for word in ("ELEPHANTS", "P1G", "A B", "<b>", "\u3164", "\ud800", 3, None)
        ),
        *({"pace_s": pace} for pace in (1.9, 31, "6", True, nan, None)),
        *({"variant": variant} for variant in ("Spoons", "", ["pig"], {})),
        {"keep_passing": 1},
        {"lives": 3},
    ],
)
def test_a_bad_setting_is_refused_with_what_was_expected(changes):
    with pytest.raises(Refused, match=r"word|pace_s|variant|keep_passing") as refusal:
        Settings().changed({"deck": "full"} | changes)
    assert refusal.value.code == "bad_request"
