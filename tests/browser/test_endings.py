"""The end of a party, its results, and running it from a phone."""

import re
from functools import partial

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.pages import axe_faults, button, layout_faults, other_way, sees, tap
from tests.browser.rounds import STOPPED_CLOCK
from tests.browser.scenes import LISTED_MS
from tests.web.test_results import NAMES, play_a_game

LAPTOP = (1280, 720)
SHARES = """navigator.canShare = () => true;
window.shared = [];
navigator.share = async ({ files }) => shared.push(files[0].type);"""


@pytest.fixture
def new_stage(new_stage):
    return partial(new_stage, script=STOPPED_CLOCK)


def party(stage, count, **settings):
    return stage.room(count, format="party", **settings)


async def pass_time(stage, ms):
    await stage.page.evaluate("(ms) => clock.pass(ms)", ms)


async def test_the_top_table_is_featured_and_its_signal_changes_nothing(new_stage):
    tv = await new_stage("/tv", size=LAPTOP)
    room = party(tv, 30, heats=2).to_heat(2)
    first = next(guest for guest in room.people if guest.state["table_no"] == 1)
    room.to_round(holder=first).give_four(first)
    await tv.show(room.watcher)
    await tv.wait(LISTED_MS)
    await sees(tv.page, "Top table")
    await expect(tv.page.get_by_test_id("seat")).to_have_count(8)
    before = await tv.page.locator(".tv").inner_html()
    first.do("grab", reaction_ms=0)
    await tv.settle()
    assert await tv.page.locator(".tv").inner_html() == before


async def test_the_podium_comes_from_third_to_first_and_phones_wait_for_it(new_stage):
    tv, phone = await new_stage("/tv", size=LAPTOP), await new_stage()
    room = party(tv, 5, heats=1)
    await tv.show(room.watcher)
    await phone.show(room.people[2])
    room.to_standings()
    await sees(tv.page, "The points are in")
    await expect(phone.page.get_by_test_id("place")).to_have_count(0)
    room.wait_for("over")
    await sees(phone.page, "And the winner is")
    await tv.settle()

    parts = (".third .tied", ".second .tied", ".first .podium", ".awards", ".way-in")
    for shown, ms in enumerate((0, 1300, 1600, 2000, 5000, 4000)):
        await pass_time(tv, ms)
        for number, part in enumerate(parts):
            await expect(tv.page.locator(part)).to_have_count(int(number < shown))
        assert await layout_faults(tv.page) == []
    await sees(tv.page, "was quicker")
    await pass_time(phone, 5000)
    await expect(phone.page.get_by_test_id("place")).to_contain_text("You won!")


async def test_a_card_is_saved_as_a_picture_or_shared_once(new_stage):
    saving, sharing = await new_stage(), await new_stage(script=SHARES)
    room = party(saving, 4, heats=1).to_over()
    await saving.show(room.people[1])
    await expect(saving.page.get_by_test_id("place")).to_contain_text("#4 of 4")
    async with saving.page.expect_download() as started:
        await button(saving.page, "Save my card").tap()
    picture = Image.open(await (await started.value).path())
    assert picture.size == (1080, 1350)
    assert picture.getpixel((540, 330))[:3] == (0xFF, 0xD3, 0x7A)  # This is their pig's forehead.

    await sharing.show(room.people[1])
    await button(sharing.page, "Share my card").tap()
    await sharing.page.wait_for_function("() => shared.length")
    assert await sharing.page.evaluate("shared") == ["image/png"]


async def test_the_bell_rings_and_next_week_the_absent_go_in_one_tap(new_stage):
    laptop = await new_stage("/run", size=LAPTOP)
    page, room = laptop.page, party(laptop, 5, organised=True).to_result().to_round()
    await laptop.show(room.organiser)
    await pass_time(laptop, 5000)
    await expect(page.locator(".controls")).to_have_css("opacity", "0")
    await page.mouse.move(300, 300)
    await expect(page.locator(".controls")).to_have_css("opacity", "1")
    await tap(page, "End", "Finish now")
    await sees(page, "Finished after round 1")
    for guest in room.people[1:]:
        guest.drop()
    await laptop.wait(room.timing.away_wait_ms + LISTED_MS)
    await tap(page, "Remove who has gone (4)")
    await laptop.wait(LISTED_MS)
    assert room.state["people"] == 1


async def test_a_group_starts_in_one_step_and_a_phone_becomes_its_remote(serve, new_page, phone):
    server = await serve(public_url="https://spoons.example")
    laptop, remote = await new_page(size=LAPTOP), await new_page()
    await laptop.goto(server.url)
    await other_way(laptop, "Run it for a group")
    await laptop.get_by_label("Room name").fill("x" * 41)
    await button(laptop, "Show the code").click()
    await sees(laptop, "up to 40 characters")
    await laptop.get_by_label("Room name").fill("7B <i>")
    await button(laptop, "Given out").click()
    assert await layout_faults(laptop) + await axe_faults(laptop) == []
    await button(laptop, "Show the code").click()
    await expect(laptop.locator(".side h1")).to_have_text("7B <i>")
    watcher = await phone(server, laptop.url.split("/")[-2])
    wanted = {"format": "party", "names": "given"}
    assert watcher.state["settings"].items() >= wanted.items()

    async def make_link():
        for name in ("Menu", "Use a phone as the remote", "Make a link", "Show it as a QR code"):
            await button(laptop, name).click()
        await expect(laptop.locator(".private-code, dialog .field")).to_have_count(0)
        await button(laptop, "Show it").click()
        await expect(laptop.locator(".private-code")).to_be_visible()
        link = await laptop.locator("dialog .field").input_value()
        await laptop.keyboard.press("Escape")
        return server.url + link[link.index("/r/") :]

    stale = await make_link()
    await remote.goto(await make_link())
    await expect(button(remote, "Lock")).to_be_visible()
    await remote.goto("about:blank")
    await remote.goto(stale)  # An old bookmark costs nothing.
    await button(remote, "Lock").tap()
    await button(remote, "Got it").dispatch_event("click")
    await sees(laptop, "The room is locked")
    assert "link" not in remote.url
    await remote.reload()
    await expect(remote.locator(".remote h1")).to_have_text("7B <i>")
    assert await layout_faults(remote) + await axe_faults(remote) == []
    await make_link()
    await sees(remote, "That private link no longer works")
    await laptop.goto(server.url)
    await expect(laptop.get_by_role("link", name="7B <i>")).to_be_visible()


async def test_the_results_page_shows_downloads_and_lets_only_the_host_edit(
    server, phone, new_page
):
    code = await server.new_room(word="", title="7B")
    phones = [await phone(server, code, name) for name in NAMES]
    for _ in range(2):
        await play_a_game(phones)
    await phones[0].do("lock", locked=True)
    stranger = await new_page()
    await stranger.goto(f"{server.url}/r/{code}/results")
    await sees(stranger, "This room is locked")

    page = await new_page(
        size=(320, 568), script=f"localStorage.setItem('spoons.token', '{phones[0].token}')"
    )
    await page.goto(f"{server.url}/r/{code}/results")
    await expect(page.locator("details[open] summary")).to_contain_text("Game 2")
    await expect(page.locator("tbody tr")).to_have_count(3)
    await sees(page, re.compile(r"last 100 games.*kept until \w+ \d+, \d{4}"))
    async with page.expect_download() as started:
        await button(page, "Download for a spreadsheet").tap()
    assert (await started.value).suggested_filename == "7B 2.xlsx"

    await page.get_by_role("switch").tap()
    assert await layout_faults(page) + await axe_faults(page) == []
    await page.locator("tr", has_text=NAMES[2]).get_by_role("button").tap()
    await button(page, "Yes, hide it").tap()
    await expect(page.get_by_text(NAMES[2])).to_have_count(0)
    await button(page, "Delete this game").tap()
    await button(page, "Yes, delete it").tap()
    await expect(page.locator("details")).to_have_count(1)


async def test_the_results_page_keeps_a_guests_card_and_leaves_a_proxy_its_header(
    server, phone, new_page
):
    code = await server.new_room(word="")
    phones = [await phone(server, code, name) for name in NAMES]
    await play_a_game(phones)
    await phones[0].do("lock", locked=True)
    page = await new_page(script=f"localStorage.setItem('spoons.token', '{phones[1].token}')")
    # A browser adds this once a proxy has asked for a password, unless the page has set its own.
    password, asked = "Basic YTpi", []

    async def proxy(route):
        asked.append(route.request.headers)
        await route.continue_(headers={"authorization": password} | route.request.headers)

    await page.route("**/api/**", proxy)
    await page.goto(f"{server.url}/r/{code}/results")
    await expect(page.locator(".own-card")).to_contain_text(NAMES[1])
    await expect(button(page, "Save my card")).to_be_visible()
    credentials = {(it.get("x-spoons-token"), it.get("authorization")) for it in asked}
    assert credentials == {(phones[1].token, None)}


async def test_a_card_that_a_browser_will_not_save_is_shown_to_press_and_hold(new_stage):
    stage = await new_stage(script="HTMLAnchorElement.prototype.click = () => {};")
    await stage.show(party(stage, 4, heats=1).to_over().people[1])
    await button(stage.page, "Save my card").tap()
    await sees(stage.page, "Press and hold the picture")
    picture = stage.page.locator(".own-card figure img")
    await expect(picture).to_have_js_property("naturalWidth", 1080)
    await expect(picture).to_be_in_viewport()


async def test_a_card_has_its_readers_date_and_a_name_in_its_own_direction(new_stage):
    spy = """window.written = {};
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        written[text] = true;
        fillText.call(this, text, ...rest);
      };"""
    stage = await new_stage(locale="en-AU", script=spy)
    await stage.show(party(stage, 3, heats=1, names=["Ana", "سارا?", "Cat"]).to_over().people[1])
    await button(stage.page, "Save my card").tap()
    await sees(stage.page, "Press and hold the picture")
    written = await stage.page.evaluate("Object.keys(written)")
    assert "\u2068سارا?\u2069" in written
    assert any(re.fullmatch(r"\d+ [A-Z][a-z]+ \d{4}", text) for text in written), written
