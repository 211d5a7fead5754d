"""What people type as their name."""

import unicodedata

import regex

from app.game.refusal import Refused

LONGEST = 20
_LONGEST_GRAPHEME = 12  # Code points: the longest emoji has 10.

# Invisible marks that come along with a paste. The joiners stay: emoji and Persian need them.
_RESIDUE = regex.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_BREAKS = regex.compile(r"[\t\n\r\p{Z}]+")
_FORBIDDEN = regex.compile(r"[\p{Cc}\p{Cs}\p{Co}\p{Bidi_Control}\p{NChar}\ufffd]|\p{M}{5}")
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\s\u2800]")
_INK = regex.compile(r"[^\p{M}\p{Cf}]")
# Cyrillic and Greek letters that look Latin, before and after case is folded away.
_CAPITALS = str.maketrans("ΒΕΖΗΜΝΤΥ", "BEZHMNTY")
_LOOKALIKES = str.maketrans("аевкмнорстухіјѕαικορχ’‘`ʼ", "aebkmhopctyxijsaikopx''''")


def clean(typed: str) -> str:
    """The name as the table will show it."""
    name = unicodedata.normalize("NFC", _BREAKS.sub(" ", _RESIDUE.sub("", typed)).strip(" "))
    if len(name) > LONGEST * _LONGEST_GRAPHEME or _FORBIDDEN.search(name):
        raise Refused("bad_name")
    graphemes = regex.findall(r"\X", name)
    if len(graphemes) > LONGEST or not _INK.search(_UNSEEN.sub("", name)):
        raise Refused("bad_name")
    if max(map(len, graphemes)) > _LONGEST_GRAPHEME:
        raise Refused("bad_name")
    return name


def reading(name: str) -> str:
    """Equal for names that read the same."""
    plain = unicodedata.normalize("NFKC", _UNSEEN.sub("", name))
    return plain.translate(_CAPITALS).casefold().translate(_LOOKALIKES)
