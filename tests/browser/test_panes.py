"""Two to four players on one tablet or laptop."""

from functools import partial

import pytest
from playwright.async_api import expect

from tests.browser.pages import PATIENT, axe_faults, button, cards, type_name
from tests.browser.sharing import GLANCE, TABLET, Fingers, centre, play_together, share
from tests.support.waiting import until

NAMES = ["Ana", "Ben", "Cat", "Dan"]
NO_WEBSOCKETS = "window.WebSocket = class extends WebSocket { constructor() { throw 0; } }"
NOTE_SOUNDS = """window.heard = [];
navigator.vibrate = () => heard.push("buzz");
const { setValueAtTime } = AudioParam.prototype;
AudioParam.prototype.setValueAtTime = function (value, at) {
  if (value > 1) heard.push(value);
  return setValueAtTime.call(this, value, at);
};"""
BOXES = """(root) => {
  const origin = root.getBoundingClientRect();
  return [...root.querySelectorAll(".top, .ring, .corner, .slot, dialog")].map((el) => {
    const { x, y, width, height } = el.getBoundingClientRect();
    return [el.className, ...[x - origin.x, y - origin.y, width, height].map(Math.round)];
  });
}"""


@pytest.fixture
def shared(server, new_page, phone):
    """Returns a tablet's page, its panes and a client that has the last seat, if one is needed."""

    async def sit(count, at=server, size=TABLET, script=None, others=1, **settings):
        page, code = (
            await new_page(size=size, script=script),
            await at.new_room(pace_s=30, **settings),
        )
        panes = await share(page, f"{at.url}/r/{code}", *NAMES[:count])
        return page, panes, await phone(at, code, "Zed" if others else None)

    return sit


async def deal(panes):
    await panes[0].get_by_test_id("start").click()
    return [await hand_of(pane) for pane in panes]


async def hand_of(pane):
    await expect(pane.get_by_test_id("card")).to_have_count(4)
    return await pane.get_by_test_id("card").evaluate_all("all => all.map((c) => c.dataset.card)")


async def cards_have_landed(page):
    await page.evaluate("() => new Promise((done) => setTimeout(done, 150))")


@pytest.mark.parametrize("script", [None, pytest.param(NO_WEBSOCKETS, marks=pytest.mark.full)])
async def test_four_round_a_tablet_play_to_the_winners_touching_at_once(serve, shared, script):
    server = await serve(**PATIENT)
    page, panes, watcher = await shared(4, server, (1024, 690), script, others=0, word="")
    await expect(page.get_by_test_id("share-device")).to_have_count(0)
    await button(page, "Face each other").click()
    await expect(page.get_by_test_id("start")).to_have_count(1)
    await deal(panes)
    await cards_have_landed(page)
    fingers, glance = await Fingers.on(page), partial(page.evaluate, GLANCE)
    await fingers.tap(*(pane["cards"][0][1] for pane in await glance()))
    await until(lambda: watcher.table["passes"] == [1] * 4)
    assert await play_together(glance, fingers.tap) >= 44
    assert len((await watcher.sees("over"))["winners"]) == 2


async def test_a_palm_that_rests_or_slides_blocks_no_move_and_no_button(shared):
    page, (ana, ben), zed = await shared(2)
    await deal([ana, ben])
    await button(ben, "Menu").click()
    fingers = await Fingers.on(page)
    await fingers.rest(*await centre(ben.locator(".invite small").first), slide=60)
    await cards_have_landed(page)
    await fingers.tap(await centre(ana.get_by_test_id("card").first))
    await until(lambda: zed.table["passes"][0] == 1)
    await fingers.tap(await centre(button(ana, "Pause")))
    await zed.sees("paused")


async def test_a_palm_that_lifts_from_a_button_does_not_press_it(shared):
    page, (ana, ben), zed = await shared(2)
    await deal([ana, ben])
    fingers = await Fingers.on(page)
    await fingers.rest(*await centre(button(ana, "Pause")))
    await page.wait_for_timeout(600)
    await fingers.tap(await centre(ben.get_by_test_id("card").first))
    await fingers.lift()
    await fingers.tap(await centre(ana.get_by_test_id("card").first))
    await until(lambda: zed.table["passes"][:2] == [1, 1])
    assert zed.state["phase"] == "round"


async def test_someone_added_after_a_removal_is_not_taken_for_the_removed(shared):
    page, (ana, ben), _ = await shared(2)
    await ana.locator("[data-player=p2] button").click()
    for name in ("Remove", "Yes, remove", "Close"):
        await button(ana, name).click()
    await button(ben, "Close this part of the screen").click()
    await page.get_by_test_id("share-device").click()
    await expect(ben.get_by_test_id("name")).to_have_value("")


@pytest.mark.full
async def test_a_pane_whose_signal_is_late_is_timed_from_its_neighbours(serve, new_page, phone):
    server, page = await serve(**PATIENT), await new_page(size=TABLET)
    routes = []

    def relay(route):
        routes.append(route)
        # The second pane never hears of a signal.
        route.connect_to_server().on_message(
            lambda text: (route is not routes[0] and '["signal"' in text) or route.send(text)
        )

    await page.route_web_socket("**/socket.io/**", relay)
    code = await server.new_room(pace_s=2)
    ana, ben = await share(page, f"{server.url}/r/{code}", "Ana", "Ben")
    zed = await phone(server, code, "Zed")
    await ana.get_by_test_id("start").click()
    zed.play()
    collector = partial(page.evaluate, GLANCE)
    while not (await collector())[0]["signal"]:
        await page.wait_for_timeout(100)
    await page.wait_for_timeout(300)
    assert not (await collector())[1]["signal"]
    for pane in (ben, ana):
        await pane.get_by_test_id("grab").tap()
    await until(lambda: zed.results)
    assert next(iter(zed.results.values()))["times"]["p2"] >= 200


async def test_every_pane_comes_back_from_a_reload_a_turn_and_a_restart(serve, shared):
    server = await serve()
    page, panes, _ = await shared(3, server, others=0)
    hands = await deal(panes)
    assert len({card for hand in hands for card in hand}) == 12
    await page.reload()
    await page.set_viewport_size({"width": TABLET[1], "height": TABLET[0]})
    assert [await hand_of(pane) for pane in panes] == hands
    boxes = [await pane.bounding_box() for pane in panes]
    assert sum(box["width"] * box["height"] for box in boxes) == TABLET[0] * TABLET[1]
    server.kill()
    await expect(page.get_by_text("Offline")).to_have_count(3)
    await server.start()
    await expect(page.get_by_text("Offline")).to_have_count(0)
    await expect(page.get_by_test_id("card")).to_have_count(12)


async def test_each_has_a_language_cards_and_sheets_of_their_own_and_can_leave_alone(shared):
    page, (ana, ben), zed = await shared(2)
    assert await axe_faults(page) == []
    await button(ben, "Menu").click()
    await ben.get_by_role("switch", name="Picture cards").click()
    await button(ben, "Close").click()
    await button(ana, "Menu").click()
    await expect(ben.get_by_role("dialog")).to_have_count(0)
    await ana.get_by_label("Language").select_option("ar")
    await expect(ana).to_have_attribute("dir", "rtl")
    await page.reload()
    await deal([ana, ben])
    await expect(button(ana, "خدعة").or_(button(ben, "Fake it"))).to_have_count(2)
    await expect(ben.locator("header")).to_have_css("direction", "ltr")
    await expect(page.locator(".picture-card")).to_have_count(4)

    await button(ben, "Menu").click()
    await ben.get_by_test_id("share-device").click()
    await type_name(page.get_by_test_id("pane").last, "Cat")
    await until(lambda: len(zed.state["players"]) == 4)
    for name in ("Menu", "Leave the room", "Yes, leave"):
        await button(ben, name).click()
    await expect(page.get_by_test_id("pane")).to_have_count(2)
    await page.reload()
    await expect(page.get_by_test_id("pane")).to_have_count(2)
    assert [it["name"] for it in zed.state["players"]] == ["Ana", "Zed", "Cat"]


async def test_two_on_a_laptop_have_a_side_of_the_keyboard_each_and_one_set_of_sounds(shared):
    page, (ana, ben), zed = await shared(2, size=(1280, 720), script=NOTE_SOUNDS)
    await page.keyboard.press("Shift")
    await page.evaluate("heard.length = 0")
    await deal([ana, ben])
    await expect(ana.get_by_test_id("hint")).to_contain_text("1 2 3 4 pass a card, and S")
    await expect(ben.get_by_test_id("hint")).to_contain_text("7 8 9 0 pass a card, and L")
    await cards_have_landed(page)
    for key in ("0", "s", "Space"):
        await page.keyboard.press(key)
    await until(lambda: zed.table["passes"] == [0, 1, 0] and zed.all("freeze"))
    assert [it["player"] for it in zed.all("freeze")] == ["p1"]
    # The deal's two notes come once. Cards make no sound, and nothing buzzes.
    assert [it for it in await page.evaluate("heard") if it != 523] == [784, 1047]

    await button(ben, "Menu").click()
    await page.get_by_test_id("share-device").click()
    await expect(page.get_by_test_id("name")).to_be_disabled()
    await page.keyboard.press("1")
    await until(lambda: zed.table["passes"][0] == 1)


async def test_a_party_can_seat_sharers_at_different_tables(shared, server, phone):
    _, panes, zed = await shared(4, format="party")
    for number in range(20):
        await phone(server, zed.code, f"Guest {number}")
    await deal(panes)
    assert len({await pane.locator(".where span").inner_text() for pane in panes}) > 1


async def test_a_phone_is_offered_no_second_pane_and_a_last_pane_fills_the_page(shared, new_page):
    page, (ana, _), _ = await shared(2, size=(780, 640))
    token = await page.evaluate("localStorage['spoons.token']")
    alone = await new_page(size=(390, 640), script=f"localStorage['spoons.token'] = '{token}'")
    await alone.goto(page.url)
    await expect(alone.get_by_test_id("start")).to_be_visible()
    await expect(alone.get_by_test_id("share-device")).to_have_count(0)
    assert (await deal([ana]))[0] == await cards(alone)
    await alone.evaluate("document.fonts.ready")
    assert await ana.evaluate(BOXES) == await alone.locator("body").evaluate(BOXES)

    for name in ("Menu", "Leave the room", "Yes, leave"):
        await button(ana, name).click()
    await expect(page.locator(".boxed")).to_have_count(0)
    await expect(page.locator(".news")).to_contain_text("nobody won")
    await expect(page.get_by_test_id("seat").first).to_contain_text("Ben")
