"""Slips of the finger, stale words and silences, each as it was met at a real party."""

from functools import partial

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, layout_faults, seat, sees, tap, type_name
from tests.browser.rounds import STOPPED_CLOCK, wait
from tests.support.waiting import until

FAMILY = ["Ana", "Ben", "Gran", "Cat"]


@pytest.fixture
def new_stage(new_stage):
    return partial(new_stage, script=STOPPED_CLOCK)


def events(stage):
    return [stage.sent.get_nowait()[0] for _ in range(stage.sent.qsize())]


async def test_a_second_tap_before_the_answer_is_the_same_action_and_no_error(stage):
    room = stage.room(names=FAMILY)
    room.guest().do("claim_seat", name="Ben")
    await stage.show(room.host)
    await tap(stage.page, "Menu")  # The question is asked in an open sheet too.
    stage.hold_from_page()
    allow = button(stage.page.get_by_role("dialog"), "Yes, let them in")
    await tap(stage.page, allow, allow)
    await stage.release()
    assert events(stage) == ["answer_claim"]
    await expect(stage.page.locator(".notice p")).to_have_count(0)


async def test_a_removal_and_its_undoing_are_each_sent_once_however_often_tapped(stage):
    room, page = stage.room(names=FAMILY), stage.page
    await stage.show(room.host)
    await tap(page, seat(page, "Ben"), "Remove")
    for label, event in (("Yes, remove", "kick"), ("Let back in", "readmit")):
        await stage.wait(5000)  # The host's lists are sent only so often.
        events(stage)
        stage.hold_from_page()
        await button(page, label).evaluate("it => { it.click(); it.click(); }")
        await stage.release()
        assert events(stage).count(event) == 1
        await expect(page.get_by_text("That didn’t work")).to_have_count(0)


async def test_space_takes_the_spoon_whichever_move_has_the_focus_and_f_feints(stage):
    room = stage.room().to_round()
    await stage.show(room.host)
    await stage.page.keyboard.press("Tab")
    await stage.page.keyboard.press("f")
    await button(stage.page, "Feint").focus()
    room.to_race()
    await stage.settle()
    await stage.page.keyboard.press("Space")
    await stage.settle()
    assert events(stage) == ["feint", "grab"]


async def test_the_home_page_lights_only_join_and_keeps_what_was_typed(server, new_page):
    page = await new_page()
    await page.goto(server.url)
    await page.get_by_test_id("name").fill("Ana")
    await page.get_by_test_id("code").fill("BKR")
    colours = "all => all.map((it) => getComputedStyle(it).backgroundColor)"
    assert (await page.locator(".button").evaluate_all(colours)).count("rgb(255, 201, 77)") == 1
    await page.locator("#language").focus()
    for key in ("ArrowDown", "ArrowDown"):
        await page.keyboard.press(key)
    chosen = await page.locator("#language").input_value()
    await page.keyboard.press("Tab")
    await expect(page.locator("html")).to_have_attribute("lang", chosen)
    await expect(page.get_by_test_id("name")).to_have_value("Ana")
    await expect(page.get_by_test_id("code")).to_have_value("BKR")


@pytest.mark.parametrize("plays", [True, False])
async def test_a_tap_just_after_the_verdict_is_given_its_time(stage, plays):
    room = stage.room().to_round()
    await stage.show(room.host if plays else room.guest())
    if not plays:
        await tap(stage.page, "Just watch")
    room.to_race()
    await stage.settle()
    await wait(stage, 20)
    await stage.settle()
    await wait(stage, 2000)
    room.to_result(room.host, times={room.host: None})
    await stage.settle()
    await stage.page.touchscreen.tap(195, 300)
    await sees(stage.page, "That was too slow" if plays else "would have")
    if plays:
        await expect(stage.page.locator(".margin")).to_have_text("Last to notice")


async def test_house_rules_are_kept_and_the_host_is_asked_before_bots_or_the_role_go(stage):
    page, room = stage.page, stage.room(2, bots=1)
    await stage.show(room.host)
    await tap(page, page.get_by_text("House rules"), "At a real table")
    await sees(page, "has no bots")
    assert room.state["settings"]["race"] == "screen"
    await tap(page, "Yes, change it")
    await until(lambda: room.state["settings"]["race"] == "table")
    await tap(page, "Menu", "Leave the room")
    await sees(page, "let someone else be the host")
    await page.keyboard.press("Escape")

    room = stage.room(13, pace_s=12)
    room.guest().do("line_up", name="Late")
    await stage.show(room.host)
    await tap(page, "Switch to Party")
    await until(lambda: room.state["settings"]["format"] == "party")
    assert room.state["settings"]["pace_s"] == 12


async def test_words_go_when_they_stop_being_true(stage):
    page, room = stage.page, stage.room(names=FAMILY)
    watcher = room.guest()
    room.host.do("lock", locked=True)
    await stage.show(watcher)
    await type_name(page, "Late")
    await sees(page, "The room is locked.")
    room.host.do("lock", locked=False)
    await stage.settle()
    await wait(stage, 200)
    await expect(page.get_by_text("The room is locked.")).to_have_count(0)

    await stage.show(room.to_countdown().host)
    room.people[1].drop()
    room.host.do("put_out", player=room.people[1].id)
    await sees(page, "was put out")
    room.host.do("readmit", player=room.people[1].id)
    await expect(page.get_by_text("was put out")).to_have_count(0)

    room = stage.room(3, race="table", word="")
    await stage.show(room.to_result().people[2])
    await sees(page, "The winners come next")
    await stage.show(stage.room(format="party").to_countdown().people[1])
    await tap(page, "Menu", "Leave the room")
    await sees(page, "you keep your points")


async def test_what_happens_unseen_is_said(stage):
    page, room = stage.page, stage.room(names=FAMILY).to_round()
    await stage.show(room.host)
    await stage.wait(6000)
    await sees(page, "a card was passed for you")

    room = stage.room(names=FAMILY).to_round()
    room.people[1].drop()
    room.to_race(room.people[2], room.host, room.people[3]).wait_for("countdown")
    await stage.show(room.people[1].connect())
    await sees(page, "You lost a round while you were away")

    room.host.do("lock", locked=True)
    room.guest()
    await stage.show(room.host)
    await sees(page, "waiting outside the locked room")

    room = stage.room(3, word="").to_over()
    await stage.show(room.people[1])
    room.host.do("configure", variant="pig")
    await sees(page, "settings for the next game have changed")


async def test_someone_whose_browser_forgot_them_is_told_the_truth_or_gets_their_name(stage):
    page, room = stage.page, stage.room(13, names=FAMILY)
    room.guest().do("line_up", name="Late")
    await stage.show(guest := room.guest())
    await type_name(page, "Late")
    await sees(page, "Someone in line has that name")

    guest.do("claim_seat", name="Ben")
    await stage.settle()
    room.restart()
    room.host.connect()
    await stage.show(guest)
    await sees(page, "Your request was lost")
    stage.viewer.do("claim_seat", name="Ben")
    await stage.settle()
    room.host.do("answer_claim", claim=room.host.state["claims"][0]["id"], allow=True)
    await stage.settle()
    assert await page.evaluate("localStorage['spoons.name']") == "Ben"

    await stage.show(room.host)
    await tap(page, page.locator(f"[data-player={room.people[2].id}] button"))
    await sees(page, "cannot be the host until they are back")


async def test_a_win_against_bots_counts_before_the_podium(stage):
    room = stage.room(1, bots=2, word="")
    await stage.show(room.to_round().host)
    room.signal(room.host)
    room.wait_for("result")
    await stage.settle()
    record = await stage.page.evaluate("JSON.parse(localStorage['spoons.record'])")
    assert record["against"]["normal"] == {"won": 1, "played": 1}


@pytest.mark.parametrize("size", [(320, 568), (667, 320)], ids=str)
async def test_whoever_goes_out_sees_their_row_and_back_closes_the_menu(new_stage, size):
    stage = await new_stage(size=size)
    page, room = stage.page, stage.room(6, word="P")
    await stage.show(room.to_result().people[1])
    row, footer = [await page.locator(it).bounding_box() for it in (".lost bdi", ".foot")]
    assert row["y"] >= 0 and row["y"] + row["height"] <= footer["y"]

    await stage.show(stage.room().host)
    await tap(page, "Menu")
    await page.evaluate("history.back()")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.get_by_test_id("start")).to_be_attached()


@pytest.mark.parametrize("locale", ["en", "ar"])
async def test_any_name_is_drawn_whole_or_cut_at_its_end_and_moves_nothing(new_stage, locale):
    names = ["﷽" * 20, "Maximiliana Wolfgang", "عبدالله", "عبدالعزيز", "𒐫" * 20]
    stage = await new_stage(size=(320, 568), locale=locale)
    room, faults = stage.room(5, names=names, format="party", heats=1), {}
    await stage.show(room.people[2])
    for step in (lambda: None, room.to_round, room.to_result, room.to_standings, room.to_over):
        step()
        await stage.settle()
        faults[room.phase] = await layout_faults(stage.page)
        await expect(stage.page.locator(".split")).to_have_count(0)
        if room.phase == "round":
            cut_at = "all => all.map((it) => [it.textContent, getComputedStyle(it).direction])"
            for name, way in await stage.page.locator(".neighbours bdi").evaluate_all(cut_at):
                assert way == ("ltr" if name in (names[1], names[4]) else "rtl")
    assert {phase: found for phase, found in faults.items() if found} == {}


async def test_a_seat_outlives_full_storage_for_as_long_as_the_tab(server, guest):
    full = """const store = Storage.prototype.setItem;
      Storage.prototype.setItem = function (...item) {
        if (this === localStorage) throw new DOMException("", "QuotaExceededError");
        store.apply(this, item);
      };"""
    page = await guest(server, await server.new_room(), "Ana", script=full)
    link = page.url
    await page.goto(f"{server.url}/healthz")
    await page.goto(link)
    await expect(page.get_by_test_id("seat")).to_contain_text("You")


async def test_an_iphones_music_plays_on_and_a_refused_wake_lock_gives_way_to_video(new_stage):
    iphone = """navigator.audioSession = { type: "auto" };
      navigator.wakeLock.request = () => Promise.reject(new DOMException("", "NotAllowedError"));
      HTMLMediaElement.prototype.play = async () => (playedAs = navigator.audioSession.type);"""
    stage = await new_stage(script=iphone)
    await stage.page.touchscreen.tap(10, 10)
    assert await until(lambda: stage.page.evaluate("window.playedAs")) == "ambient"
    headers = (await stage.page.request.get(stage.page.url)).headers
    assert "microphone" not in headers["permissions-policy"]
