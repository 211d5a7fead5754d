"""The server chooses a language for each visit, and for each room's names."""

import pytest

from app.web.locales import Locales, negotiate

OFFERED = ["en", "es", "pt-PT", "pt-BR", "zh-Hans", "zh-Hant"]
LOCALES = Locales()


@pytest.mark.parametrize(
    ("header", "chosen"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("ko-KR, es;q=0.5", "es"),
        ("en;q=0.2, ES ; Q=0.7", "es"),
        ("es;q=0", None),
        ("es;q=0.000, en;q=0.1", "en"),
        ("pt, pt-BR;q=0", "pt-PT"),
        ("pt-BR", "pt-BR"),
        ("pt-pt", "pt-PT"),
        ("pt", "pt-BR"),
        ("zh-Hant", "zh-Hant"),
        ("zh-TW,zh;q=0.9", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("es-419", "es"),
        ("*", None),
        ("", None),
        ("en;q=high, ;;, -, é, 1, en-x, es", "es"),
    ],
)
def test_the_header_is_matched_by_weight_language_script_and_region(header, chosen):
    assert negotiate(header, OFFERED) == chosen


def test_another_script_or_region_of_a_language_is_better_than_none_of_it():
    assert negotiate("zh-Hant", ["en", "zh-Hans"]) == "zh-Hans"
    assert negotiate("pt-PT, en;q=0.5", ["en", "pt-BR"]) == "pt-BR"


@pytest.mark.parametrize(
    ("asked", "accepted", "chosen"),
    [(None, "ko", "en"), ("en", "es", "en"), ("ES-ar", "en", "es"), ("../en", "es", "es")],
)
def test_the_language_is_the_one_asked_for_or_else_the_browsers(asked, accepted, chosen):
    assert LOCALES.choose(asked, accepted) == chosen


def test_a_value_is_never_taken_for_a_placeholder():
    assert LOCALES.text("en", "card", rank="{suit}", suit="clubs") == "{suit} of clubs"


def test_the_server_writes_plurals_and_numbers_as_the_language_does():
    assert LOCALES.text("en", "winners.many", count=1) == "1 winner!"
    assert LOCALES.text("en", "winners.many", count=1000) == "1,000 winners!"
    assert LOCALES.text("es", "unit.seconds", number=0.412) == "0,412\u00a0s"


async def test_a_room_names_its_bots_in_its_language_and_keeps_pig(server, http, phone):
    bots = {"es-MX": "Churro", "es_MX": "Churro"} | dict.fromkeys(("tlh", "en", "?", None), "Bacon")
    for language, bot in bots.items():
        made = await http.post("/api/rooms", json={"language": language})
        ana = await phone(server, made.json()["code"])
        await ana.join("Ana")
        await ana.do("add_bot")
        assert ana.state["players"][1]["name"] == bot
        assert ana.state["settings"]["word"] == "PIG"


async def test_the_lists_of_names_reach_no_phone(http):
    page = (await http.get("/?lang=es")).text
    catalogue = (await http.get("/static/any/locales/es.json")).text
    for text in (page, catalogue):
        assert "Tu nombre" in text
        assert "Churro" not in text
        assert "Nutria" not in text


@pytest.mark.parametrize(
    ("query", "taught"),
    [
        ("lang=es", "Si completas CERDO,"),
        ("lang=es&word=PIG", "Si completas PIG,"),
        ("word=सूअर", '<b class="letter">सू</b><b class="letter">अ</b><b class="letter">र</b>'),
        ("word=", "The slowest is out."),
        ("word=<b>too+long", "Spell PIG and"),
    ],
)
async def test_the_rules_teach_the_rooms_word_or_else_the_languages(http, query, taught):
    assert taught in (await http.get(f"/how-to-play?{query}")).text.partition("</main>")[0]
