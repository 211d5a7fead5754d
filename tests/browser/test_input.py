"""Double taps, keyboards, input methods and the Back button."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, cards, seat, sees, tap
from tests.browser.rooms import FOUR, NAMES
from tests.browser.rounds import (
    LATE_TAP_MS,
    STOPPED_CLOCK,
    dealt,
    passing,
    sent,
    signal_is_painted,
    wait,
)
from tests.browser.sharing import TABLET, share

FAMILY = ["Ana", "Ben", "Gran", "Cat"]
COUNT_PRESSES = """window.pressed = [];
  document.addEventListener("click", ({ target }) => {
    const control = target.closest("button, a, summary, dialog");
    if (control) pressed.push(control.textContent);
  }, true);"""


@pytest.fixture
async def stage(new_stage):
    """The moment in which a tap counts as late lasts until the test ends it."""
    return await new_stage(script=STOPPED_CLOCK + COUNT_PRESSES)


@pytest.fixture
async def organisers(new_stage):
    return await new_stage("/run", script=STOPPED_CLOCK + COUNT_PRESSES)


async def centre(control):
    await control.scroll_into_view_if_needed()
    box = await control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def events_sent(stage):
    return [event for event, _ in await sent(stage)]


def replaced_controls(stage):
    """Yields a room, the seat whose options are open, a control, and the events that it sends."""
    yield stage.room(1, bots=3), 1, "Remove", ["kick"]
    yield stage.room(), 2, "Remove", []
    yield stage.room(), 1, "Hand over the room", []
    yield stage.room(), 1, "Close", []
    yield stage.room(3), None, "Add bot", ["add_bot"]
    yield stage.room(3, race="table", word="").to_result(), None, "See who won", ["next_deal"]

    only_bots = stage.room(1, bots=3, word="", false_grab="lose").to_round()
    only_bots.host.do("grab", reaction_ms=0)
    yield only_bots.to_countdown().to_round(), None, "Skip to the end", ["skip"]

    claimed = stage.room()
    for name in NAMES[1:3]:
        claimed.guest().do("claim_seat", name=name)
    yield claimed, None, "Yes, let them in", ["answer_claim"]


async def test_a_double_tap_does_not_press_what_took_a_controls_place(stage):
    page = stage.page
    for room, place, control, events in replaced_controls(stage):
        await stage.show(room.host)
        if place:
            await page.get_by_test_id("seat").nth(place).locator("button").dispatch_event("click")
        await wait(stage, LATE_TAP_MS)
        await page.evaluate("pressed.length = 0")
        x, y = await centre(button(page, control))
        await page.touchscreen.tap(x, y)
        assert await events_sent(stage) == events, control
        for slip in (0, -25, 25):
            await page.touchscreen.tap(x, y + slip)
        await stage.settle()
        assert len(await page.evaluate("pressed")) == 1, control
        covered = f"() => document.elementFromPoint({x}, {y}).matches('.shield')"
        assert await page.evaluate(covered), control
        await wait(stage, LATE_TAP_MS)
        assert not await page.evaluate(covered), control
        await page.keyboard.press("Escape")


async def test_nor_does_it_on_the_organisers_page(organisers):
    page = organisers.page
    await organisers.show(organisers.room(organised=True, race="table").to_paused().organiser)
    for control in ("Lock", "Keep playing"):
        spot = await centre(button(page, control))
        for _ in range(2):
            await page.touchscreen.tap(*spot)
            await organisers.settle()
        assert await page.evaluate("pressed.splice(0)") == [control]
        await wait(organisers, LATE_TAP_MS)


# Each is a page, the room that it shows, what is tapped first, and where its controls then are.
SURFACES = {
    "lobby": ("", {}, None, "#app"),
    "house-rules": ("", {"format": "party", "teams": ["A", "B"]}, "text=/^House rules$/", "dialog"),
    "classic-rules": ("", {}, "text=/^House rules$/", "dialog"),
    "menu": ("", {}, "header .icon >> nth=-1", "dialog"),
    "player": ("", {}, "[data-testid=seat] >> nth=1 >> button", "dialog"),
    "organiser": ("/run", {"organised": True}, None, ".controls"),
}
STAY_ON_THE_PAGE = """addEventListener("click", (event) => {
  if (event.target.closest("a")) event.preventDefault();
});"""
# Returns where a control is, or nothing once there are no more.
AIM_AT = """([within, number]) => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  const all = document.querySelector(within).querySelectorAll("button:enabled, a, summary");
  const control = [...all].filter((it) => it.getBoundingClientRect().width > 1)[number];
  if (!control) return null;
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  pressed.length = 0;
  return {
    spot: [x + width / 2, y + height / 2],
    name: control.ariaLabel ?? control.textContent,
    repeats: control.matches(".reaction-bar *"),
  };
}"""


@pytest.mark.parametrize("surface", SURFACES)
async def test_a_double_tap_on_any_control_is_one_action(new_stage, surface):
    path, options, opener, within = SURFACES[surface]
    stage = await new_stage(path, script=STOPPED_CLOCK + COUNT_PRESSES + STAY_ON_THE_PAGE)
    page, presses = stage.page, []
    while True:
        room = stage.room(3, names=FAMILY, **options)
        await stage.show(room.organiser if path else room.host)
        if opener:
            await page.locator(opener).dispatch_event("click")
        if not (control := await page.evaluate(AIM_AT, [within, len(presses)])):
            break
        await page.touchscreen.tap(*control["spot"])
        first = await events_sent(stage)
        await page.evaluate("clock.pass(300)")
        await page.touchscreen.tap(*control["spot"])
        events = [it for it in first + await events_sent(stage) if "subscribe" not in it]
        presses.append((control["name"], await page.evaluate("pressed.length")))
        assert control["repeats"] or (presses[-1][1] == 1 and len(events) <= 1), (presses, events)
        await page.keyboard.press("Escape")
        if control["name"] == "Warm up":
            await tap(page, "Close")
        await wait(stage, LATE_TAP_MS)
    assert len(presses) >= 4, presses


async def test_a_double_tap_adds_one_person_to_a_device(server, new_page):
    page = await new_page(size=TABLET, script=STOPPED_CLOCK + COUNT_PRESSES)
    await share(page, f"{server.url}/r/{await server.new_room()}", "Ana")
    await page.evaluate("(ms) => clock.pass(ms).then(() => (pressed.length = 0))", LATE_TAP_MS)
    spot = await centre(page.get_by_test_id("share-device"))
    for _ in range(2):
        await page.touchscreen.tap(*spot)
        await expect(page.get_by_test_id("pane")).to_have_count(2)
    assert await page.evaluate("pressed") == ["Add someone on this device"]


async def test_a_reaction_can_be_tapped_again_at_once(stage):
    await stage.show(stage.room().people[1])
    spot = await centre(button(stage.page, "Applause"))
    for _ in range(3):
        await stage.page.touchscreen.tap(*spot)
        assert await stage.next_sent() == ("react", {"reaction": "clap"})
        await stage.wait(400)


async def test_a_double_tap_does_not_confirm_leaving_a_game(stage):
    await stage.show(stage.room().to_paused().host)
    await button(stage.page, "Menu").dispatch_event("click")
    spot = await centre(button(stage.page, "Leave the room"))
    for _ in range(2):
        await stage.page.touchscreen.tap(*spot)
        await sees(stage.page, "give up this game?")
    assert await stage.page.evaluate("pressed") == ["", "Leave the room"]


async def test_a_tap_just_before_the_deal_never_keeps_a_player_from_their_cards(stage):
    room = stage.room().to_paused()
    await stage.show(room.host)
    await button(stage.page, "Keep playing").tap()
    assert await events_sent(stage) == ["resume"]
    room.to_round()
    await cards(stage.page)
    for slot in await stage.page.locator(".slot").all():
        await slot.tap(trial=True)


async def test_space_presses_a_button_that_was_tabbed_to_but_not_one_that_was_clicked(stage):
    page = stage.page
    for control, event in (("Fake it", "grab"), ("Pause", "pause")):
        await dealt(stage)
        await page.keyboard.press("Tab")
        await button(page, control).focus()
        await page.keyboard.press("Space")
        assert await events_sent(stage) == [event]

    await dealt(stage)
    await button(page, "Fake it").click()
    await page.keyboard.press("Space")
    await button(page, "Pause").click()
    assert await events_sent(stage) == ["feint", "grab", "pause"]


async def test_space_takes_a_spoon_after_the_menu_has_given_the_focus_back(stage):
    page, room = stage.page, await dealt(stage)
    await page.keyboard.press("Tab")
    await button(page, "Menu").press("Enter")
    for key in ("Tab", "Escape"):
        await page.keyboard.press(key)
    await expect(button(page, "Menu")).to_be_focused()
    await page.keyboard.press("1")
    room.to_race()
    await stage.settle()
    await page.keyboard.press("Space")
    assert await events_sent(stage) == ["pass", "grab"]
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_keys_are_drawn_on_the_cards_and_r_is_ready(stage):
    page, room = stage.page, await dealt(stage)
    await expect(page.locator("[data-key]")).to_have_count(0)
    await page.keyboard.press("Shift")
    drawn = "all => all.map((it) => getComputedStyle(it, '::before').content)"
    await expect(page.locator(".hand [data-key]")).to_have_count(4)
    assert await page.locator(".hand [data-key]").evaluate_all(drawn) == [f'"{n}"' for n in "1234"]
    room.to_result()
    await expect(button(page, "Ready")).to_have_attribute("data-key", "R")
    await page.keyboard.press("r")
    assert await events_sent(stage) == ["ready"]


async def test_a_cards_key_works_on_any_layout(stage):
    for key, code in (("é", "Digit2"), ("ArrowDown", "Numpad2"), ("2", "")):
        room = await dealt(stage)
        await stage.page.dispatch_event("main", "keydown", {"key": key, "code": code})
        assert await sent(stage) == [passing(room, "AS")], key


async def test_a_key_with_no_time_stamp_is_timed_when_it_is_heard(stage):
    room = (await dealt(stage)).to_race()
    await signal_is_painted(stage)
    await stage.page.evaluate("clock.touchedAt = 0")
    await wait(stage, 420)
    await stage.page.keyboard.press("1")
    await stage.page.keyboard.press("Space")
    grab = ("grab", {"deal": room.state["deal"], "reaction_ms": 420})
    assert await sent(stage) == [passing(room, "AH"), grab]


async def test_hints_name_the_keys_once_there_is_a_keyboard(stage):
    hint, room = stage.page.get_by_test_id("hint"), await dealt(stage)
    await expect(hint).to_contain_text("Tap a card")
    await stage.page.keyboard.press("Shift")
    await expect(hint).to_contain_text("1 to 4")
    room.give(room.host, FOUR)
    await expect(hint).to_contain_text("space")


async def test_the_pigs_are_one_tab_stop_and_arrows_choose_a_pig(stage):
    page = stage.page
    await stage.show(stage.room(2).guest())
    await button(page, "Pirate pig").dispatch_event("click")
    for key in ("Tab", "Tab", "ArrowRight", "Space", "Tab"):
        await page.keyboard.press(key)
    await expect(page.get_by_test_id("name")).to_be_focused()
    await page.keyboard.type("Ana\n")
    assert await stage.next_sent() == ("line_up", {"name": "Ana", "pig": 6})


async def test_each_screen_and_each_round_takes_the_focus(stage):
    room = stage.room(3, word="")
    await stage.show(room.host)
    steps = (room.to_countdown, room.to_round, room.to_result, lambda: room.wait_for("over"))
    await expect(stage.page.locator("main")).to_be_focused()
    for step in steps:
        await button(stage.page, "Menu").focus()
        step()
        await stage.settle()
        assert await stage.page.evaluate("document.activeElement.tagName") == "MAIN", room.phase


async def test_an_organisers_next_step_is_one_tab_from_the_last(organisers):
    page = organisers.page
    await organisers.show(organisers.room(organised=True).organiser)
    for step in ("Deal", "Pause", "Keep playing"):
        await page.keyboard.press("Tab")
        await expect(button(page, step)).to_be_focused()
        await page.keyboard.press("Enter")
        await organisers.settle()


async def test_a_sheet_keeps_the_focus_and_gives_it_back(stage):
    page = stage.page
    await stage.show(stage.room().host)
    await button(page, "Menu").press("Enter")
    fold = "<details><summary>More</summary><button>Folded away</button></details>"
    await page.locator("dialog > .stack").evaluate(
        "(sheet, fold) => sheet.insertAdjacentHTML('beforeend', fold)", fold
    )
    for key in ["Tab"] * 24 + ["Shift+Tab"] * 24:
        await page.keyboard.press(key)
        assert await page.evaluate("!!document.activeElement.closest('[role=dialog]')")
    await page.keyboard.press("Escape")
    await expect(button(page, "Menu")).to_be_focused()
    await button(page, "Menu").tap()
    await wait(stage, LATE_TAP_MS)
    await page.get_by_role("dialog").tap(position={"x": 5, "y": 5})
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_enter_in_an_input_method_only_confirms_the_name(server, new_page):
    page = await new_page(script="delete HTMLFormElement.prototype.requestSubmit")
    await page.goto(server.url)
    await page.get_by_test_id("code").fill(await server.new_room())
    name = page.get_by_test_id("name")
    await name.fill("やま")
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        await name.dispatch_event("keydown", {"key": "Enter"} | composing)
    await name.fill("山田")
    await name.press("Enter")
    await expect(page.get_by_test_id("seat")).to_contain_text("山田")


async def test_the_entry_that_catches_back_is_pushed_within_a_touch(new_stage):
    """WebKit skips any other. tests/engines presses Back in WebKit itself."""
    spy = """const push = history.pushState.bind(history);
      window.pushes = [];
      history.pushState = (...args) => (pushes.push(window.event?.type), push(...args));"""
    stage = await new_stage(script=spy)
    page, room = stage.page, stage.room()
    await stage.show(room.guest())
    await page.get_by_test_id("name").fill("Zoe")
    await page.get_by_test_id("join").tap()
    await expect(page.get_by_test_id("seat")).to_have_count(5)
    room.to_round()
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


async def test_back_keeps_an_organiser_on_their_page_during_a_game(organisers):
    page = organisers.page
    await organisers.show(organisers.room(organised=True).to_round().organiser)
    await button(page, "Pause").tap()
    await organisers.settle()
    for _ in range(3):
        assert await page.evaluate("history.state?.spare")
        await page.evaluate("new Promise(go => { onpopstate = () => go(); history.back() })")
    await expect(button(page, "Keep playing")).to_be_visible()


async def test_a_second_tap_before_the_answer_is_the_same_action_and_no_error(stage):
    room = stage.room(names=FAMILY)
    room.guest().do("claim_seat", name="Ben")
    await stage.show(room.host)
    await tap(stage.page, "Menu")  # The question is asked in an open sheet too.
    stage.hold_from_page()
    allow = button(stage.page.get_by_role("dialog"), "Yes, let them in")
    await tap(stage.page, allow, allow)
    await stage.release()
    assert await events_sent(stage) == ["answer_claim"]
    await expect(stage.page.locator(".notice p")).to_have_count(0)


async def test_a_removal_and_its_undoing_are_each_sent_once_however_often_tapped(stage):
    room, page = stage.room(names=FAMILY), stage.page
    await stage.show(room.host)
    await tap(page, seat(page, "Ben"), "Remove")
    for label, event in (("Yes, remove", "kick"), ("Let back in", "readmit")):
        await stage.wait(5000)  # The host's lists are sent only so often.
        await sent(stage)
        stage.hold_from_page()
        await button(page, label).evaluate("it => { it.click(); it.click(); }")
        await stage.release()
        assert (await events_sent(stage)).count(event) == 1
        await expect(page.get_by_text("That didn’t work")).to_have_count(0)


async def test_space_takes_the_spoon_whichever_move_has_the_focus_and_f_feints(stage):
    room = stage.room().to_round()
    await stage.show(room.host)
    await stage.page.keyboard.press("Tab")
    await stage.page.keyboard.press("f")
    await button(stage.page, "Fake it").focus()
    room.to_race()
    await stage.settle()
    await stage.page.keyboard.press("Space")
    await stage.settle()
    assert await events_sent(stage) == ["feint", "grab"]
