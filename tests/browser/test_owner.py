"""A room is its owner's: it sleeps without them, they can get back in, and they can delete it."""

from functools import partial

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, other_way, seat, sees, tap, type_name
from tests.browser.rounds import STOPPED_CLOCK
from tests.browser.scenes import fall_asleep, put_down
from tests.support.waiting import until
from tests.web.test_results import play_a_game

FAMILY = ["Ana", "Ben", "Gran", "Cat"]
LAPTOP = (1280, 720)
ASK = "That’s me: ask for my seat back"


@pytest.fixture
def new_stage(new_stage):
    return partial(new_stage, script=STOPPED_CLOCK)


@pytest.fixture
def new_page(new_page):
    return partial(new_page, script=STOPPED_CLOCK)


async def test_those_who_wait_at_a_sleeping_room_get_in_when_it_wakes(serve, phone, new_page):
    server = await serve(sleep_after_s=1)
    code = await server.new_room(word="", title="Hedgehogs")
    players = [await phone(server, code, name) for name in FAMILY[:3]]
    await play_a_game(players)
    watcher = await phone(server, code)
    for player in players:
        await player.disconnect()
    await until(lambda: watcher.state["outside"] == "asleep")

    guest, reader = await new_page(script=None), await new_page(script=None)
    await guest.goto(server.url)
    await guest.get_by_test_id("code").fill(code)
    await type_name(guest, "Cat")
    await reader.goto(f"{server.url}/r/{code}/results")
    for page in (guest, reader):
        await sees(page, "This room is asleep")
        await sees(page, "It opens by itself")
        assert "Hedgehogs" not in await page.content()

    await players[1].connect()
    await expect(seat(guest, "Cat")).to_contain_text("You")
    await sees(reader, "Game 1")
    await expect(button(reader, "Delete this room")).to_have_count(0)


async def test_a_private_link_in_the_code_box_of_a_new_browser_wakes_the_room(
    serve, guest, phone, new_page
):
    server = await serve(sleep_after_s=1)
    code = await server.new_room(word="")
    old = await guest(server, code, "Ana")
    await tap(old, "Menu", "Private link", "Make a link")
    link = await old.locator("dialog [readonly]").input_value()
    ana = await phone(server, code, token=await old.evaluate("localStorage['spoons.token']"))
    await old.goto("about:blank")
    players = [ana, *[await phone(server, code, name) for name in FAMILY[1:3]]]
    await play_a_game(players)
    watcher = await phone(server, code)
    for player in players:
        await player.disconnect()
    await until(lambda: watcher.state["outside"] == "asleep")

    new = await new_page(script=None)
    await new.goto(server.url)
    await new.get_by_test_id("code").fill(link)
    await new.get_by_test_id("join").tap()
    await sees(new, "Keep the private link that you just opened")
    await expect(new.get_by_test_id("start")).to_be_visible()
    await until(lambda: watcher.state["outside"] is None)


@pytest.mark.parametrize("path", ["/tv", "/run"])
async def test_a_shared_screen_sleeps_and_asks_for_its_list_on_waking(new_stage, path):
    stage = await new_stage(path, size=LAPTOP)
    room = fall_asleep(stage.room(3, word="").to_over())
    await stage.show(room.guest())
    await sees(stage.page, "This room is asleep")
    await expect(stage.page.get_by_text("Someone else runs")).to_have_count(0)
    room.people[0].connect()
    room.wait(1000)
    await stage.settle()
    await stage.page.evaluate("clock.pass(500)")
    assert await stage.next_sent() == ("subscribe", {"screen": True, "page": None})


async def test_a_link_from_the_setup_is_the_way_back_in_to_delete_the_room(server, new_page):
    laptop, wiped = await new_page(size=LAPTOP, script=None), await new_page(size=LAPTOP)
    await laptop.goto(server.url)
    await other_way(laptop, "Run it for a group")
    await sees(laptop, "your way back into this room")
    await button(laptop, "Make a link").click()
    await sees(laptop, "Keep this link")
    link = await laptop.locator("dialog [readonly]").input_value()

    await wiped.goto(server.url)
    await wiped.get_by_test_id("code").fill(f"My room: {link}.")
    await type_name(wiped, "Miss")
    await sees(wiped, "Keep the private link that you just opened")
    await wiped.reload()
    await button(wiped, "Got it").wait_for()
    await tap(wiped, "Got it", "Menu")
    await sees(wiped, "This room is kept until")
    await tap(wiped, "Delete this room", "Yes, delete it")
    await sees(wiped, "The room has been deleted.")
    await expect(wiped.get_by_role("navigation")).to_have_count(0)
    assert link.rpartition("=")[2] not in await wiped.evaluate("JSON.stringify(localStorage)")
    await sees(laptop, "No such room")


async def test_the_owner_deletes_the_room_from_its_results(server, guest):
    code = await server.new_room()
    page = await guest(server, code, "Ana")
    await page.goto(f"{server.url}/r/{code}/results")
    await sees(page, "This room is kept until")
    await tap(page, "Delete this room", "Yes, delete it")
    await sees(page, "The room has been deleted.")
    await expect(page.get_by_role("navigation")).to_have_count(0)


async def test_a_seat_is_asked_for_from_the_form_and_a_wrong_name_is_mended_at_a_lock(stage):
    page, room = stage.page, stage.room(3, names=FAMILY)
    await stage.show(room.guest())
    await expect(button(page, "I had a seat")).to_be_visible()

    await stage.show(room.host)
    room.people[1].drop()
    room.host.do("lock", locked=True)
    await stage.show(room.guest())
    await tap(page, "I had a seat")
    await page.get_by_label("Your name").fill("Bem")
    await tap(page, ASK)
    await sees(page, "Check that this is the name")
    await stage.reload()
    await expect(page.get_by_label("Your name")).to_have_value("Bem")
    await page.get_by_label("Your name").fill("Ben")
    await tap(page, ASK)
    await until(lambda: [claim["name"] for claim in room.host.state["claims"]] == ["Ben"])


async def test_a_name_that_was_removed_is_not_offered_again(stage):
    page, room = stage.page, stage.room(2, names=FAMILY)
    await stage.show(guest := room.guest())
    await type_name(page, "Rude")
    await expect(seat(page, "Rude")).to_be_visible()
    room.host.do("kick", player=(player := guest.id))
    await sees(page, "You were removed")
    room.host.do("readmit", player=player)
    await tap(page, "Menu", "Leave the room")
    await expect(page.get_by_test_id("name")).to_have_value("")


async def test_an_owner_leaves_and_a_stand_in_is_offered_only_what_they_may_do(stage):
    page, room = stage.page, stage.room(4, names=FAMILY).to_result().to_paused()
    await stage.show(room.host)
    await tap(page, "Menu", "Leave the room")
    await sees(page, "The room stays yours")
    await tap(page, "Yes, leave")
    await stage.settle()

    await stage.show(room.people[1])
    await tap(page, "Menu", page.locator("dialog button", has_text="Gran"))
    await expect(button(page, "Remove")).to_be_visible()
    await expect(button(page, "Hand over the room")).to_have_count(0)
    await tap(page, "Close", "Menu")
    await expect(button(page, "Delete this room")).to_have_count(0)
    await tap(page, "End the game")
    await expect(button(page, "Finish now")).to_be_visible()
    await expect(button(page, "Throw it away")).to_have_count(0)


@pytest.mark.parametrize(("target", "events"), [("hint", ["here"]), ("grab", ["grab", "here"])])
async def test_any_tap_picks_up_a_phone_that_was_put_down(stage, target, events):
    page, guest = stage.page, put_down(stage.room(14, format="party"))
    await stage.show(guest)
    guest.room.wait(50_000, until=lambda: guest.state["put_down"])
    await sees(page, "Still there?")
    table = await page.locator(".ring").bounding_box()
    stage.hold_from_page()
    await tap(page, page.get_by_test_id(target))
    await page.evaluate("clock.pass(10)")
    await stage.release()
    assert [stage.sent.get_nowait()[0] for _ in range(stage.sent.qsize())] == events
    await expect(page.get_by_text("Still there?")).to_have_count(0)
    assert await page.locator(".ring").bounding_box() == table
