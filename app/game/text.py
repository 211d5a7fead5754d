"""Short texts that people type and everyone is shown, such as a name or a title."""

import unicodedata
from functools import lru_cache

import regex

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


def one_line(typed: str, longest: int) -> str | None:
    """Returns the text as it will be shown, or None if it is blank, too long or cannot be drawn."""
    text = unicodedata.normalize("NFC", _BREAKS.sub(" ", _RESIDUE.sub("", typed)).strip(" "))
    if len(text) > longest * _LONGEST_GRAPHEME or _FORBIDDEN.search(text):
        return None
    letters = regex.findall(r"\X", text)
    if len(letters) > longest or not _INK.search(_UNSEEN.sub("", text)):
        return None
    return text if max(map(len, letters)) <= _LONGEST_GRAPHEME else None


@lru_cache(maxsize=8192)
def reading(name: str) -> str:
    """Returns a form that is the same for all names that look alike, such as Ana and ANA."""
    plain = unicodedata.normalize("NFKC", _UNSEEN.sub("", name))
    return plain.translate(_CAPITALS).casefold().translate(_LOOKALIKES)


@lru_cache(maxsize=8192)
def searchable(name: str) -> str:
    """Leaves out case, accents and spacing, so that "jose" finds "José"."""
    return regex.sub(r"[\u0300-\u036f\s]", "", unicodedata.normalize("NFKD", name)).casefold()
