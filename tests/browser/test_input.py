"""Double taps, keyboards, input methods and the Back button."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, cards, sees
from tests.browser.scenes import CLAIM
from tests.browser.stage import FOUR, players, result, state
from tests.browser.test_table import STOPPED_CLOCK, nothing_more_was_sent, wait

# The moment in which a tap counts as late lasts until the test ends it, however slow the machine.
ENDLESS_MOMENT = """const later = setTimeout;
  setTimeout = (f, ms) => (ms === 600 ? (window.endMoment = f) && 0 : later(f, ms));"""
COUNT_PRESSES = """window.pressed = [];
  document.addEventListener("click", ({ target }) => {
    const control = target.closest("button, a, summary, dialog");
    if (control) pressed.push(control.textContent);
  }, true);"""
REAL = {"race": "table"}
ORGANISING = {"you": None, "host": None, "organiser": True, "organiser_is": "here"}
BOTS = [*players(1), *players(4, bot=True, level="easy")[1:]]
ONLY_BOTS = [*players(1, status="out"), *BOTS[1:]]
CLAIMS = [CLAIM | {"id": "c1"}, CLAIM | {"id": "c2"}]
WINNERS = state(4, "over", winners=["p0", "p1"])
# Each has the room before, a player whose options are open, the control, and the room after.
REPLACED = {
    "a bot's Remove": (state(4, "lobby", players=BOTS), "p1", "Remove", None),
    "a person's Remove": (state(4, "lobby"), "p2", "Remove", None),
    "Make host": (state(4, "lobby"), "p1", "Make host", None),
    "Close": (state(4, "lobby"), "p1", "Close", None),
    "Add bot": (state(3, "lobby"), None, "Add bot", state(4, "lobby")),
    "See who won": (
        state(4, "result", REAL, result=result(reason="named", final=True)),
        None,
        "See who won",
        WINNERS,
    ),
    "Skip": (state(players=ONLY_BOTS, dealt=["p1", "p2", "p3"]), None, "Skip to the end", WINNERS),
    "Yes": (
        state(4, "lobby", claims=CLAIMS),
        None,
        "Yes, let them in",
        state(4, "lobby", claims=CLAIMS[1:]),
    ),
}


async def centre(control):
    await control.scroll_into_view_if_needed()
    box = await control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def focused(page):
    return await page.evaluate("document.activeElement.tagName")


@pytest.mark.parametrize("case", REPLACED)
async def test_a_double_tap_does_not_press_what_took_a_controls_place(new_stage, case):
    before, player, control, after = REPLACED[case]
    stage = await new_stage(script=ENDLESS_MOMENT + COUNT_PRESSES)
    page = stage.page
    await stage.show(before)
    if player:
        await page.locator(f"[data-player={player}] button").dispatch_event("click")
    await page.evaluate("pressed.length = 0")
    x, y = await centre(button(page, control))
    await page.touchscreen.tap(x, y)
    if case not in ("Close", "a person's Remove"):
        await stage.next_sent()
    await stage.show(after or before)
    for slip in (0, -25, 25):
        await page.touchscreen.tap(x, y + slip)
    await stage.settle()
    assert len(await page.evaluate("pressed")) == 1
    covered = f"() => !document.elementFromPoint({x}, {y}).closest('#app')"
    assert await page.evaluate(covered)
    await page.evaluate("endMoment()")
    assert not await page.evaluate(covered)


@pytest.mark.parametrize(
    ("control", "after"),
    [("Lock", {"locked": True}), ("Resume", {"paused": None, "phase": "round"})],
)
async def test_nor_does_it_on_the_organisers_page(new_stage, control, after):
    stage = await new_stage("/run", script=ENDLESS_MOMENT + COUNT_PRESSES)
    before = ORGANISING | {"settings": REAL, "phase": "paused", "paused": "idle"}
    await stage.show(state(**before))
    spot = await centre(button(stage.page, control))
    await stage.page.touchscreen.tap(*spot)
    await stage.show(state(**before | after))
    await stage.page.touchscreen.tap(*spot)
    await stage.settle()
    assert await stage.page.evaluate("pressed") == [control]


async def test_a_control_that_stays_can_be_tapped_again_at_once(new_stage):
    stage = await new_stage(script=ENDLESS_MOMENT)
    await stage.show(state(4, "lobby", you="p1"))
    spot = await centre(button(stage.page, "Applause"))
    for _ in range(3):
        await stage.page.touchscreen.tap(*spot)
        assert await stage.next_sent() == ("react", {"reaction": "clap"})
        await stage.emit("reaction", player="p1", reaction="clap")


async def test_a_double_tap_does_not_confirm_leaving_a_game(new_stage):
    stage = await new_stage(script=ENDLESS_MOMENT + COUNT_PRESSES)
    await stage.show(state(4, "paused", paused="host"))
    await button(stage.page, "Menu").dispatch_event("click")
    spot = await centre(button(stage.page, "Leave the room"))
    for _ in range(2):
        await stage.page.touchscreen.tap(*spot)
        await sees(stage.page, "give up this game?")
    assert await stage.page.evaluate("pressed") == ["", "Leave the room"]


async def test_a_tap_just_before_the_deal_never_keeps_a_player_from_their_cards(new_stage):
    stage = await new_stage(script=ENDLESS_MOMENT)
    await stage.show(state(4, "paused", paused="host"))
    await button(stage.page, "Resume").tap()
    await stage.next_sent()
    await stage.show(state())
    for slot in await stage.page.locator(".slot").all():
        await slot.tap(trial=True)


@pytest.mark.parametrize(("control", "event"), [("Feint", "feint"), ("Pause", "pause")])
async def test_space_presses_the_button_that_was_tabbed_to(stage, control, event):
    await stage.show(state())
    await button(stage.page, control).focus()
    await stage.page.keyboard.press("Space")
    assert (await stage.next_sent())[0] == event
    assert await nothing_more_was_sent(stage)


async def test_space_still_grabs_after_a_button_was_clicked(stage):
    await stage.show(state())
    await button(stage.page, "Feint").click()
    await stage.page.keyboard.press("Space")
    await button(stage.page, "Pause").click()
    assert [(await stage.next_sent())[0] for _ in range(3)] == ["feint", "grab", "pause"]


@pytest.mark.parametrize(("key", "code"), [("é", "Digit2"), ("ArrowDown", "Numpad2"), ("2", "")])
async def test_a_cards_key_works_on_any_layout(new_stage, key, code):
    stage = await new_stage(script=STOPPED_CLOCK)
    await stage.show(state())
    await wait(stage, 500)
    await stage.page.dispatch_event("main", "keydown", {"key": key, "code": code})
    assert await stage.next_sent() == ("pass", {"deal": "d1", "card": "7S"})


async def test_a_key_with_no_time_stamp_is_timed_when_it_is_heard(new_stage):
    stage = await new_stage(script=STOPPED_CLOCK)
    await stage.show(state(signalled=["p2"]))
    await stage.page.evaluate("touched = 0; now += 420")
    await stage.page.keyboard.press("1")
    await stage.page.keyboard.press("Space")
    assert (await stage.next_sent())[0] == "pass"
    assert await stage.next_sent() == ("grab", {"deal": "d1", "reaction_ms": 420})


async def test_hints_name_the_keys_once_there_is_a_keyboard(stage):
    hint = stage.page.get_by_test_id("hint")
    await stage.show(state())
    await expect(hint).to_contain_text("Tap a card")
    await stage.page.keyboard.press("Shift")
    await expect(hint).to_contain_text("1 to 4")
    await stage.show(state(), FOUR)
    await expect(hint).to_contain_text("space")


async def test_the_name_is_two_tabs_in_and_arrows_choose_a_pig(stage):
    page = stage.page
    await stage.show(state(2, "lobby", you=None))
    await button(page, "Pirate pig").dispatch_event("click")
    for key in ("Tab", "ArrowRight", "Space", "Tab"):
        await page.keyboard.press(key)
    await expect(page.get_by_test_id("name")).to_be_focused()
    await page.keyboard.type("Ana\n")
    assert await stage.next_sent() == ("join", {"name": "Ana", "pig": 6})


async def test_each_screen_and_each_round_takes_the_focus(stage):
    for phase in ("lobby", "countdown", "round", "result", "over"):
        await stage.show(state(4, phase))
        assert await focused(stage.page) == "MAIN", phase
        await button(stage.page, "Menu").focus()


async def test_an_organisers_next_step_is_one_tab_from_the_last(new_stage):
    stage = await new_stage("/run")
    for phase, paused, step in (
        ("lobby", None, "Deal"),
        ("countdown", None, "Pause"),
        ("paused", "idle", "Resume"),
    ):
        await stage.show(state(4, phase, paused=paused, **ORGANISING))
        await stage.page.keyboard.press("Tab")
        await expect(button(stage.page, step)).to_be_focused()


async def test_a_sheet_keeps_the_focus_and_gives_it_back(stage):
    page = stage.page
    await stage.show(state(4, "lobby"))
    await button(page, "Menu").press("Enter")
    for key in ["Tab"] * 12 + ["Shift+Tab"] * 12:
        await page.keyboard.press(key)
        assert await page.evaluate("!!document.activeElement.closest('[role=dialog]')")
    await page.keyboard.press("Escape")
    await expect(button(page, "Menu")).to_be_focused()
    await button(page, "Menu").tap()
    await page.get_by_role("dialog").tap(position={"x": 5, "y": 5})
    await expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("composing", [{"isComposing": True}, {"keyCode": 229}], ids=str)
async def test_enter_in_an_input_method_only_confirms_the_name(server, new_page, composing):
    page = await new_page(script="delete HTMLFormElement.prototype.requestSubmit")
    await page.goto(server.url)
    await page.get_by_test_id("code").fill(await server.new_room())
    name = page.get_by_test_id("name")
    await name.fill("やま")
    await name.dispatch_event("keydown", {"key": "Enter"} | composing)
    await name.fill("山田")
    await name.press("Enter")
    await expect(page.get_by_test_id("seat")).to_contain_text("山田")


async def test_the_entry_that_catches_back_is_pushed_within_a_touch(server, guest):
    """WebKit skips any other. tests/engines presses Back in WebKit itself."""
    spy = """const push = history.pushState.bind(history);
      window.pushes = [];
      history.pushState = (...args) => (pushes.push(window.event?.type), push(...args));"""
    page = await guest(server, await server.new_room(pace_s=30), "Ana", script=spy)
    for control in ("Fill with bots", "Deal"):
        await button(page, control).tap()
    await cards(page)
    assert await page.evaluate("pushes") == ["click"]
    await page.evaluate("new Promise(done => { onpopstate = () => done(); history.back() })")
    await page.locator("h1").tap()
    assert await page.evaluate("pushes") == ["click", "popstate", "click"]


async def test_back_leaves_the_page_outside_a_game(server, new_page):
    page = await new_page()
    await page.goto(f"{server.url}/how-to-play")
    await page.goto(f"{server.url}/r/{await server.new_room()}")
    await button(page, "Just watch").tap()
    await page.evaluate("history.back()")
    await expect(page).to_have_url(f"{server.url}/how-to-play")


async def test_back_keeps_an_organiser_on_their_page_during_a_game(new_stage):
    stage = await new_stage("/run")
    await stage.show(state(**ORGANISING))
    await button(stage.page, "Pause").tap()
    for _ in range(3):
        assert await stage.page.evaluate("history.state?.spare")
        await stage.page.evaluate("new Promise(go => { onpopstate = () => go(); history.back() })")
    await expect(button(stage.page, "Pause")).to_be_visible()
