import json
import re
from fnmatch import fnmatchcase

import pytest

from app.folders import STATIC, TEMPLATES
from app.web.locales import Locales

CATALOGUES = {
    path.stem: json.loads(path.read_text("utf-8")) for path in STATIC.glob("locales/*.json")
}
ENGLISH = CATALOGUES["en"]
SOURCES = "\n".join(
    path.read_text("utf-8") for path in [*STATIC.glob("js/**/*.js"), *TEMPLATES.glob("*.html")]
)
# Keys that are put together, in JavaScript or Jinja, with a star for each part that varies.
STARRED = re.sub(r"""(?<=\.)\$\{[^{}`]*\}|["'] ~ [\w.]+ ~ ["']""", "*", SOURCES)
STARRED = re.sub(r"""\.(["']) ~ [\w.]+""", r".*\1", STARRED).replace('.html"', "")
KEY = r"""["'`]([a-z][\w.*]*)["'`]"""


@pytest.mark.parametrize("lang", CATALOGUES)
def test_every_language_has_every_key_and_the_same_placeholders(lang):
    def placeholders(catalogue):
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in catalogue.items()}

    assert placeholders(CATALOGUES[lang]) == placeholders(ENGLISH)
    assert all(CATALOGUES[lang].values())


def test_every_key_that_a_page_asks_for_exists():
    families = {key.partition(".")[0] for key in ENGLISH if "." in key}
    asked = set(re.findall(rf"\bt\({KEY}", STARRED))
    asked |= {k for k in re.findall(KEY, STARRED) if "." in k and k.partition(".")[0] in families}
    assert {p for p in asked if not any(fnmatchcase(key, p) for key in ENGLISH)} == set()


def test_every_key_is_used():
    used = {*re.findall(KEY, STARRED), "language.name"}
    assert {key for key in ENGLISH if not any(fnmatchcase(key, p) for p in used)} == set()


@pytest.mark.parametrize(
    ("asked", "accepted", "chosen"),
    [
        (None, "es-MX,es;q=0.9,en;q=0.8", "es"),
        (None, "fr-FR, es;q=0.5", "es"),
        (None, "de", "en"),
        ("en", "es", "en"),
        ("../en", "es", "es"),
    ],
)
def test_the_language_is_the_one_asked_for_or_else_the_browsers(asked, accepted, chosen):
    assert Locales().choose(asked, accepted) == chosen


def test_a_value_is_never_taken_for_a_placeholder():
    assert Locales().text("en", "card", rank="{suit}", suit="clubs") == "{suit} of clubs"
