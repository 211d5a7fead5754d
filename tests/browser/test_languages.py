"""A page is in one language, whole, and a room starts in the language of whoever made it."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, layout_faults, sees, start_game
from tests.browser.rooms import NAMES


async def test_a_room_made_in_spanish_spells_teaches_and_names_in_spanish(server, new_page):
    page = await new_page(locale="es")
    await start_game(page, server.url, "Ana")
    await page.get_by_test_id("add-bot").tap()
    await sees(page, "Churro")
    await button(page, "Reglas de la casa").tap()
    await sees(page, "Si completas CERDO")
    await page.keyboard.press("Escape")

    await button(page, "Menú").tap()
    await page.get_by_label("Idioma").select_option(label="English")
    async with page.context.expect_page() as opened:
        await page.get_by_role("link", name="How to play").tap()
    await sees(await opened.value, "Spell CERDO and you’re out")


@pytest.mark.parametrize(
    ("path", "title"), [("", "Ven a jugar a Cucharas: sala"), ("/tv", "Cucharas ·")]
)
async def test_a_change_of_language_fetches_one_file_and_reaches_the_tab(new_stage, path, title):
    stage = await new_stage(path)
    await stage.show(stage.room().watcher)
    page, fetched = stage.page, []
    page.on("request", lambda request: fetched.append(request.url))
    await page.get_by_label("Language").select_option(label="Español")
    await expect(page.get_by_label("Idioma")).to_have_value("es")
    assert (await page.title()).startswith(title)
    assert [url.rpartition("/")[2] for url in fetched if "/locales/" in url] == ["es.json"]


async def test_a_phone_that_cannot_fetch_a_language_keeps_its_own_and_can_try_again(stage):
    page = stage.page
    await page.route("**/locales/*", lambda route: route.abort(), times=1)
    await page.get_by_label("Language").select_option("es")
    await expect(page.get_by_label("Language")).to_have_value("en")
    await page.get_by_label("Language").select_option("es")
    await expect(page.get_by_placeholder("Tu nombre")).to_be_visible()


async def test_a_letter_is_what_a_reader_would_call_one(stage):
    await stage.show(stage.room(word="सूअर").to_result().to_result().host)
    await expect(stage.page.locator(".letters b")).to_have_text(["सू", "अ", ""])


async def test_arabic_runs_right_to_left_but_the_table_does_not_mirror(stage):
    page = stage.page
    places = """() => [...document.querySelectorAll(".seat .face, .slot")].map(
      (el) => Math.round(el.getBoundingClientRect().x))"""
    await stage.show(stage.room(5).to_round().host)
    in_english, title = await page.evaluate(places), await page.locator("h1").bounding_box()
    await button(page, "Menu").tap()
    await page.get_by_label("Language").select_option(label="العربية")
    await button(page, "إغلاق").tap()

    await expect(page.locator("html")).to_have_attribute("lang", "ar")
    assert (await button(page, "القائمة").bounding_box())["x"] < 50
    assert (await page.locator("h1").bounding_box())["x"] > title["x"]
    assert len(in_english) == 9
    assert await page.evaluate(places) == in_english
    onward, back = await page.locator(".neighbours > span").all()
    await expect(onward).to_have_text(f"إلى {NAMES[1]}")
    assert (await onward.bounding_box())["x"] < (await back.bounding_box())["x"]
    assert await layout_faults(page) == []


async def test_counts_lists_and_times_are_written_as_the_language_writes_them(new_stage):
    stage = await new_stage(locale="ar-EG")
    for count, players_in_words in ((3, "3 لاعبين"), (11, "11 لاعبًا")):
        await stage.show(stage.room(count).host)
        await sees(stage.page, players_in_words)

    await button(stage.page, "القائمة").tap()
    await stage.page.get_by_label("اللغة").select_option("de")
    await stage.page.keyboard.press("Escape")
    room = stage.room(3, word="")
    first, second, loser = room.people
    await stage.show(room.to_result(loser, first, {second: 2140, loser: 2200}).to_over().host)
    await sees(stage.page, f"{NAMES[0]} und {NAMES[1]} gewinnen!")
    await sees(stage.page, "2,140 s unbemerkt")
