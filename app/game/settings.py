"""The house rules that a table chooses.

A new setting is one field of `Settings`, with a default. Checking, storing and the page's types all
follow from the field.
"""

import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from functools import lru_cache
from typing import Annotated, Literal

import regex
from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    StrictBool,
    StrictStr,
    TypeAdapter,
    ValidationError,
    with_config,
)

from app.game.cards import LARGEST_PARTY, MAX_PLAYERS, RANKS
from app.game.race_modes import RACE_MODES, RaceMode, RaceModeName
from app.game.refusal import Refused
from app.game.text import one_line, reading
from app.game.twists import TwistName
from app.game.variants import VARIANTS, VariantName

LONGEST_WORD = 8
LONGEST_TITLE = 40
LONGEST_TEAM_NAME = 20
FEWEST_TEAMS, MOST_TEAMS = 2, 8
FEWEST_MEDIUM_RANKS = 8
# Hangul fillers count as letters, and show as nothing.
_BLANK_LETTERS = frozenset("\u115f\u1160\u3164\uffa0")
# In many scripts one letter, as a reader counts them, is a consonant with marks around it.
_LETTER = regex.compile(r"\p{L}[\p{L}\p{M}\p{Join_Control}]{0,7}")


@lru_cache(maxsize=256)
def _letters_of(word: str) -> tuple[str, ...]:
    return tuple(regex.findall(r"\X", word))


def _in_capitals(typed: str) -> str:
    word = unicodedata.normalize("NFC", typed.strip().upper())
    letters = regex.findall(r"\X", word)
    spellable = all(map(_LETTER.fullmatch, letters)) and _BLANK_LETTERS.isdisjoint(word)
    # A stray space must not pass for "no word", which leaves everyone with one life.
    if spellable and len(letters) <= LONGEST_WORD and (word or not typed):
        return word
    raise ValueError(f"Input should be up to {LONGEST_WORD} letters")


def _as_a_title(typed: str) -> str:
    if (title := one_line(typed, LONGEST_TITLE)) or not typed.strip():
        return title or ""
    raise ValueError(f"Input should be up to {LONGEST_TITLE} letters that can be shown")


def _as_teams(typed: tuple[str, ...]) -> tuple[str, ...]:
    if typed and not FEWEST_TEAMS <= len(typed) <= MOST_TEAMS:
        raise ValueError(f"Input should be empty, or {FEWEST_TEAMS} to {MOST_TEAMS} names")
    names = tuple(one_line(name, LONGEST_TEAM_NAME) or "" for name in typed)
    if not all(names):
        raise ValueError(f"Input should have names of 1 to {LONGEST_TEAM_NAME} letters")
    if len(set(map(reading, names))) < len(names):
        raise ValueError("Input should not have the same name twice")
    return names


def _each_once(twists: tuple[TwistName, ...]) -> tuple[TwistName, ...]:
    return tuple(dict.fromkeys(twists))


def _whole_if_possible(seconds: float) -> float:
    """Clients that sent 6 expect to read 6 back, and not 6.0."""
    return int(seconds) if seconds == int(seconds) else seconds


_Word = Annotated[StrictStr, AfterValidator(_in_capitals)]
_Pace = Annotated[float, Field(strict=True, ge=2, le=30), AfterValidator(_whole_if_possible)]


@with_config(ConfigDict(extra="forbid", json_schema_serialization_defaults_required=True))
@dataclass(frozen=True, slots=True)
class Settings:
    variant: VariantName = "spoons"
    word: _Word = "PIG"
    passing: Literal["flow", "together"] = "flow"
    deck: Literal["short", "medium", "full"] = "short"
    keep_passing: StrictBool = True
    false_grab: Literal["freeze", "lose"] = "freeze"
    pace_s: _Pace = 6
    ending: Literal["last_two", "first_out"] = "last_two"
    race: RaceModeName = "screen"
    format: Literal["knockout", "party"] = "knockout"
    heats: Annotated[int, Field(strict=True, ge=1, le=10)] = 4
    catch_up: StrictBool = False
    names: Literal["typed", "given"] = "typed"
    title: Annotated[StrictStr, AfterValidator(_as_a_title)] = ""
    teams: Annotated[tuple[StrictStr, ...], AfterValidator(_as_teams)] = ()
    twists: Annotated[tuple[TwistName, ...], AfterValidator(_each_once)] = ()

    @property
    def spelling(self) -> tuple[str, ...]:
        return _letters_of(self.word)

    @property
    def lives(self) -> int:
        return len(self.spelling) or 1

    @property
    def most_players(self) -> int:
        return LARGEST_PARTY if self.format == "party" else MAX_PLAYERS

    @property
    def teams_in_play(self) -> tuple[str, ...]:
        return self.teams if self.format == "party" else ()

    @property
    def passes_after_signal(self) -> bool:
        return self.keep_passing and VARIANTS[self.variant].leaves_hands_free

    @property
    def race_mode(self) -> RaceMode:
        return RACE_MODES[self.race]

    def ranks(self, players: int) -> str:
        fewest = {"short": 0, "medium": FEWEST_MEDIUM_RANKS, "full": len(RANKS)}[self.deck]
        return RANKS[: max(players, fewest)]

    @property
    def unused(self) -> list[str]:
        """Names the settings that would have no effect on a game."""
        names = [*self.race_mode.unused_settings]
        if not VARIANTS[self.variant].leaves_hands_free:
            names.append("keep_passing")
        if self.format == "knockout":
            names += ["heats", "teams", "twists"]
        else:
            names += ["word", "ending", "race", "false_grab"]
        return sorted(set(names))

    def changed(self, changes: Mapping[str, object]) -> "Settings":
        """Returns these settings with all of the changes made, or refuses them all."""
        implied = {"race": "screen"} if changes.get("format") == "party" else {}
        try:
            settings = _CHECKER.validate_python({**asdict(self), **implied, **changes})
        except ValidationError as invalid:
            raise Refused("bad_request", _explain(invalid)) from None
        if settings.format == "party" and settings.race != "screen":
            raise Refused("bad_request", "race should be 'screen' when format is 'party'.")
        return settings


_CHECKER = TypeAdapter(Settings)


def _explain(invalid: ValidationError) -> str:
    error = invalid.errors()[0]
    names = [field.name for field in fields(Settings)]
    if not error["loc"] or error["loc"][0] not in names:
        return f"The settings are {', '.join(names)}."
    if error["type"] == "tuple_type":
        return f"{error['loc'][0]} should be a list."
    expected = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return f"{error['loc'][0]} {expected}."
