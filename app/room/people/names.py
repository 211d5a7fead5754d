"""What people type as their name, and the names that a room gives out."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, count
from typing import NamedTuple

import regex

from app.game.refusal import Refused

LONGEST = 20
_LONGEST_GRAPHEME = 12  # This counts code points, of which the longest emoji has 10.

# These invisible marks come along with a paste. The joiners stay, for emoji and for Persian.
_RESIDUE = regex.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_BREAKS = regex.compile(r"[\t\n\r\p{Z}]+")
_FORBIDDEN = regex.compile(r"[\p{Cc}\p{Cs}\p{Co}\p{Bidi_Control}\p{NChar}\ufffd]|\p{M}{5}")
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\s\u2800]")
_INK = regex.compile(r"[^\p{M}\p{Cf}]")
# These Cyrillic and Greek letters look Latin, before or after their case is folded away.
_CAPITALS = str.maketrans("ΒΕΖΗΜΝΤΥ", "BEZHMNTY")
_LOOKALIKES = str.maketrans("аевкмнорстухіјѕαικορχ’‘`ʼ", "aebkmhopctyxijsaikopx''''")


class Names(NamedTuple):
    """The names that suit one language."""

    bots: Sequence[str]
    given: Sequence[str]


def first_free(choices: Sequence[str], is_taken: Callable[[str], object], start: int = 0) -> str:
    """Goes round the choices from `start`. When they have all been taken, it numbers them."""
    plain = [*choices[start:], *choices[:start]]
    numbered = (f"{name} {number}" for number in count(2) for name in plain)
    return next(name for name in chain(plain, numbered) if not is_taken(name))


def clean(typed: str) -> str:
    """Returns the name as the table will show it, or refuses it."""
    name = unicodedata.normalize("NFC", _BREAKS.sub(" ", _RESIDUE.sub("", typed)).strip(" "))
    if len(name) > LONGEST * _LONGEST_GRAPHEME or _FORBIDDEN.search(name):
        raise Refused("bad_name")
    graphemes = regex.findall(r"\X", name)
    if len(graphemes) > LONGEST or not _INK.search(_UNSEEN.sub("", name)):
        raise Refused("bad_name")
    if max(map(len, graphemes)) > _LONGEST_GRAPHEME:
        raise Refused("bad_name")
    return name


@lru_cache(maxsize=4096)
def reading(name: str) -> str:
    """Returns a form that is the same for all names that look alike, such as Ana and ANA."""
    plain = unicodedata.normalize("NFKC", _UNSEEN.sub("", name))
    return plain.translate(_CAPITALS).casefold().translate(_LOOKALIKES)
