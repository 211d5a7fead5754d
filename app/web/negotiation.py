"""Finds the language on offer that best suits a visitor."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from babel.core import get_global, parse_locale

_ENTRY = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?)\s*)?", re.IGNORECASE)
_MOST_ENTRIES = 30


class _Tag(NamedTuple):
    language: str
    script: str | None
    region: str | None


def closest(wanted: str, offered: Collection[str]) -> str | None:
    """Matches a tag such as `pt-PT` by its language, then by its script, then by its region."""
    if not (tag := _in_full(wanted)):
        return None
    likeness = {
        code: (other.script == tag.script, other.region == tag.region)
        for code in offered
        if (other := _in_full(code)) and other.language == tag.language
    }
    return max(likeness, key=likeness.__getitem__, default=None)


def negotiate(accept_language: str, offered: Collection[str]) -> str | None:
    """Follows an Accept-Language header, in which `q` is a weight and `q=0` is a refusal."""
    entries = map(_ENTRY.fullmatch, accept_language.lower().split(",")[:_MOST_ENTRIES])
    weights = {entry[1]: float(entry[2] or 1) for entry in entries if entry}
    wanted = sorted(filter(weights.__getitem__, weights), key=lambda tag: -weights[tag])
    refused = tuple(f"{tag}-" for tag, weight in weights.items() if not weight)
    allowed = [code for code in offered if not f"{code.lower()}-".startswith(refused)]
    return next(filter(None, (closest(tag, allowed) for tag in wanted)), None)


@lru_cache(maxsize=256)
def _in_full(tag: str) -> _Tag | None:
    """Fills in what a tag leaves unsaid: `zh-TW` is written in `Hant`, and `pt` is Brazil's."""
    try:
        language, region, script, *_ = parse_locale(tag.replace("_", "-"), sep="-")
    except ValueError:
        return None
    likely = get_global("likely_subtags")
    usual = likely.get(f"{language}_{script or region}") or likely.get(language) or language
    _, usual_region, usual_script, *_ = parse_locale(usual)
    return _Tag(language, script or usual_script, region or usual_region)
