from math import nan

import pytest

from app.game.lives import Lives
from app.game.presets import with_preset
from app.game.refusal import Refused
from app.game.settings import Settings
from app.game.twists import TWISTS


@pytest.mark.parametrize(
    ("typed", "word", "lives"),
    [
        ("burro", "BURRO", 5),
        ("CERDO", "CERDO", 5),
        ("ñu", "ÑU", 2),
        ("n\u0303u ", "ÑU", 2),
        ("свинья", "СВИНЬЯ", 6),
        ("सूअर", "सूअर", 3),
        ("หมู", "หมู", 2),
        ("ぶた", "ぶた", 2),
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
            for word in (
                "ELEPHANTS",
                "P1G",
                "A B",
                " ",
                "\u0301",
                "<b>",
                "\u3164",
                "\ud800",
                3,
                None,
            )
        ),
        *({"pace_s": pace} for pace in (1.9, 31, "6", True, nan, None)),
        *({"variant": variant} for variant in ("Spoons", "", ["pig"], {})),
        {"keep_passing": 1},
        {"lives": 3},
        *({"heats": heats} for heats in (0, 11, 2.5, True)),
        {"format": "party", "race": "table"},
    ],
)
def test_a_bad_setting_is_refused_with_what_was_expected(changes):
    with pytest.raises(Refused, match=r"word|pace_s|variant|keep_passing|heats|race") as refusal:
        Settings().changed({"deck": "full"} | changes)
    assert refusal.value.code == "bad_request"


def test_a_letter_is_taken_whole_in_any_script():
    lives = Lives.full(Settings(word="หมู"), ["p1"])
    for letters in ("ห", "หมู"):
        lives.add_lives("p1", -1)
        assert lives["p1"].letters == letters
    assert lives["p1"].status == "out"


def test_a_preset_resets_the_rules_and_keeps_what_is_a_matter_of_taste():
    own = Settings(variant="pig", word="CERDO", race="table", ending="first_out")
    family = {"catch_up": True, "passing": "together", "pace_s": 10, "heats": 3}
    party = Settings(variant="pig", word="CERDO", format="party", deck="medium")
    assert with_preset(own, "party") == party.changed({"twists": list(TWISTS)})
    assert with_preset(own, "family") == party.changed(family | {"deck": "short", "twists": []})
    assert own.changed({"format": "party"}).race == "screen"


def test_a_medium_deck_has_at_least_eight_ranks():
    assert [len(Settings(deck="medium").ranks(players)) for players in (3, 8, 11)] == [8, 8, 11]
