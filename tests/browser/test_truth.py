"""What a screen says is true, and what matters most on it can be seen."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, sees
from tests.browser.stage import FOUR, NO_FOUR, hand, players, result, state
from tests.browser.test_table import STOPPED_CLOCK, wait

REAL = {"race": "table"}


async def test_a_four_completed_after_signalling_can_still_be_passed(new_stage):
    stage = await new_stage(script=STOPPED_CLOCK)
    await stage.show(state(signalled=["p2", "p0"]))
    await stage.emit("hand", **hand(FOUR, can_pass_signalled="card"))
    await wait(stage, 500)
    await expect(stage.page.get_by_test_id("hint")).to_be_empty()
    await stage.page.locator("[data-card='7C']").tap()
    assert await stage.next_sent() == ("pass", {"deal": "d1", "card": "7C"})


async def test_a_hint_goes_once_it_is_obeyed(new_stage):
    stage = await new_stage(script=STOPPED_CLOCK)
    hint = stage.page.get_by_test_id("hint")
    await stage.show(state(), FOUR)
    await expect(hint).to_contain_text("Four alike")
    await stage.emit("signal", deal="d1", player="p0")
    await expect(hint).to_contain_text("Act natural")
    await wait(stage, 500)
    await stage.page.get_by_test_id("card").first.tap()
    await expect(hint).to_be_empty()


async def test_a_loss_is_put_down_to_its_real_cause(stage):
    await stage.show(state())
    await stage.emit("hand", **hand(NO_FOUR, frozen_ms=60_000))
    await stage.emit("signal", deal="d1", player="p2")
    await stage.emit("hand", **hand(NO_FOUR))
    await stage.page.get_by_test_id("grab").tap()
    await stage.show(state(phase="result", result=result(loser="p0")))
    await sees(stage.page, "You were frozen")

    times = result()["times"] | {"p1": None, "p3": None}
    await stage.show(state(phase="result", result=result(reason="no_grab", times=times)))
    await sees(stage.page, "2 missed the race. Maximiliana Wolfgang had been idle longest")
    await stage.show(state(phase="result", result=result(reason="false_grab", first=None)))
    await sees(stage.page, "nobody had signalled")


async def test_feint_shows_that_it_is_recharging(new_stage):
    held_up = """const later = setTimeout;
      setTimeout = (f, ms) => (ms > 2000 && ms <= 3000 ? (window.go = f) && 0 : later(f, ms));"""
    stage = await new_stage(script=STOPPED_CLOCK + held_up)
    await stage.show(state())
    await stage.emit("feint", deal="d1", player="p0")
    await expect(stage.page.locator(".feint-spoons")).to_have_count(0)
    await expect(button(stage.page, "Feint")).to_be_disabled()
    await stage.page.evaluate("go()")
    await expect(button(stage.page, "Feint")).to_be_enabled()


async def test_a_denied_claim_does_not_hide_a_later_refusal(stage):
    await stage.show(state(4, "lobby", you=None, claim="denied"))
    await sees(stage.page, "The host said no")
    stage.refusals["join"] = "bad_name"
    await stage.page.get_by_test_id("name").fill("x" * 30)
    await stage.page.get_by_test_id("join").tap()
    await sees(stage.page, "1 to 20 characters")
    await stage.show(state(4, "lobby", you=None, claim="waiting"))
    await sees(stage.page, "Asking the host")


async def test_a_refusal_does_not_hide_an_outage(new_stage):
    for_ever = "const later = setTimeout; setTimeout = (f, ms) => (ms > 3900 ? 0 : later(f, ms));"
    stage = await new_stage(script=for_ever)
    stage.refusals["start"] = "too_few_players"
    await stage.show(state(4, "lobby"))
    await button(stage.page, "Deal").tap()
    await sees(stage.page, "at least three")
    await stage.drop()
    await sees(stage.page, "Offline")


async def test_a_word_of_one_space_is_refused(stage):
    await stage.show(state(4, "lobby"))
    await stage.page.get_by_text("House rules").tap()
    await stage.page.get_by_label("Your own word").fill(" ")
    await button(stage.page, "Use it").tap()
    await sees(stage.page, "Use up to 8 letters")
    assert stage.sent.empty()


async def test_a_real_table_shows_no_setting_that_it_ignores(stage):
    for settings, shown in (({}, 1), (REAL, 0)):
        await stage.show(state(4, "lobby", settings))
        for title in ("Going too soon", "After you signal", "Time to pass"):
            await expect(stage.page.get_by_text(title, exact=True)).to_have_count(shown)


async def test_at_a_real_table_the_host_can_name_anyone_with_or_without_a_four(stage):
    await stage.show(state(4, "round", REAL))
    await button(stage.page, "Name the loser").tap()
    await expect(stage.page.locator("dialog .tile")).to_have_count(4)
    await stage.page.keyboard.press("Escape")
    await stage.show(state(4, "round", REAL, shown={"player": "p2", "four": "Q"}))
    await stage.page.locator(".tile").nth(2).tap()
    assert await stage.next_sent() == ("name_loser", {"deal": "d1", "player": "p2"})


@pytest.mark.parametrize("size", [(320, 568), (844, 390)], ids=str)
async def test_the_losers_row_needs_no_scrolling(new_stage, size):
    stage = await new_stage(size=size)
    await stage.show(state(13, "result"))
    row = await stage.page.locator(".race .lost .time").bounding_box()
    assert row["y"] + row["height"] <= (await stage.page.locator(".foot").bounding_box())["y"]
    await expect(stage.page.locator(".race .you")).to_have_count(1)
    await stage.page.locator(".race button").tap()
    await expect(stage.page.locator(".race .time")).to_have_count(13)


@pytest.mark.parametrize(("path", "size"), [("", (320, 568)), ("/tv", (1280, 720))])
async def test_two_christophers_can_be_told_apart(new_stage, path, size):
    stage = await new_stage(path, size=size)
    seats = players(13)
    seats[1]["name"] = "Christopher Smith"
    await stage.show(state(13, players=seats, you=None if path else "p0"))
    # This finds the letters of a name that are drawn whole, with room after them for the dots.
    legible = """(name) => {
      const rest = name.lastElementChild;
      const range = document.createRange();
      range.setStart(rest.firstChild, 0);
      range.setEnd(rest.firstChild, 1);
      const edge = Math.min(...[name, rest].map((el) => el.getBoundingClientRect().right));
      return range.getBoundingClientRect().right <= edge ? range.toString() : "";
    }"""
    for player, letter in (("p1", "S"), ("p12", "R")):
        assert await stage.page.locator(f"[data-player={player}] bdi").evaluate(legible) == letter


async def test_an_escape_by_no_time_at_all_is_called_a_dead_heat(stage):
    escape = {"award": "narrowest_escape", "player": "p1", "value": 0}
    await stage.show(state(4, "over", winners=["p0", "p1"], awards=[escape]))
    await expect(stage.page.locator(".awards small")).to_have_text("in a dead heat")


async def test_someone_who_is_still_typing_a_name_is_not_told_of_the_game(stage):
    await stage.show(state(you=None))
    await stage.emit("signal", deal="d1", player="p2")
    await expect(stage.page.locator("#alarm")).to_be_empty()
    await button(stage.page, "Just watch").tap()
    await stage.show(state(you=None, deal="d2"))
    await stage.emit("signal", deal="d2", player="p2")
    await expect(stage.page.locator("#alarm")).not_to_be_empty()
