"""The forms that come with a page, and what is done to them before its scripts have come."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, seat, sees
from tests.browser.rooms import NAMES
from tests.support.waiting import until
from tests.web.test_results import play_a_game


@asynccontextmanager
async def before_the_scripts(page, url, scripts="**/dist/*.js"):
    """Opens the page, and lets its scripts come only when the block has ended."""
    allowed = asyncio.Event()

    async def hold(route):
        await allowed.wait()
        await route.continue_()

    await page.route(scripts, hold)
    await page.goto(url, wait_until="commit")
    await page.locator("#boot").wait_for(state="attached")
    yield
    await expect(page.locator(".splash")).to_have_count(1)
    allowed.set()
    await expect(page.locator(".splash")).to_have_count(0)


def requests_for_a_seat(page):
    """Returns a list that grows by the fields of each `line_up` that the page sends."""
    asked = []

    def note(frame):
        if '["line_up"' in frame:
            asked.append(json.loads(frame[frame.index("[") :])[1])

    page.on("websocket", lambda socket: socket.on("framesent", note))
    return asked


async def takes_no_input(page):
    await expect(page.locator("main h1")).to_be_visible()
    await expect(page.locator("main input:visible, main button:visible")).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "scripts"),
    [("/r/{}", "**/dist/*.js"), ("/r/{}", "**/dist/phone.js"), ("/", "**/dist/*.js")],
    ids=["room", "room whose socket is open", "home"],
)
async def test_typing_goes_on_in_the_same_field_when_the_scripts_come(
    server, new_page, path, scripts
):
    page = await new_page()
    async with before_the_scripts(page, server.url + path.format(await server.new_room()), scripts):
        field = await page.get_by_test_id("name").element_handle()
        await field.tap()
        await page.keyboard.type("Abla")
        for _ in range(2):
            await page.keyboard.press("ArrowLeft")
        # A phone would put its keyboard away, even if the focus came back.
        await field.evaluate("it => it.addEventListener('blur', () => (window.blurred = true))")
        words = (await page.locator("main").inner_text()).split()
    if path != "/":
        await expect(page.locator(".pigs [aria-pressed=true]")).to_be_visible()
    assert set(words) <= set((await page.locator("main").inner_text()).split())
    assert await field.evaluate("it => it === document.activeElement && !window.blurred")
    await page.keyboard.type("ue\n")
    await expect(seat(page, "Abuela")).to_contain_text("You")


@pytest.mark.parametrize("way", ["taps", "Enter"])
async def test_an_early_join_asks_for_one_seat(server, new_page, way):
    page = await new_page()
    asked = requests_for_a_seat(page)
    async with before_the_scripts(page, f"{server.url}/r/{await server.new_room()}"):
        await page.get_by_test_id("name").fill("Ana")
        for _ in range(2):
            await (button(page, "Join").tap() if way == "taps" else page.keyboard.press(way))
        await expect(button(page, "Join")).to_have_attribute("aria-busy", "true")
    await expect(seat(page, "Ana")).to_contain_text("You")

    # The form that comes back is a new one, which knows nothing of that tap.
    for control in ("Menu", "Leave the room"):
        await button(page, control).tap()
    await expect(button(page, "Join")).to_have_attribute("aria-busy", "false")
    assert [it["name"] for it in asked] == ["Ana"]


async def test_an_early_join_with_no_name_asks_for_one(server, new_page):
    page = await new_page()
    async with before_the_scripts(page, f"{server.url}/r/{await server.new_room()}"):
        await button(page, "Join").tap()
    await expect(page.locator(".problem")).to_contain_text("name")
    await expect(button(page, "Join")).not_to_have_attribute("aria-busy", "true")


async def test_an_early_just_watch_outranks_the_tap_before_it_and_acts_once(server, new_page):
    page = await new_page()
    asked = requests_for_a_seat(page)
    async with before_the_scripts(page, f"{server.url}/r/{await server.new_room()}"):
        await page.get_by_test_id("name").fill("Ana")
        for control in ("Join", "Just watch"):
            await button(page, control).tap()
    await button(page, "Join the game").tap()
    await page.get_by_test_id("name").fill("Ben")
    await button(page, "Join").tap()
    await expect(seat(page, "Ben")).to_contain_text("You")
    assert [it["name"] for it in asked] == ["Ben"]


@pytest.mark.parametrize("way", ["taps", "Enter"])
@pytest.mark.parametrize("joins", [False, True], ids=["Start a game", "Join"])
async def test_an_early_tap_on_the_home_page_acts_once(server, new_page, joins, way):
    page, code, calls = await new_page(), await server.new_room(), []
    page.on("request", lambda it: "/api/rooms" in it.url and calls.append(it.method))
    async with before_the_scripts(page, server.url):
        await page.get_by_test_id("name").fill("Ana")
        if joins:
            await page.get_by_test_id("code").fill(code)
        control = button(page, "Join" if joins else "Start a game")
        for _ in range(2):
            await (control.tap() if way == "taps" else page.keyboard.press(way))
    await expect(seat(page, "Ana")).to_contain_text("You")
    assert (calls, page.url.endswith(code)) == (["GET" if joins else "POST"], joins)


async def test_an_early_code_and_then_a_name_joins_that_room(server, new_page):
    page, code = await new_page(), await server.new_room()
    async with before_the_scripts(page, server.url):
        await page.get_by_test_id("code").fill(code)
        await page.get_by_test_id("name").fill("Ana")
        await page.keyboard.press("Enter")
    await expect(seat(page, "Ana")).to_contain_text("You")
    assert page.url.endswith(code)


async def test_a_locked_room_has_no_form(server, party, new_page):
    (host,), page = await party(server, 1), await new_page()
    await host.do("lock", locked=True)
    async with before_the_scripts(page, f"{server.url}/r/{host.code}"):
        await takes_no_input(page)
    await sees(page, "This room is locked")


async def test_a_sleeping_room_has_no_form(serve, party, phone, new_page):
    server, page = await serve(sleep_after_s=1), await new_page()
    players = await party(server, 3, word="")
    await play_a_game(players)
    watcher = await phone(server, players[0].code)
    for player in players:
        await player.disconnect()
    await until(lambda: watcher.state["outside"] == "asleep")
    async with before_the_scripts(page, f"{server.url}/r/{watcher.code}"):
        await takes_no_input(page)
    await sees(page, "This room is asleep")


async def test_a_full_rooms_form_offers_the_line(server, party, new_page):
    (host, *_), page = await party(server, len(NAMES)), await new_page()
    async with before_the_scripts(page, f"{server.url}/r/{host.code}"):
        await expect(button(page, "Join")).to_have_count(0)
        await page.get_by_test_id("name").fill("Late")
        await button(page, "Get in line").tap()
    await sees(page, "number 1 in line")


async def test_a_room_that_gives_names_asks_for_none(server, new_page):
    page = await new_page()
    async with before_the_scripts(page, f"{server.url}/r/{await server.new_room(names='given')}"):
        await sees(page, "This room will give you a name")
        await expect(page.locator("main input")).to_have_count(0)
        await button(page, "Join").tap()
    await expect(page.get_by_test_id("seat")).to_contain_text("You")


async def test_a_guest_who_has_a_seat_is_shown_no_form(server, guest):
    page = await guest(server, await server.new_room(), "Ana")
    link = page.url
    await page.goto("about:blank")
    async with before_the_scripts(page, link):
        await takes_no_input(page)
        await page.evaluate("""new MutationObserver(() => {
          const form = document.querySelector("main form");
          window.shown ||= !!form && getComputedStyle(form).visibility === "visible";
        }).observe(document.body, { subtree: true, childList: true, attributes: true })""")
    await expect(seat(page, "Ana")).to_contain_text("You")
    assert await page.evaluate("shown") is False


async def test_the_form_goes_when_the_room_answers_before_its_screens_have_come(server, guest):
    page = await guest(server, await server.new_room(), "Ana")
    link, frames = page.url, []
    await page.goto("about:blank")
    page.on("websocket", lambda it: it.on("framereceived", lambda frame: frames.append(frame)))
    async with before_the_scripts(page, link, "**/dist/phone.js"):
        await until(lambda: any('["state"' in frame for frame in frames))
    await expect(seat(page, "Ana")).to_contain_text("You")
    await expect(page.locator("main")).to_have_count(1)


async def test_a_guest_who_has_left_gets_the_form_once_the_room_has_answered(server, guest):
    page = await guest(server, await server.new_room(), "Ana")
    for control in ("Menu", "Leave the room"):
        await button(page, control).tap()
    await expect(page.get_by_test_id("name")).to_be_visible()
    async with before_the_scripts(page, page.url):
        await takes_no_input(page)
    await button(page, "Join").tap()
    await expect(seat(page, "Ana")).to_contain_text("You")
