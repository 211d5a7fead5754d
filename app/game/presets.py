"""Whole sets of house rules, which the lobby offers before any single setting."""

from dataclasses import replace
from typing import Literal

from app.game.settings import Settings
from app.game.twists import TWISTS

PresetName = Literal["pig", "party", "family"]

_PARTY = Settings(format="party", deck="medium")
PRESETS: dict[PresetName, Settings] = {
    "pig": Settings(),
    "party": _PARTY,
    "family": replace(_PARTY, catch_up=True, passing="together", pace_s=10, heats=3),
}
_MATTERS_OF_TASTE = ["variant", "word", "names", "finale", "title", "teams", "twists"]

# A room that is made on the pages starts with these. One that a program makes has the defaults.
ON_THE_PAGES = {"finale": "top_table", "twists": list(TWISTS)}


def with_preset(settings: Settings, preset: PresetName) -> Settings:
    """A preset leaves alone what is only a matter of taste."""
    return replace(PRESETS[preset], **{it: getattr(settings, it) for it in _MATTERS_OF_TASTE})
