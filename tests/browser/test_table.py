"""A round as one phone shows it. Time passes only when a test says so."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, cards, sees
from tests.browser.rooms import FOUR, NAMES, NO_FOUR
from tests.browser.rounds import (
    APPEARANCE,
    LATE_TAP_MS,
    SENSES,
    STOPPED_CLOCK,
    appearance_at_rest,
    dealt,
    passing,
    seat_of,
    sent,
    signal_is_painted,
    wait,
)
from tests.support.waiting import until


@pytest.fixture
async def stage(new_stage):
    return await new_stage(script=STOPPED_CLOCK + SENSES, motion=True)


async def reaction(stage):
    deal = stage.viewer.state["deal"]
    await stage.page.get_by_test_id("grab").tap()
    event, fields = await stage.next_sent()
    assert (event, fields["deal"]) == ("grab", deal)
    return fields["reaction_ms"]


def everyone_passes(room):
    for guest in room.people:
        guest.pass_card()


async def test_a_signal_changes_only_the_picture_and_is_read_aloud(stage):
    page = stage.page
    for variant, number in (("spoons", 10), ("pig", 11), ("tongue", 12)):
        room = await dealt(stage, count=13, variant=variant)
        first = room.people[number]
        await page.locator("h1").tap()
        seat = seat_of(page, first)
        before, picture = await appearance_at_rest(page), await seat.screenshot()

        room.to_race(first)
        await stage.settle()
        await expect(seat).to_have_attribute("data-signalled", "true")
        assert await page.evaluate(APPEARANCE) == before, variant
        assert await seat.screenshot() != picture, variant
        await expect(page.locator("[aria-live=assertive]")).to_contain_text(NAMES[number])


async def test_a_feint_shows_and_passes_without_starting_the_clock(stage):
    room = await dealt(stage)
    room.people[2].do("feint")
    await expect(stage.page.locator(".feint-spoons[data-signalled=false]")).to_have_count(1)
    await wait(stage, 900)
    await expect(stage.page.locator(".feint-spoons")).to_have_count(0)
    assert await reaction(stage) == 0


async def test_a_reaction_runs_from_the_first_signals_frame_to_the_touch_itself(stage):
    room = (await dealt(stage)).to_race()
    await signal_is_painted(stage)
    await wait(stage, 200)
    room.people[3].do("grab", reaction_ms=200)
    await stage.settle()
    await stage.page.evaluate("clock.touchedAt = clock.now + 150")
    await wait(stage, 900)
    assert await reaction(stage) == 350


async def test_the_clock_waits_until_a_frame_has_been_painted(stage):
    page, room = stage.page, await dealt(stage)
    await page.evaluate("due = []; requestAnimationFrame = (f) => due.push(f); 0")
    room.to_race()
    await expect(seat_of(page, room.people[2])).to_have_attribute("data-signalled", "true")
    await wait(stage, 700)
    await page.evaluate("for (const draw of due) draw(); clock.now += 40")
    await until(lambda: page.evaluate("sessionStorage['spoons.signal']"))
    await wait(stage, 250)
    assert await reaction(stage) == 250


async def test_a_reload_neither_restarts_nor_starts_the_clock(stage):
    for seen_before, expected in ((True, 900), (False, 300)):
        room = await dealt(stage)
        if seen_before:
            room.to_race()
            await signal_is_painted(stage)
        else:
            stage.hold_from_room()
            room.to_race()
        await wait(stage, 600)
        await stage.reload()
        await stage.release()
        await signal_is_painted(stage)
        await wait(stage, 300)
        assert await reaction(stage) == expected


@pytest.mark.parametrize("then", ["reconnects", "reloads", "stays"])
async def test_a_grab_that_was_lost_does_not_start_the_clock_of_a_later_race(stage, then):
    room = await dealt(stage, FOUR, pace_s=30)
    stage.hold_from_page()
    assert await reaction(stage) == 0
    await stage.settle()
    stage.lose_what_was_held()
    if then == "reconnects":
        await stage.drop()
        await sees(stage.page, "Offline")
        stage.reachable = True
    elif then == "reloads":
        await stage.reload()
    await wait(stage, 3000)
    await until(stage.connected.is_set)
    await stage.settle()
    await wait(stage, 3000)
    room.to_race()
    await signal_is_painted(stage)
    await wait(stage, 400)
    assert await reaction(stage) == 400
    await expect(seat_of(stage.page, room.host)).to_have_attribute("data-signalled", "true")
    assert room.host.id in [signal["player"] for signal in room.host.all("signal")]


async def test_a_grab_that_was_answered_but_did_not_count_can_be_made_again(stage):
    room = await dealt(stage)
    room.to_race()
    await signal_is_painted(stage)
    stage.hold_from_page()
    await wait(stage, 300)
    assert await reaction(stage) == 300
    stage.lose_what_was_held(answer={"ok": True})
    await stage.settle()
    await wait(stage, 2000)
    assert await reaction(stage) == 2300


async def test_a_tap_after_the_last_spoon_has_gone_is_sent_and_a_loss_explained(stage):
    """The tap takes 900 ms. Lag is blamed only if a tap that arrived in time would have won."""
    for arrives, next_slowest, why in (
        (True, 800, "you took longest"),
        (False, 950, "your connection was slow"),
        (False, 800, "That was too slow"),
    ):
        room = await dealt(stage, count=3)
        room.to_race().people[1].do("grab", reaction_ms=next_slowest)
        await signal_is_painted(stage)
        await expect(stage.page.locator(".spoons svg")).to_have_count(0)
        await wait(stage, 900)
        if not arrives:
            stage.hold_from_page()
        assert await reaction(stage) == 900
        room.wait_for("result")
        await stage.release()
        assert room.result["reason"] == ("slowest" if arrives else "no_grab")
        await sees(stage.page, why)


async def test_a_tap_that_counted_for_more_than_it_took_is_put_down_to_lag(stage):
    room = stage.room()
    _, helped, first, other = room.people
    room.host.do("give_help", player=helped.id, helped=True)
    await stage.show(room.to_race(first, other).host)
    await signal_is_painted(stage)
    await wait(stage, 900)
    room.wait(2400)
    assert await reaction(stage) == 900
    helped.do("grab", reaction_ms=1400)
    assert room.result["times"][room.host.id] == 1400
    await sees(stage.page, "your connection was slow")


async def test_a_card_leaves_at_once_and_five_quick_taps_pass_only_it(stage):
    room, slot = await dealt(stage), stage.page.locator(".slot").nth(2)
    room.people[3].pass_card()
    await stage.settle()
    stage.hold_from_room()
    moved = await slot.evaluate("""async (slot) => {
      slot.dispatchEvent(new PointerEvent("pointerdown"));
      await new Promise(requestAnimationFrame);
      return slot.querySelector(".leaving").getBoundingClientRect().x < slot.offsetLeft - 5;
    }""")
    assert moved
    assert await stage.next_sent() == passing(room, "2D")
    await stage.release()
    assert await cards(stage.page) == room.host.cards
    for _ in range(4):
        await wait(stage, 130)
        await slot.tap()
    assert await sent(stage) == []


async def test_a_card_that_has_only_just_arrived_ignores_a_tap(stage):
    room, slot = await dealt(stage), stage.page.locator(".slot").first
    everyone_passes(room)
    await stage.settle()
    arrived = room.host.cards[0]
    await wait(stage, 100)
    await slot.tap()
    assert await sent(stage) == []
    await wait(stage, 100)
    await slot.tap()
    assert await sent(stage) == [passing(room, arrived)]


async def test_a_refused_pass_brings_the_card_back_and_keys_pass_and_grab(stage):
    room = await dealt(stage)
    stage.refuse("pass", "rate_limited")
    await stage.page.locator("[data-card='2C']").tap()
    assert await sent(stage) == [passing(room, "2C")]
    assert await cards(stage.page) == NO_FOUR

    stage.refuse("pass", None)
    await stage.page.keyboard.press("2")
    assert await stage.next_sent() == passing(room, "AS")
    await stage.page.keyboard.press("Space")
    assert (await stage.next_sent())[0] == "grab"


async def test_a_screen_reader_hears_of_new_cards_and_passes_with_a_click(stage):
    room = await dealt(stage, ["AH", "AS", "TD", "2C"], count=10)
    await button(stage.page, "10 of diamonds").dispatch_event("click")
    assert await stage.next_sent() == passing(room, "TD")
    room.give(room.people[-1], ["AC", "4H", "5H", "6H"])
    room.people[-1].pass_card("AC")
    await expect(stage.page.locator("[aria-live=polite]")).to_have_text("Ace of clubs")


async def test_the_server_says_what_may_be_passed_after_signalling(stage):
    for held, keep_passing, passed in (
        (FOUR, True, [None]),
        (NO_FOUR, True, ["AH"]),
        (NO_FOUR, False, []),
        (FOUR, False, []),
    ):
        room = await dealt(stage, held, keep_passing=keep_passing)
        room.give_four(room.people[2], "3")
        room.people[3].pass_card()
        room.to_race(room.people[2], room.host)
        await stage.wait(200)
        await stage.page.locator("[data-card=AH]").tap()
        assert await sent(stage) == [passing(room, card) for card in passed], (held, keep_passing)


async def test_a_frozen_player_is_told_and_each_try_reaches_the_server(stage):
    room = await dealt(stage)
    await reaction(stage)
    await sees(stage.page, "Too soon!")
    room.to_race()
    await stage.settle()
    for _ in range(3):
        await reaction(stage)
    await stage.settle()
    await expect(stage.page.locator(".seat.you")).to_have_attribute("data-signalled", "false")
    room.to_result(room.host, times={room.host: None})
    await sees(stage.page, "You were frozen")


async def test_nothing_of_a_round_shows_in_the_countdown_and_no_reaction_in_a_round(stage):
    page, room = stage.page, await dealt(stage)
    room.to_race().host.pass_card()
    await stage.wait(200)
    traces = page.locator("[data-signalled=true], .pile i")
    await expect(traces).to_have_count(2)
    room.to_result().to_countdown()
    await expect(page.get_by_role("timer")).to_be_visible()
    assert await traces.count() == 0

    room.people[1].do("react", reaction="fire")
    await expect(page.locator(".reactions")).to_contain_text("🔥")
    room.to_round()
    await stage.settle()
    assert await page.get_by_text("🔥").count() == 0


async def test_a_grab_made_offline_is_never_sent(stage):
    (await dealt(stage)).to_race()
    await stage.settle()
    await stage.drop()
    await sees(stage.page, "Offline")
    await stage.page.get_by_test_id("grab").tap()
    stage.reachable = True
    await stage.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(stage.page.get_by_text("Offline")).to_have_count(0)
    assert await sent(stage) == []


async def test_only_a_four_can_be_shown_and_a_tap_meant_for_a_card_then_names_nobody(stage):
    page, room = stage.page, await dealt(stage, race="table")
    deal = room.state["deal"]
    await expect(button(page, "Show my cards")).to_be_disabled()
    room.give(room.host, FOUR)
    await button(page, "Show my cards").tap()
    assert await sent(stage) == [("show_four", {"deal": deal})]

    box = await page.locator(".tile").first.bounding_box()
    await page.touchscreen.tap(box["x"] + 30, box["y"] + 30)
    assert await sent(stage) == []
    await wait(stage, LATE_TAP_MS)
    await page.locator(".tile").last.tap()
    assert await stage.next_sent() == ("name_loser", {"deal": deal, "player": room.people[3].id})


async def test_someone_without_cards_is_told_why(stage):
    room = stage.room(5, word="")
    out, absent = room.people[3:]
    room.to_result(out)
    absent.drop()
    room.to_round()
    reasons = {room.guest("Late"): "watching", out: "a ghost", absent.connect(): "missed"}
    for guest, why in reasons.items():
        await stage.show(guest)
        await sees(stage.page, why)
        assert await stage.page.get_by_test_id("grab").count() == 0


async def test_hints_last_until_a_player_has_taken_part_in_a_race(stage):
    hint = stage.page.get_by_test_id("hint")
    room = await dealt(stage)
    room.to_result(room.host, times={room.host: None})
    await sees(stage.page, "If one goes, tap them")
    await stage.settle()

    room.to_round()
    await expect(hint).to_contain_text("Tap a card")
    for _ in range(2):
        everyone_passes(room)
    room.give(room.host, NO_FOUR)
    room.wait(200)
    await expect(hint).to_contain_text("Watch the spoons")
    room.give(room.host, FOUR)
    await expect(hint).to_contain_text("Four of a kind")
    room.to_result()
    await stage.page.wait_for_function("() => localStorage['spoons.learned-spoons']")
    room.to_round(FOUR)
    await stage.settle()
    await expect(hint).to_be_empty()


@pytest.mark.parametrize("racing", [False, True])
async def test_whoever_holds_it_up_is_named_unless_a_race_is_on(stage, racing):
    await stage.page.evaluate("localStorage['spoons.learned-spoons'] = 1")
    hint, room = stage.page.get_by_test_id("hint"), await dealt(stage)
    host, second, slow, last = room.people
    room.give_four(slow, "3")
    if racing:
        slow.do("grab", reaction_ms=0)
    for guest in (last, host, host, second, second, second):
        guest.pass_card()
    await stage.wait(200)
    await expect(seat_of(stage.page, slow).locator(".pile i")).to_have_count(3)
    await wait(stage, 4000)
    text = await hint.inner_text()
    assert text == "" if racing else NAMES[2] in text

    if not racing:
        slow.do("grab", reaction_ms=0)
    slow.do("pass", card=None)
    await stage.wait(200)
    await wait(stage, 500)
    await expect(hint).to_be_empty()


@pytest.mark.parametrize("silently", [False, True])
async def test_a_phone_that_is_cut_off_names_nobody_for_holding_it_up(stage, silently):
    await stage.page.evaluate("localStorage['spoons.learned-spoons'] = 1")
    hint, room = stage.page.get_by_test_id("hint"), await dealt(stage)
    host, second, _, last = room.people
    for guest in (last, host, second):
        guest.pass_card()
    await stage.wait(200)
    await wait(stage, 4000)
    await expect(hint).to_contain_text(NAMES[2])
    if silently:
        stage.hold_from_page()
        await stage.page.get_by_test_id("card").first.tap()
    else:
        await stage.drop()
        await sees(stage.page, "Offline")
    await wait(stage, 1000)
    await expect(hint).to_be_empty()


async def test_at_a_real_table_nobody_is_named_for_holding_it_up(stage):
    await stage.page.evaluate("localStorage['spoons.learned-real'] = 1")
    room = await dealt(stage, race="table")
    host, second, slow, last = room.people
    room.give_four(slow, "3")
    for guest in (last, host, host, second, second, second):
        guest.pass_card()
    await stage.wait(200)
    await expect(seat_of(stage.page, slow).locator(".pile i")).to_have_count(3)
    await wait(stage, 4000)
    await expect(stage.page.get_by_test_id("hint")).to_be_empty()


async def test_stray_gestures_do_nothing_in_a_round_but_other_screens_zoom(stage):
    page, room = stage.page, stage.room()
    touch = "(el) => getComputedStyle(el).touchAction + ' ' + getComputedStyle(el).userSelect"
    await stage.show(room.host)
    assert await page.locator("main").evaluate(touch) == "auto auto"
    room.to_round()
    await stage.settle()
    assert await page.locator("main").evaluate(touch) == "none none"
    for _ in range(2):
        await page.evaluate("new Promise(done => { onpopstate = () => done(); history.back() })")
    assert await cards(page) == NO_FOUR


async def test_a_page_from_an_older_build_reloads_once_between_rounds(stage):
    page = stage.page
    await page.evaluate("window.old = true")
    stage.build = "newer"
    room = await dealt(stage)
    assert await page.evaluate("window.old")
    async with page.expect_event("load"):
        room.to_result()
    await expect(page.get_by_test_id("result")).to_be_visible()
    assert await page.evaluate("window.old") is None
    await page.evaluate("window.old = true")
    room.to_countdown()
    await stage.settle()
    assert await page.evaluate("window.old")


async def test_a_slow_save_a_photo_finish_help_and_the_letters_are_all_shown(stage):
    page, room = stage.page, stage.room()
    room.host.do("give_help", player=room.people[3].id, helped=True)
    await stage.show(room.to_round().host)
    room.database_up = False
    room.host.do("lock", locked=True)
    room.wait(1000)
    await sees(page, "Saving the score")

    room.database_up = True
    room.to_result()
    await sees(page, "So close! 0.015 s behind Ana")
    await expect(page.locator(".race .time")).to_contain_text(
        ["four 3s", "0.5 s of help", "0.800", "0.815"]
    )
    await expect(page.locator(".stamp")).to_have_text("P")

    room.to_round()
    letters = seat_of(page, room.people[1]).locator(".tag b")
    await expect(letters).to_have_text("P")
    await expect(letters).to_have_attribute("data-lives", "••")


async def test_cards_are_heard_and_felt_until_muted_and_the_screen_stays_on(new_stage):
    awake = "navigator.wakeLock.request = async (kind) => { window.awake = kind; return {} };"
    stage = await new_stage(script=STOPPED_CLOCK + SENSES + awake)
    page, room = stage.page, stage.room()
    await stage.show(room.host)
    await page.locator("h1").tap()
    room.to_round()
    await page.wait_for_function("() => felt > 0 && awake === 'screen'")

    await button(page, "Menu").tap()
    await wait(stage, LATE_TAP_MS)
    await page.get_by_role("switch", name="Sound").tap()
    room.host.do("end_game")
    await stage.reload()
    await page.locator("h1").tap()
    room.to_round()
    await stage.settle()
    assert await cards(page) == NO_FOUR
    assert await page.evaluate("felt") == 0


@pytest.mark.parametrize("motion", [True, False])
async def test_nothing_moves_for_those_who_ask_for_reduced_motion(new_stage, motion):
    spy = """addEventListener("animationstart", () => { window.moved = true });
      Element.prototype.animate = () => { window.moved = true };"""
    stage = await new_stage(motion=motion, script=STOPPED_CLOCK + spy)
    room = await dealt(stage, count=3, word="")
    everyone_passes(room)
    await stage.wait(200)
    room.to_result()
    await stage.settle()
    room.wait_for("over")
    await stage.settle()
    assert await stage.page.evaluate("!!window.moved") == motion


async def test_a_four_completed_after_signalling_can_still_be_passed(stage):
    room = await dealt(stage, ["AH", "AS", "AD", "2C"])
    host, _, first, last = room.people
    room.give(last, ["AC", "2H", "4H", "4S"])
    room.to_race(first, host)
    last.pass_card("AC")
    host.pass_card("2C")
    await stage.wait(200)
    await wait(stage, 500)
    await expect(stage.page.get_by_test_id("hint")).to_be_empty()
    await stage.page.locator("[data-card=AC]").tap()
    assert await stage.next_sent() == passing(room, "AC")


async def test_a_hint_goes_once_it_is_obeyed(stage):
    hint, room = stage.page.get_by_test_id("hint"), await dealt(stage, FOUR)
    room.people[3].pass_card()
    await stage.wait(200)
    await expect(hint).to_contain_text("Four of a kind")
    await stage.page.get_by_test_id("grab").tap()
    await expect(hint).to_contain_text("Keep tapping cards")
    await stage.page.get_by_test_id("card").first.tap()
    await expect(hint).to_be_empty()


async def test_feint_shows_that_it_is_recharging(stage):
    await dealt(stage)
    feint = button(stage.page, "Fake it")
    await feint.tap()
    await stage.settle()
    await wait(stage, 3199)
    await expect(stage.page.locator(".feint-spoons")).to_have_count(0)
    await expect(feint).to_be_disabled()
    await wait(stage, 1)
    await expect(feint).to_be_enabled()


async def test_a_ghosts_feint_does_not_use_up_the_pigs_own(stage):
    room = stage.room(5, word="")
    room.to_result(room.people[4]).to_round()
    await stage.show(room.host)
    room.people[4].do("feint", player=room.host.id)
    await expect(seat_of(stage.page, room.host)).to_contain_class("feint-spoons")
    await expect(button(stage.page, "Fake it")).to_be_enabled()


async def test_at_a_real_table_the_host_can_name_anyone_with_or_without_a_four(stage):
    room = await dealt(stage, race="table")
    named = {"deal": room.state["deal"], "player": room.people[2].id}
    await button(stage.page, "Say who was last").tap()
    await expect(stage.page.locator("dialog .tile")).to_have_count(4)
    await stage.page.keyboard.press("Escape")
    room.to_shown(room.people[2])
    await stage.settle()
    await wait(stage, LATE_TAP_MS)
    await stage.page.locator(".tile").nth(2).tap()
    assert await stage.next_sent() == ("name_loser", named)


async def test_a_frozen_pig_is_no_signal_and_the_result_says_who_fooled_it(stage):
    page, room = stage.page, stage.room(ending="first_out", catch_up=True, pace_s=30)
    host, fooled, _, jumpy = room.people
    room.to_result(fooled, times={fooled: 1400})
    for _ in range(2):
        room.to_result(host, times={host: 4000})
    await stage.show(room.to_round().host)
    await sees(page, "This could decide it")
    room.give(fooled, ["AD", "2H", "4H", "4S"])
    host.do("feint")
    fooled.do("grab", reaction_ms=0)
    await expect(seat_of(page, fooled).locator(".ice")).to_have_count(1)
    await expect(seat_of(page, fooled)).to_have_attribute("data-signalled", "false")
    await expect(page.locator(".spoons svg")).to_have_count(3)
    await expect(page.locator("#news")).to_contain_text("froze")
    await expect(page.locator("#alarm")).to_be_empty()

    # One pig falls for the feint again. The other goes too soon long after it.
    for guest in (fooled, jumpy):
        room.wait(2000)
        guest.do("grab", reaction_ms=0)
    room.wait(2000)
    room.to_result(fooled, first=host, times={fooled: 3000})
    await expect(page.locator(".callout")).to_have_text(
        [f"You faked it, and fooled {NAMES[1]}!", "Comeback! You’re first after 2 losses"]
    )
    await expect(page.locator(".race .lost")).to_contain_text("0.8 s head start")


async def test_which_spoon_goes_depends_on_the_deal_and_not_on_the_viewer(stage):
    async def spoons(guest):
        await stage.show(guest)
        return await stage.page.locator(".spoons").inner_html()

    one, other = stage.room(8).to_race(), stage.room(8).to_race()
    assert await spoons(one.host) == await spoons(one.people[5]) != await spoons(other.people[5])


async def test_a_watcher_races_along_and_the_table_hears_nothing(stage):
    page, room = stage.page, stage.room(5, word="")
    out = room.people[4]
    room.to_result(out).to_round()
    await stage.show(out)
    before = await appearance_at_rest(page)
    room.to_race()
    await signal_is_painted(stage)
    assert await page.evaluate(APPEARANCE) == before

    await wait(stage, 750)
    await page.keyboard.press("Space")
    await sees(page, "You took 0.750")
    room.to_result(times={room.people[3]: 700})
    await expect(page.get_by_test_id("along")).to_contain_text("would have been #3 of 5")
    assert await sent(stage) == []
