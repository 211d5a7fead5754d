"""The catalogues in static/locales/, one file for each language."""

import re
from itertools import product
from typing import Any

import orjson
from babel import Locale
from babel.numbers import format_decimal
from starlette.requests import Request

from app import STATIC
from app.room.people.names import Names
from app.web.negotiation import closest, negotiate

DEFAULT = "en"
# Keys that start with one of these words are sent only to the pages that follow it.
_OWN_TEXT = {
    "how": {"how"},
    "tv": {"tv", "organiser"},
    "organiser": {"organiser"},
    "results": {"results"},
    "missing": set(),
}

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
