"""Whole sets of house rules, which the lobby offers before any single setting."""

from dataclasses import replace
from typing import Literal, get_args

from app.game.settings import Settings
from app.game.twists import TwistName

PresetName = Literal["pig", "party", "family"]

PRESETS: dict[PresetName, Settings] = {
    "pig": Settings(),
    "party": Settings(format="party", deck="medium", twists=get_args(TwistName)),
    "family": Settings(format="party", catch_up=True, passing="together", pace_s=10, heats=3),
}
_MATTERS_OF_TASTE = ["variant", "word", "names", "title", "teams"]


def with_preset(settings: Settings, preset: PresetName) -> Settings:
    """A preset leaves alone what is only a matter of taste."""
    return replace(PRESETS[preset], **{it: getattr(settings, it) for it in _MATTERS_OF_TASTE})


def is_chosen(settings: Settings, preset: PresetName) -> bool:
    """Says whether choosing the preset would change nothing about a game."""
    chosen = with_preset(settings, preset)
    return replace(settings, **{it: getattr(chosen, it) for it in chosen.unused}) == chosen


def nearest(settings: Settings) -> PresetName:
    """House rules that match no preset are still a kind of Classic, of Party or of Family."""
    if settings.format == "knockout":
        return "pig"
    return "family" if settings.catch_up else "party"
