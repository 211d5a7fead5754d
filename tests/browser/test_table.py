"""A round as one phone shows it, with the test in the server's place."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, cards, sees
from tests.browser.stage import FOUR, NO_FOUR, hand, players, result, state
from tests.support.waiting import until

# Counts everything that a player could hear or feel.
SENSES = """
  window.felt = 0;
  navigator.vibrate = () => ++felt;
  const start = AudioScheduledSourceNode.prototype.start;
  AudioScheduledSourceNode.prototype.start = function (...args) {
    felt++;
    return start.apply(this, args);
  };
"""
# A clock that moves only when the test says so, for the page and for its events' time stamps.
STOPPED_CLOCK = """
  window.now = 1000;
  performance.now = () => now;
  Date.now = () => Number(sessionStorage.before ?? 0) + now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.touched ?? now });
"""
APPEARANCE = """() => ({
  text: document.getElementById("app").innerText,
  boxes: [...document.querySelectorAll("header, .seat, .face, .middle, button, .hint")].map(
    (el) => JSON.stringify(el.getBoundingClientRect())),
  animations: document.getAnimations().length,
  felt,
})"""


@pytest.fixture
async def timed(new_stage):
    stage = await new_stage(script=STOPPED_CLOCK)
    await stage.show(state())
    return stage


async def wait(stage, ms):
    await stage.page.evaluate(f"now += {ms}")


async def reaction(stage):
    await stage.page.get_by_test_id("grab").tap()
    event, fields = await stage.next_sent()
    assert (event, fields["deal"]) == ("grab", "d1")
    return fields["reaction_ms"]


async def nothing_more_was_sent(stage):
    await button(stage.page, "Feint").tap()
    return (await stage.next_sent())[0] == "feint"


@pytest.mark.parametrize("variant", ["spoons", "pig", "tongue"])
async def test_a_signal_changes_only_the_picture_and_is_read_aloud(new_stage, variant):
    stage = await new_stage(script=SENSES)
    page = stage.page
    await stage.show(state(13, "round", {"variant": variant}))
    await page.locator("h1").tap()
    await page.wait_for_function("() => document.getAnimations().length === 0")
    seat = page.locator("[data-player=p11]")
    before, picture = await page.evaluate(APPEARANCE), await seat.screenshot()

    await stage.emit("signal", deal="d1", player="p11")
    await expect(seat).to_have_attribute("data-signalled", "true")
    assert await page.evaluate(APPEARANCE) == before
    assert await seat.screenshot() != picture
    await expect(page.locator("[aria-live=assertive]")).to_contain_text("Raj")


async def test_a_feint_shows_and_passes_without_starting_the_clock(timed):
    await timed.page.evaluate("""new MutationObserver(() => {
      window.feinted ||= !!document.querySelector(".feint-spoons[data-signalled=false]");
    }).observe(app, { subtree: true, attributes: true })""")
    await timed.emit("feint", deal="d1", player="p2")
    await timed.page.wait_for_function("() => window.feinted")
    await expect(timed.page.locator(".feint-spoons")).to_have_count(0)
    await wait(timed, 300)
    assert await reaction(timed) == 0


async def test_a_reaction_runs_from_the_first_signals_frame_to_the_touch_itself(timed):
    await timed.emit("signal", deal="d1", player="p2")
    await wait(timed, 200)
    await timed.emit("signal", deal="d1", player="p3")
    await timed.page.evaluate("touched = now + 150; now += 900")
    assert await reaction(timed) == 350


async def test_the_clock_waits_until_a_frame_has_been_painted(timed):
    await timed.page.evaluate("due = []; requestAnimationFrame = (f) => due.push(f); 0")
    timed.push("signal", deal="d1", player="p2")
    await expect(timed.page.locator("[data-player=p2]")).to_have_attribute("data-signalled", "true")
    await timed.page.evaluate("now += 700; for (const draw of due) draw(); now += 40")
    await until(lambda: timed.page.evaluate("sessionStorage['spoons.signal']"))
    await timed.page.evaluate("now += 250")
    assert await reaction(timed) == 250


@pytest.mark.parametrize(("seen_before", "expected"), [(True, 900), (False, 300)])
async def test_a_reload_neither_restarts_nor_starts_the_clock(timed, seen_before, expected):
    if seen_before:
        await timed.emit("signal", deal="d1", player="p2")
    await timed.page.evaluate("sessionStorage.before = 600")
    await timed.reload()
    await timed.show(state(signalled=["p2"]))
    await wait(timed, 300)
    assert await reaction(timed) == expected


async def test_a_tap_after_the_last_spoon_has_gone_is_sent_and_a_loss_explained(timed):
    await timed.show(state(signalled=["p1", "p2", "p3"]))
    await expect(timed.page.locator(".spoons svg")).to_have_count(0)
    await wait(timed, 900)
    assert await reaction(timed) == 900
    for counted, why in ((900, "slowest reaction that loses"), (1400, "over a second behind")):
        lost = result(loser="p0", times=result()["times"] | {"p0": counted})
        await timed.show(state(phase="result", result=lost))
        await sees(timed.page, why)
    for others, why in ((800, "slowest reaction that loses"), (950, "over a second behind")):
        missed = result(loser="p0", reason="no_grab", times={"p0": None, "p1": others, "p2": 0})
        await timed.show(state(3, "result", result=missed))
        await sees(timed.page, why)


async def test_a_card_leaves_at_once_and_five_quick_taps_pass_only_it(timed):
    slot = timed.page.locator(".slot").nth(2)
    await wait(timed, 500)
    moved = await slot.evaluate("""async (slot) => {
      slot.dispatchEvent(new PointerEvent("pointerdown"));
      await new Promise(requestAnimationFrame);
      return slot.querySelector(".leaving").getBoundingClientRect().x < slot.offsetLeft - 5;
    }""")
    assert moved
    assert await timed.next_sent() == ("pass", {"deal": "d1", "card": "TD"})
    await timed.emit("hand", **hand(["7H", "7S", "2C", "QC"]))
    for _ in range(4):
        await wait(timed, 130)
        await slot.tap()
    assert await nothing_more_was_sent(timed)


async def test_a_card_that_has_only_just_arrived_ignores_a_tap(timed):
    await wait(timed, 100)
    await timed.page.locator("[data-card=QC]").tap()
    assert await nothing_more_was_sent(timed)


async def test_a_refused_pass_brings_the_card_back(timed):
    timed.refusals["pass"] = "rate_limited"
    await wait(timed, 500)
    await timed.page.locator("[data-card=QC]").tap()
    await timed.next_sent()
    assert await cards(timed.page) == NO_FOUR


async def test_keys_pass_and_grab(timed):
    await wait(timed, 500)
    await timed.page.keyboard.press("2")
    assert await timed.next_sent() == ("pass", {"deal": "d1", "card": "7S"})
    await timed.page.keyboard.press("Space")
    assert (await timed.next_sent())[0] == "grab"


async def test_a_screen_reader_hears_of_new_cards_and_passes_with_a_click(timed):
    await wait(timed, 500)
    await button(timed.page, "10 of diamonds").dispatch_event("click")
    assert await timed.next_sent() == ("pass", {"deal": "d1", "card": "TD"})
    await timed.emit("hand", **hand(["7H", "7S", "AC", "QC"]))
    await expect(timed.page.locator("[aria-live=polite]")).to_have_text("Ace of clubs")


@pytest.mark.parametrize(
    ("held", "allowed", "passed"),
    [(FOUR, "pile", [None]), (NO_FOUR, "card", ["7H"]), (NO_FOUR, None, []), (FOUR, None, [])],
)
async def test_the_server_says_what_may_be_passed_after_signalling(timed, held, allowed, passed):
    await timed.emit("hand", **hand(held, can_pass_signalled=allowed))
    await timed.emit("signal", deal="d1", player="p0")
    await wait(timed, 500)
    await timed.page.locator("[data-card='7H']").tap()
    assert [(await timed.next_sent())[1]["card"] for _ in passed] == passed
    assert await nothing_more_was_sent(timed)


async def test_a_frozen_player_is_told_and_each_try_reaches_the_server(timed):
    await timed.emit("hand", **hand(NO_FOUR, frozen_ms=60_000))
    await sees(timed.page, "Too soon!")
    await timed.emit("signal", deal="d1", player="p2")
    for _ in range(3):
        await reaction(timed)
    await expect(timed.page.locator(".seat.you")).to_have_attribute("data-signalled", "false")
    lost = result(loser="p0", reason="no_grab", times=result()["times"] | {"p0": None})
    await timed.show(state(phase="result", result=lost))
    await sees(timed.page, "You were frozen")


async def test_the_countdown_shows_nothing_of_the_round_before(stage):
    await stage.show(state(signalled=["p2"]))
    await stage.show(state(phase="countdown", deal="d1", signalled=["p2"], result=result()))
    await expect(stage.page.get_by_role("timer")).to_be_visible()
    assert await stage.page.locator("[data-signalled=true], .pile i").count() == 0


async def test_a_grab_made_offline_is_never_sent(stage):
    await stage.show(state(signalled=["p2"]))
    await stage.drop()
    await sees(stage.page, "Offline")
    await stage.page.get_by_test_id("grab").tap()
    stage.reachable = True
    await stage.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await stage.connected.wait()
    await stage.show(state(deal="d2"))
    assert await nothing_more_was_sent(stage)


async def test_at_a_real_table_only_a_four_can_be_shown(stage):
    await stage.show(state(4, "round", {"race": "table"}))
    await expect(button(stage.page, "Show my four")).to_be_disabled()
    await stage.emit("hand", **hand(FOUR))
    await button(stage.page, "Show my four").tap()
    assert await stage.next_sent() == ("show_four", {"deal": "d1"})


async def test_someone_without_cards_is_told_why(stage):
    for status, why in {"waiting": "watching", "out": "You’re out", "playing": "missed"}.items():
        seats = [*players(1, status=status), *players(4)[1:]]
        await stage.show(state(players=seats, dealt=["p1", "p2", "p3"]))
        await sees(stage.page, why)
        assert await stage.page.get_by_test_id("grab").count() == 0


async def test_hints_last_for_a_players_first_round(stage):
    hint = stage.page.get_by_test_id("hint")
    await stage.show(state())
    await expect(hint).to_contain_text("Tap a card")
    await stage.emit("table", deal="d1", held=[4] * 4, piles=[0] * 4, passes=[2] * 4)
    await expect(hint).to_contain_text("Watch the spoons")
    await stage.show(state(), FOUR)
    await expect(hint).to_contain_text("Four alike")
    await stage.show(state(phase="result"))
    await stage.show(state(deal="d2"), FOUR)
    await expect(hint).to_be_empty()


@pytest.mark.parametrize(("signalled", "said"), [([], "שרה כהן"), (["p2"], None)])
async def test_whoever_holds_it_up_is_named_unless_a_race_is_on(new_stage, signalled, said):
    ticking = "localStorage['spoons.learned-spoons'] = 1; setInterval = (f) => { window.tick = f };"
    stage = await new_stage(script=STOPPED_CLOCK + ticking)
    await stage.show(state(signalled=signalled))
    await stage.emit("table", deal="d1", held=[3, 3, 4, 3], piles=[0, 0, 3, 0], passes=[5] * 4)
    await expect(stage.page.locator("[data-player=p2] .pile i")).to_have_count(3)
    await stage.page.wait_for_function("() => window.tick")
    await stage.page.evaluate("tick(); now += 4000; tick()")
    await stage.settle()
    text = await stage.page.get_by_test_id("hint").inner_text()
    assert said in text if said else text == ""

    await stage.emit("signal", deal="d1", player="p2")
    await stage.emit("table", deal="d1", held=[3, 3, 4, 4], piles=[0, 0, 2, 0], passes=[5, 5, 6, 5])
    await stage.page.evaluate("tick()")
    await expect(stage.page.get_by_test_id("hint")).to_be_empty()


async def test_stray_gestures_do_nothing_in_a_round_but_other_screens_zoom(stage):
    page = stage.page
    touch = "(el) => getComputedStyle(el).touchAction + ' ' + getComputedStyle(el).userSelect"
    await stage.show(state(phase="lobby"))
    assert await page.locator("main").evaluate(touch) == "auto auto"
    await stage.show(state())
    assert await page.locator("main").evaluate(touch) == "none none"
    for _ in range(2):
        await page.evaluate("new Promise(done => { onpopstate = () => done(); history.back() })")
    assert await cards(page) == NO_FOUR


async def test_a_page_from_an_older_build_reloads_once_between_rounds(stage):
    await stage.page.evaluate("window.old = true")
    await stage.show(state(build="newer"))
    assert await stage.page.evaluate("window.old")
    stage.connected.clear()
    stage.push("state", **state(phase="result", build="newer"))
    await stage.connected.wait()
    assert await stage.page.evaluate("window.old") is None
    await stage.page.evaluate("window.old = true")
    await stage.show(state(phase="result", build="newer"))
    assert await stage.page.evaluate("window.old")


async def test_the_result_calls_a_photo_finish_and_shows_help_and_a_slow_save(stage):
    await stage.show(state(saving=True))
    await sees(stage.page, "Saving the score")
    await stage.show(state(phase="result", result=result(helped=["p3"])))
    await sees(stage.page, "Photo finish! 15 ms behind Ana")
    await expect(stage.page.locator(".race .time")).to_contain_text(
        ["four 7s", "0.5 s of help", "0.800", "0.815"]
    )
    await expect(stage.page.locator(".stamp")).to_have_text("P")


async def test_no_reaction_is_offered_or_shown_during_a_round(stage):
    await stage.show(state(phase="countdown"))
    await stage.emit("reaction", player="p1", reaction="fire")
    await stage.show(state())
    assert await stage.page.get_by_text("🔥").count() == 0


async def test_cards_are_heard_and_felt_until_muted_and_the_screen_stays_on(new_stage):
    awake = "navigator.wakeLock.request = async (kind) => { window.awake = kind; return {} };"
    stage = await new_stage(script=SENSES + awake)
    page = stage.page
    await stage.show(state(phase="lobby"))
    await page.locator("h1").tap()
    await stage.show(state())
    await page.wait_for_function("() => felt > 0 && awake === 'screen'")

    await button(page, "Menu").tap()
    await page.get_by_role("switch", name="Sound").tap()
    await stage.reload()
    await stage.show(state(phase="lobby"))
    await page.locator("h1").tap()
    await stage.show(state())
    assert await page.evaluate("felt") == 0


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
async def test_nothing_moves_for_those_who_ask_for_reduced_motion(new_stage, motion, moves):
    spy = """addEventListener("animationstart", () => { window.moved = true });
      Element.prototype.animate = () => { window.moved = true };"""
    stage = await new_stage(reduced_motion=motion, script=spy)
    await stage.show(state())
    await stage.emit("table", deal="d1", held=[4] * 4, piles=[0] * 4, passes=[1] * 4)
    await stage.show(state(phase="result"))
    await stage.show(state(phase="over", winners=["p0", "p1"]))
    assert await stage.page.evaluate("!!window.moved") == moves


async def test_a_seat_shows_its_letters_and_a_dot_for_each_still_to_come(stage):
    await stage.show(state())
    letters = stage.page.locator("[data-player=p1] .tag b")
    await expect(letters).to_have_text("P")
    await expect(letters).to_have_attribute("data-lives", "••")


async def test_a_tap_meant_for_a_card_presses_nothing_on_the_next_screen(new_stage):
    held_up = """const later = setTimeout;
        setTimeout = (f, ms) => (ms === 600 ? (window.go = f) && 0 : later(f, ms));"""
    stage = await new_stage(script=held_up)
    real = {"race": "table"}
    await stage.show(state(settings=real))
    await stage.show(state(settings=real, shown={"player": "p1", "four": "Q"}))
    box = await stage.page.locator(".tile").first.bounding_box()
    await stage.page.touchscreen.tap(box["x"] + 30, box["y"] + 30)
    await stage.page.evaluate("go()")
    await stage.page.locator(".tile").last.tap()
    assert await stage.next_sent() == ("name_loser", {"deal": "d1", "player": "p3"})


async def test_someone_who_never_tapped_is_told_what_to_do_and_keeps_their_hints(stage):
    missed = result(loser="p0", reason="no_grab", times=result()["times"] | {"p0": None})
    await stage.show(state(phase="result", result=missed))
    await sees(stage.page, "If one goes, tap them")
    await stage.show(state(deal="d2"))
    await expect(stage.page.get_by_test_id("hint")).to_contain_text("Tap a card")
