"""The catalogues in static/locales/, one file for each language."""

import re

import orjson

from app.folders import STATIC

DEFAULT = "en"
# Keys that start with the name of one of these pages are sent to that page alone.
_OWN_TEXT = {"how", "tv"}


class Locales:
    def __init__(self) -> None:
        files = sorted((STATIC / "locales").glob("*.json"))
        self._texts: dict[str, dict[str, str]] = {
            path.stem: orjson.loads(path.read_bytes()) for path in files
        }
        self.names = {lang: texts["language.name"] for lang, texts in self._texts.items()}

    def choose(self, asked: str | None, accept_language: str) -> str:
        """Browsers list their languages best first."""
        tags = [asked or "", *re.findall(r"(?:^|,)\s*([A-Za-z]+)", accept_language)]
        return next((tag.lower() for tag in tags if tag.lower() in self._texts), DEFAULT)

    def for_page(self, lang: str, page: str) -> dict[str, str]:
        others = tuple(f"{name}." for name in _OWN_TEXT - {page})
        texts = self._texts[DEFAULT] | self._texts[lang]
        return {key: text for key, text in texts.items() if not key.startswith(others)}

    def text(self, lang: str, key: str, /, **values: object) -> str:
        text = self._texts[lang].get(key) or self._texts[DEFAULT].get(key, key)
        return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), text)
