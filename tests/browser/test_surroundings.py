"""What browsers and networks do to a page: translate it, silence it, and swallow its requests."""

import asyncio
import re
from contextlib import suppress

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, sees, start_game, type_name
from tests.browser.rounds import STOPPED_CLOCK, dealt, seat_of
from tests.browser.walk import TRANSLATE
from tests.support.waiting import until

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15"


async def test_a_translated_page_keeps_names_and_the_code_and_still_says_too_soon(new_stage):
    stage = await new_stage(script=STOPPED_CLOCK)
    lobby = stage.room()
    await stage.show(lobby.host)
    for kept in (stage.page.locator(".code"), seat_of(stage.page, lobby.people[1]).locator("bdi")):
        await expect(kept).to_have_attribute("translate", "no")

    room = await dealt(stage)
    await stage.page.evaluate(TRANSLATE)
    room.host.do("grab", reaction_ms=0)
    await expect(stage.page.get_by_test_id("hint")).to_have_text(
        "Too soon! Frozen for two seconds."
    )


@pytest.mark.parametrize("path", ["/tv", "/run"])
async def test_a_translated_shared_screen_goes_on_changing(new_stage, path):
    stage = await new_stage(path)
    room = stage.room(14, format="party", organised=True)
    for heat in (1, 2):
        room.to_heat(heat).to_paused()
        await stage.show(room.watcher if path == "/tv" else room.organiser)
        await expect(stage.page.locator(".side header")).to_contain_text(f"Part {heat}")
        await stage.page.evaluate(TRANSLATE)


async def test_an_iphones_menu_promises_no_vibration_and_names_silent_mode(new_stage):
    safari = "delete Navigator.prototype.vibrate; navigator.audioSession = {};"
    stage = await new_stage(user_agent=IPHONE, script=safari)
    await stage.show(stage.room().host)
    await button(stage.page, "Menu").tap()
    sound = stage.page.get_by_role("switch", name="Sound")
    await expect(sound).to_contain_text("silent mode")
    await expect(sound).not_to_contain_text("vibration")


async def test_a_shared_screen_whose_sound_is_on_is_heard_in_silent_mode(new_stage):
    stage = await new_stage("/tv", script="navigator.audioSession = {};")
    await stage.show(stage.room().watcher)
    await stage.page.locator("h1").tap()
    await stage.page.wait_for_function("() => navigator.audioSession.type === 'playback'")
    await stage.page.get_by_test_id("sound").tap()
    await stage.page.wait_for_function("() => navigator.audioSession.type === 'ambient'")
    assert await stage.page.evaluate("navigator.audioSession.type") == "ambient"


async def test_a_socket_that_opens_and_drops_what_the_phone_sends_gives_way_to_polling(
    server, new_page
):
    page, dropped = await new_page(script=STOPPED_CLOCK), []

    def filtered(socket):
        socket.connect_to_server()
        socket.on_message(lambda packet: dropped.append(packet))

    await page.route_web_socket(re.compile("/socket.io/"), filtered)
    await page.goto(f"{server.url}/r/{await server.new_room()}")
    await until(lambda: dropped)
    async with page.expect_request(re.compile("transport=polling")):
        await page.evaluate("clock.pass(7000)")
    await type_name(page, "Ana")
    await expect(page.get_by_test_id("seat")).to_contain_text("Ana")


class Swallower:
    """A relay that, during an outage, takes requests and neither passes them on nor closes."""

    def __init__(self, port):
        self.port = port
        self.outage = False
        self.swallowed = []

    async def relay(self, reader, writer):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.port)
        answers = asyncio.create_task(self._answer(from_server, writer))
        dead = False
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if self.outage and not dead:
                    dead = True
                    self.swallowed.append(data)
                if not dead:
                    to_server.write(data)
        answers.cancel()
        to_server.close()
        writer.close()

    async def _answer(self, from_server, writer):
        while data := await from_server.read(65536):
            if not self.outage:
                writer.write(data)


@pytest.fixture
async def swallower(server):
    relay = Swallower(server.port)
    listener = await asyncio.start_server(relay.relay, "127.0.0.1", 0)
    relay.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    yield relay
    listener.close()


@pytest.mark.full
async def test_the_page_comes_back_after_an_outage_that_swallows_requests(swallower, new_page):
    # A minute's outage takes a few seconds, because the page's patience is cut to a tenth.
    hurry = """const later = setTimeout;
      setTimeout = (f, ms, ...rest) => later(f, window.hurry ? ms / 10 : ms, ...rest);
      const send = XMLHttpRequest.prototype.send;
      XMLHttpRequest.prototype.send = function (body) {
        if (window.hurry) this.timeout /= 10;
        send.call(this, body);
      };"""
    page = await new_page(script=hurry)
    await start_game(page, swallower.url, "Ana")
    swallower.outage = True
    await page.evaluate("hurry = true; dispatchEvent(new Event('online'))")
    await sees(page, "Offline")
    await until(lambda: sum(b"transport=polling" in sent for sent in swallower.swallowed) > 7)
    await page.evaluate("hurry = false")
    swallower.outage = False
    await expect(page.get_by_text("Offline")).to_have_count(0)
    await expect(page.get_by_test_id("seat")).to_contain_text("You")
