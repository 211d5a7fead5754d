"""Whole sets of house rules, which the lobby offers before any single setting."""

from dataclasses import replace
from typing import Literal

from app.game.settings import Settings

PresetName = Literal["pig", "party", "family"]

_PARTY = Settings(format="party", deck="medium")
PRESETS: dict[PresetName, Settings] = {
    "pig": Settings(),
    "party": _PARTY,
    "family": replace(_PARTY, catch_up=True, passing="together", pace_s=10, heats=3),
}


def with_preset(settings: Settings, preset: PresetName) -> Settings:
    """A preset leaves alone what is only a matter of taste."""
    taste = {"variant": settings.variant, "word": settings.word, "names": settings.names}
    return PRESETS[preset].changed(taste)
