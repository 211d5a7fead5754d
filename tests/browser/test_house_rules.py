"""Setting a game up: the host's lobby, and the rules that are one tap from it."""

import json
from dataclasses import fields

import pytest
from playwright.async_api import expect

from app.game.settings import Settings
from tests.browser.pages import PHONE, button, sees, start_game, tap
from tests.browser.rounds import (
    LATE_TAP_MS,
    STOPPED_CLOCK,
    sent,
    wait,
)
from tests.browser.sharing import TABLET
from tests.support.programs import ROOT
from tests.support.waiting import until

WORDS = json.loads((ROOT / "static/locales/en.json").read_text())
# A preset chooses the format.
RULES = {field.name for field in fields(Settings)} - {"format"}


@pytest.fixture
async def stage(new_stage):
    return await new_stage(script=STOPPED_CLOCK)


async def test_the_host_sets_the_game_up(stage):
    page, room = stage.page, stage.room(1)
    await stage.show(room.host)
    await tap(page, "House rules", "Hard", "Close", page.get_by_test_id("add-bot"))
    await until(lambda: room.of_players("level") == [None, "hard", "hard"])
    await sees(page, f"about {room.state['minutes']} min")

    await tap(page, "House rules")
    for control, expected in {
        "Use all 52": {"deck": "full"},
        "Short game": {"ending": "first_out"},
        "Stop": {"keep_passing": False},
        "Lose": {"false_grab": "lose"},
        "12 s": {"pace_s": 12},
        "Together": {"passing": "together"},
    }.items():
        await tap(page, control)
        await until(lambda e=expected: e.items() <= room.state["settings"].items())
    await tap(page, "At a real table", "Yes, change it")
    await until(lambda: room.state["settings"]["race"] == "table")


async def test_a_spanish_host_is_offered_cerdo_and_can_type_any_word(new_stage):
    stage = await new_stage(locale="es", script=STOPPED_CLOCK)
    page = stage.page
    await stage.show(stage.room(1).host)
    await tap(page, "Reglas de la casa", "CERDO")
    await sees(page, "Si completas CERDO")
    for typed, outcome in (
        ("ñu", "completas ÑU"),
        ("burro", "completas BURRO"),
        ("r2", "Usa solo"),
    ):
        await page.get_by_label("Otra palabra").fill(typed)
        await page.keyboard.press("Enter")
        await sees(page, outcome)


async def test_the_house_rules_drop_a_word_of_one_space_and_hide_what_a_real_table_ignores(stage):
    page, room = stage.page, stage.room()
    await stage.show(room.host)
    await button(page, "House rules").tap()
    await wait(stage, LATE_TAP_MS)
    await page.get_by_label("Your own word").fill(" ")
    await page.keyboard.press("Enter")
    await expect(page.get_by_label("Your own word")).to_have_value("")
    assert await sent(stage) == []

    for race, shown in (("screen", 1), ("table", 0)):
        room.host.do("configure", race=race)
        for title in ("Tapping too soon", "After four of a kind", "Time to pass"):
            await expect(page.get_by_text(title, exact=True)).to_have_count(shown)


async def test_house_rules_are_kept_and_the_host_is_asked_before_bots_or_the_role_go(stage):
    page, room = stage.page, stage.room(2, bots=1)
    await stage.show(room.host)
    await tap(page, "House rules", "At a real table")
    await sees(page, "has no bots")
    assert room.state["settings"]["race"] == "screen"
    await tap(page, "Yes, change it")
    await until(lambda: room.state["settings"]["race"] == "table")
    await tap(page, "Close", "Menu", "Leave the room")
    await sees(page, "let someone else be the host")
    await page.keyboard.press("Escape")

    room = stage.room(13, pace_s=12)
    room.guest().do("line_up", name="Late")
    await stage.show(room.host)
    await tap(page, "Switch to Party")
    await until(lambda: room.state["settings"]["format"] == "party")
    assert room.state["settings"]["pace_s"] == 12


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
async def test_the_hosts_first_lobby_has_at_most_70_words_and_the_tvs_address(
    serve, new_page, size
):
    server = await serve(public_url="https://spoons.example")
    page = await new_page(size=size)
    code = await start_game(page, server.url, "Ana")
    words = (await page.locator("#app").inner_text()).split()
    assert "Deal" in words and len(words) <= 70, words
    tv = page.get_by_role("link", name=f"On a TV, open spoons.example/r/{code}/tv")
    await expect(tv).to_be_in_viewport(ratio=1)
    async with page.context.expect_page() as opened:
        await tv.tap()
    await sees(await opened.value, "Scan to join")


async def test_every_house_rule_is_one_tap_from_the_lobby(stage):
    page, found = stage.page, set()
    titles = {name: WORDS.get(f"setting.{name}") or WORDS[name] for name in RULES}
    for kind in ("knockout", "party"):
        room = stage.room(format=kind)
        await stage.show(room.host)
        await tap(page, "House rules")
        sheet = page.get_by_role("dialog")
        for name in RULES - set(room.state["unused_settings"]):
            control = sheet.get_by_label(titles[name], exact=True)
            for role in ("group", "switch"):
                control = control.or_(sheet.get_by_role(role, name=titles[name]))
            await expect(control.first).to_be_visible()
            found.add(name)
        await page.keyboard.press("Escape")
    assert found == RULES


async def test_the_chosen_preset_keeps_the_house_rules_until_the_usual_ones_are_asked_for(stage):
    page, room = stage.page, stage.room(pace_s=12)
    await stage.show(room.host)
    await tap(page, page.get_by_test_id("preset-pig"))
    assert await sent(stage) == []
    await tap(page, "Use the usual rules")
    await until(lambda: room.state["settings"]["pace_s"] == Settings().pace_s)
    await expect(button(page, "Use the usual rules")).to_have_count(0)


async def test_the_bots_that_the_lobby_shows_are_the_ones_dealt_in(stage):
    room = stage.room(1)
    room.host.do("add_bot", level="hard")
    shown = room.of_players("id")
    await stage.show(room.host)
    await tap(stage.page, "Deal with bots")
    await until(lambda: room.phase == "countdown")
    assert room.of_players("id")[:2] == shown
    assert set(room.of_players("level")[1:]) == {"hard"}


async def test_what_is_typed_outlasts_another_edit_and_the_closing_of_the_sheet(stage):
    page, room = stage.page, stage.room(format="party", teams=["Reds", "Blues"])
    await stage.show(room.host)
    await tap(page, "House rules")
    stage.hold_from_page()
    await page.get_by_label("Name of team 1").fill("Owls")
    await tap(page, page.get_by_role("group", name="Teams").get_by_role("button", name="3"))
    await stage.release()
    first, second, _ = room.state["settings"]["teams"]
    assert (first, second) == ("Owls", "Blues")
    await page.get_by_label("Name of team 2").fill("Bats")
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await stage.settle()
    assert room.state["settings"]["teams"][:2] == ("Owls", "Bats")
