"""Every catalogue has the texts that the pages ask for, whole, and no others."""

import json
import re
import subprocess
from collections import defaultdict
from typing import get_args

import pytest
from babel import Locale
from jinja2 import Environment, nodes

from app import STATIC, TEMPLATES
from app.game.refusal import Code
from app.game.settings import Settings
from app.game.text import reading
from app.room.people import names
from app.web.locales import Locales
from app.web.results import COLUMNS
from tests.support.programs import program


def read(path):
    def without_repeats(pairs):
        assert len(dict(pairs)) == len(pairs), f"{path.name} has a key twice"
        return dict(pairs)

    return json.loads(path.read_text("utf-8"), object_pairs_hook=without_repeats)


CATALOGUES = {path.stem: read(path) for path in sorted(STATIC.glob("locales/*.json"))}
LOCALES = Locales()
ENGLISH = LOCALES.texts["en"]
# No control of the page leads to these refusals, or it shows them in some other way.
UNWORDED = {
    *("already_grabbed", "cannot_pass", "frozen", "hand_not_full", "no_four", "not_your_card"),
    *("bad_request", "no_bots", "not_seated", "removed", "stale_deal", "too_large", "wrong_phase"),
}
PAGES_OWN_REFUSALS = {
    "bad_title",
    "bad_word",
    "link_cancelled",
    "team_twice",
    "no_code",
    "no_name",
    "offline",
}
# These are the code's words, and each translator's first thought for them. No screen uses them.
JARGON = {
    "en": r"signal|\brac(e|ing)|\bheat|feint|fours|\ba four|alike|organi[sz]er|standings|lobby"
    r"|champion|title|(?<!Wi-Fi )settings",
    "es": "señal|carrera|manga|amag|cuarteto",
    "fr": "signal|course|série|feint|carré|organis",
    "it": r"segnal[ei]\b|corsa|\bgara\b|manche|poker",
    "pt-BR": "sinal|corrida|etapa|blef|quadra|organiz",
    "de": "Durchg[aä]ng|Finte|Vierer|Rennen|Fehlstart",
    "ja": "合図|フェイント|進行役",
    "zh-Hans": "信号|假动作|主持",
    "hi": "इशार|रेस|चरण|चौकड़|आयोज",
    "ar": "إشار|سباق|رباعي|تنظيم",
}
every_language = pytest.mark.parametrize("lang", CATALOGUES)


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text["other"] if isinstance(text, dict) else text))


def counts_by_form(lang):
    """Groups the numbers that a game can reach by the plural form that each takes."""
    rule, counts = Locale.parse(lang, sep="-").plural_form, defaultdict(list)
    for count in [*range(1000), 2.5]:
        counts[rule(count)].append(count)
    return counts


def calls_in_templates():
    """A template names each key in full, at most choosing between two."""
    for path in TEMPLATES.glob("*.html"):
        for call in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
            if getattr(call.node, "name", None) == "t":
                key = call.args[0]
                options = [key.expr1, key.expr2] if isinstance(key, nodes.CondExpr) else [key]
                plain = all(isinstance(option, nodes.Const) for option in options)
                yield {
                    "place": f"{path.name}:{call.lineno}",
                    "keys": [option.value for option in options] if plain else None,
                    "values": [value.key for value in call.kwargs],
                }


def faults(english, calls, literals):
    """Compares a catalogue with what the code asks of it."""
    refusals = {*get_args(Code), *PAGES_OWN_REFUSALS} - UNWORDED
    asked = {"language.name", *(f"error.{code}" for code in refusals)}
    for call in calls:
        if call["keys"] is None:
            yield f"{call['place']} composes a key from parts that could be anything"
        # A value of the type TextKey could be any key. Its own is a literal somewhere else.
        elif "names.bots" not in call["keys"]:
            asked.update(call["keys"])
            for key in english.keys() & call["keys"]:
                needed = placeholders(english[key])
                if lacking := needed - set(call["values"]):
                    yield f"{call['place']} gives {key} no {lacking}"
    families = tuple({key.partition(".")[0] + "." for key in english if "." in key})
    asked |= {text for text in literals if text.startswith(families)}
    yield from (f"{key} is missing" for key in sorted(asked - english.keys()))
    yield from (f"{key} is unused" for key in sorted(english.keys() - asked))


def test_english_has_just_the_texts_that_the_pages_ask_for():
    command = [program("node"), "tests/page/texts.js"]
    page = json.loads(subprocess.check_output(command, cwd=STATIC.parent))
    calls, literals = [*page["calls"], *calls_in_templates()], page["literals"]
    literals += COLUMNS.values()  # The server writes these into a workbook.
    assert list(faults(ENGLISH, calls, literals)) == []

    # The check notices the loss of any key at all, composed or not, and each other kind of fault.
    for key in ("goal.tongue", "award.most_fooled", "ranks.Q", "error.room_full", "how.feint.text"):
        without = {other: text for other, text in ENGLISH.items() if other != key}
        assert list(faults(without, calls, literals)) == [f"{key} is missing"]
    assert list(faults(ENGLISH | {"goal.elbow": "?"}, calls, literals)) == ["goal.elbow is unused"]
    assert "no {'name'}" in next(faults(ENGLISH | {"cancel": "{name}"}, calls, literals))


def test_english_gives_plural_forms_to_whatever_it_counts():
    counting = re.compile(r"\{count\} (more )?\w+s\b")
    assert [
        k for k, text in ENGLISH.items() if isinstance(text, str) and counting.search(text)
    ] == []


def with_jargon(lang, texts):
    return {
        key
        for key, text in texts.items()
        for wording in (text.values() if isinstance(text, dict) else [text])
        if re.search(JARGON[lang], re.sub(r"\{\w+\}", "", wording), re.IGNORECASE)
    }


@pytest.mark.parametrize("lang", JARGON)
def test_a_language_has_no_jargon(lang):
    assert with_jargon(lang, LOCALES.texts[lang]) == set()


def test_jargon_is_found_in_any_form_of_a_text_but_not_in_a_placeholder():
    texts = {"plain": "Feint!", "counted": {"one": "A heat", "other": "Parts"}, "fine": "{heat}"}
    assert with_jargon("en", texts) == {"plain", "counted"}


@every_language
def test_a_language_has_every_key(lang):
    assert CATALOGUES[lang].keys() == CATALOGUES["en"].keys()
    assert all(CATALOGUES[lang].values())


@every_language
def test_a_language_loses_no_placeholder(lang):
    counts = counts_by_form(lang)
    for key, text in LOCALES.texts[lang].items():
        for form, wording in (text if isinstance(text, dict) else {"other": text}).items():
            # A form that stands for one number alone may spell it out, as Arabic does with two.
            optional = {"count"} if isinstance(text, dict) and len(counts[form]) == 1 else set()
            assert placeholders(wording) | optional == placeholders(ENGLISH[key]) | optional, key


@every_language
def test_a_language_has_each_of_its_plural_forms(lang):
    needed = counts_by_form(lang).keys()
    for key, text in LOCALES.texts[lang].items():
        if isinstance(text, dict):
            assert text.keys() == needed, key
            assert all(text.values()), key
            assert "count" in placeholders(text), key
        elif isinstance(ENGLISH[key], dict):
            assert needed == {"other"}, key


@every_language
def test_a_language_has_its_direction_and_a_word_that_can_be_spelt(lang):
    texts = LOCALES.texts[lang]
    assert texts["language.direction"] == Locale.parse(lang, sep="-").text_direction
    assert Settings().changed({"word": texts["word.offered"]}).word == texts["word.offered"]


@every_language
def test_a_language_has_names_for_a_table_of_bots_and_a_party_of_people(lang):
    bots, given = LOCALES.player_names[lang]
    assert len(bots) >= 13
    assert len(given) >= 200
    everyone = [*bots, *given]
    assert [names.clean(name) for name in everyone] == everyone
    assert len({reading(name) for name in everyone}) == len(everyone)
