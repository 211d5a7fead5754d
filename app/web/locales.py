"""The catalogues in static/locales/, one file for each language, and which suits a visitor."""

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import orjson
from babel import Locale
from babel.core import get_global, parse_locale
from babel.numbers import format_decimal
from starlette.requests import Request

from app import STATIC
from app.room.people.names import Names

DEFAULT = "en"
# Keys that start with one of these words are sent only to the pages that follow it.
_OWN_TEXT = {
    "how": {"how"},
    "tv": {"tv", "organiser"},
    "organiser": {"organiser"},
    "results": {"results"},
    "missing": set(),
}
_ENTRY = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?)\s*)?", re.IGNORECASE)
_MOST_ENTRIES = 30

Text = str | dict[str, str]  # A text that counts something has a form for each plural category.


class Locales:
    def __init__(self) -> None:
        files: dict[str, dict[str, Any]] = {
            path.stem: orjson.loads(path.read_bytes())
            for path in sorted((STATIC / "locales").glob("*.json"))
        }
        self.texts: dict[str, dict[str, Text]] = {}
        self.player_names: dict[str, Names] = {}
        for lang, own in files.items():
            # A catalogue that is still being written falls back on English.
            texts = files[DEFAULT] | own
            bots, given = texts.pop("names.bots"), texts.pop("names.given")
            self.texts[lang] = texts
            self.player_names[lang] = Names(_expand(bots), _expand(given))
        self.names = {lang: self.text(lang, "language.name") for lang in files}

    def choose(self, asked: str | None, accept_language: str = "") -> str:
        chosen = closest(asked or "", self.texts) or negotiate(accept_language, self.texts)
        return chosen or DEFAULT

    def asked_for(self, request: Request) -> str:
        accepted = request.headers.get("accept-language", "")
        return self.choose(request.query_params.get("lang"), accepted)

    def for_page(self, lang: str, page: str) -> dict[str, Text]:
        others = tuple(f"{name}." for name, pages in _OWN_TEXT.items() if page not in pages)
        return {key: text for key, text in self.texts[lang].items() if not key.startswith(others)}

    def text(self, lang: str, key: str, /, **values: str | float) -> str:
        """Works like the page's `t`. Babel loads a language's data only if it must."""
        text = self.texts[lang][key]
        if isinstance(text, dict):
            form = Locale.parse(lang, sep="-").plural_form(float(values["count"]))
            text = text.get(form, text["other"])

        def fill(placeholder: re.Match[str]) -> str:
            value = values[placeholder[1]]
            if isinstance(value, str):
                return value
            return format_decimal(value, locale=Locale.parse(lang, sep="-"))

        return re.sub(r"\{(\w+)\}", fill, text)


def _expand(patterns: list[str]) -> list[str]:
    """Makes every name that the patterns allow: `(Calm|Kind) Owl` is Calm Owl and Kind Owl."""
    return [
        "".join(parts)
        for pattern in patterns
        for parts in product(*(choices.split("|") for choices in re.split(r"[()]", pattern)))
    ]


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
