"""The house rules that a table chooses."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args, get_type_hints

from app.game.cards import RANKS
from app.game.refusal import Refused

LONGEST_WORD = 8
# Hangul fillers count as letters, and show as nothing.
_BLANK_LETTERS = frozenset("\u115f\u1160\u3164\uffa0")


@dataclass(frozen=True, slots=True)
class Settings:
    variant: Literal["spoons", "pig", "tongue"] = "spoons"
    word: str = "PIG"
    passing: Literal["flow", "together"] = "flow"
    deck: Literal["short", "full"] = "short"
    keep_passing: bool = True
    false_grab: Literal["freeze", "lose"] = "freeze"
    pace_s: float = 6
    ending: Literal["last_two", "first_out"] = "last_two"
    race: Literal["screen", "table"] = "screen"

    @property
    def lives(self) -> int:
        return len(self.word) or 1

    @property
    def passes_after_signal(self) -> bool:
        """Rule 6: never in Pig, where a hand is on the nose."""
        return self.keep_passing and self.variant != "pig"

    def ranks(self, players: int) -> str:
        return RANKS if self.deck == "full" else RANKS[:players]

    def changed(self, changes: Mapping[str, object]) -> "Settings":
        """These settings with what someone asked for, all of it or none."""
        return replace(self, **{key: _checked(key, value) for key, value in changes.items()})


_TYPES = get_type_hints(Settings)


def _checked(key: str, value: object) -> Any:
    if key not in _TYPES:
        raise Refused("bad_request", f"The settings are {', '.join(_TYPES)}.")
    if key == "word":
        return _word(value)
    if key == "pace_s":
        if isinstance(value, int | float) and 2 <= value <= 30:
            return value
        raise Refused("bad_request", "pace_s is a number from 2 to 30.")
    if _TYPES[key] is bool:
        if isinstance(value, bool):
            return value
        raise Refused("bad_request", f"{key} is true or false.")
    if value in (choices := get_args(_TYPES[key])):
        return value
    raise Refused("bad_request", f"{key} is one of {', '.join(choices)}.")


def _word(typed: object) -> str:
    if isinstance(typed, str):
        word = unicodedata.normalize("NFC", typed.strip().upper())
        if len(word) <= LONGEST_WORD and all(c.isalpha() and c not in _BLANK_LETTERS for c in word):
            return word
    raise Refused("bad_request", f"word is up to {LONGEST_WORD} letters.")
