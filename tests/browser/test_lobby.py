"""Getting a seat, and waiting for the deal."""

from functools import partial

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, seat, sees, tap, type_name
from tests.browser.rooms import NAMES
from tests.browser.rounds import (
    STOPPED_CLOCK,
    wait,
)
from tests.support.waiting import until

FAMILY = ["Ana", "Ben", "Gran", "Cat"]
ASK = "That’s me: ask for my seat back"


@pytest.fixture
def new_stage(new_stage):
    return partial(new_stage, script=STOPPED_CLOCK)


async def test_names_are_shown_whole_and_as_text_and_a_fourteenth_waits(stage):
    page, room = stage.page, stage.room(13)
    await stage.show(room.guest())
    await page.get_by_test_id("name").fill("Late")
    await tap(page, "Get in line")
    await sees(page, "number 1 in line")
    await expect(page.get_by_test_id("seat").locator("bdi")).to_have_text(NAMES)
    room.people[-1].do("leave")
    await expect(seat(page, "Late")).to_contain_text("You")


async def test_a_place_in_line_that_the_room_has_lost_is_asked_for_again(stage):
    await stage.show(stage.room(13).guest())
    await type_name(stage.page, "Late")
    await sees(stage.page, "number 1 in line")
    await stage.drop()
    await sees(stage.page, "Offline")
    # The room that it comes back to has no line, as after a restore from a backup.
    await stage.show(late := stage.room(13).guest())
    stage.reachable = True
    await wait(stage, 1000)
    await until(lambda: late.state["place"] == 1)
    assert stage.viewer.state["line"] == ["Late"]


async def test_a_guest_picks_a_pig_that_nobody_has(stage):
    page, room = stage.page, stage.room(1)
    room.host.do("pick_pig", pig=4)
    await stage.show(room.guest())
    await expect(button(page, "Pig in a crown")).to_be_disabled()
    await tap(page, "Pirate pig")
    await type_name(page, "Tom")
    await until(lambda: room.of_players("pig") == [4, 5])
    await tap(page, seat(page, "Tom"), "Chef pig")
    await until(lambda: room.of_players("pig") == [4, 9])


async def test_a_seat_is_given_back_only_when_the_host_agrees(stage, new_stage):
    page, room, host = stage.page, stage.room(2, names=["Ana", "Sam"]), await new_stage()
    room.people[1].drop()
    await host.show(room.host)
    await stage.show(room.guest())
    await type_name(page, " sam ")
    await sees(page, "Someone here has that name")
    for answer, outcome in (("No", "The host said no"), ("Yes, let them in", "Waiting for Ana")):
        await tap(page, ASK)
        await sees(page, "Asking the host")
        await tap(host.page, answer)
        await sees(page, outcome)
    await expect(seat(page, "Sam")).to_contain_text("You")


async def test_a_seat_can_be_asked_for_through_a_lock(stage):
    page, room = stage.page, stage.room(2, names=["Ana", "Gran"])
    room.host.do("lock", locked=True)
    room.people[1].drop()
    await stage.show(room.guest())
    await tap(page, "I had a seat")
    for name, outcome in (("Nobody", "Check that this is the name"), ("gran", "Asking the host")):
        await page.get_by_label("Your name").fill(name)
        await page.keyboard.press("Enter")
        await sees(page, outcome)
    await stage.settle()
    (claim,) = room.host.state["claims"]
    room.host.do("answer_claim", claim=claim["id"], allow=True)
    await expect(seat(page, "Gran")).to_contain_text("You")


async def test_a_claim_that_nobody_can_answer_says_so_and_offers_a_way_on(stage):
    page, room = stage.page, stage.room(1, names=["Ana"])
    room.host.drop()
    await stage.show(room.guest())
    await type_name(page, "Ana")
    await tap(page, ASK)
    await sees(page, "The host is not here")
    await expect(page.get_by_role("link", name="Start a game")).to_be_visible()


async def test_a_tab_can_join_as_another_player(server, guest):
    first = await guest(server, await server.new_room(), "Ana")
    await button(first, "Menu").tap()
    async with first.context.expect_page() as opened:
        await first.get_by_role("link", name="Join as another player").tap()
    second = await opened.value
    await type_name(second, "Tom")
    await expect(second.get_by_test_id("seat")).to_have_count(2)
    for page, name in ((first, "Ana"), (second, "Tom")):
        await page.reload()
        await expect(seat(page, name)).to_contain_text("You")


async def test_the_host_helps_moves_and_hands_over(stage):
    page, room = stage.page, stage.room(3, names=["Ana", "Tom", "Mei"])
    await stage.show(room.host)
    await tap(
        page, seat(page, "Tom"), page.get_by_role("switch", name="A little help"), "Move later"
    )
    await until(lambda: room.of_players("name") == ["Ana", "Mei", "Tom"])
    assert room.of_players("helped") == [False, False, True]
    await tap(page, "Hand over the room")
    await stage.settle()
    assert room.people[0].state["is_owner"]
    await tap(page, "Yes, hand it over")
    await sees(page, "Waiting for Tom to deal")

    await tap(page, "Menu", "Leave the room")
    await expect(page.get_by_test_id("join")).to_be_visible()
    assert room.of_players("name") == ["Mei", "Tom"]


async def test_a_watcher_reacts_and_sees_what_others_send(stage):
    page, room = stage.page, stage.room(1)
    await stage.show(room.guest())
    await tap(page, "Just watch", "Applause")
    await until(lambda: [it["reaction"] for it in room.host.all("reaction")] == ["clap"])
    room.host.do("react", reaction="fire")
    await expect(page.locator(".reactions")).to_contain_text("🔥")


async def test_the_link_goes_to_the_share_sheet_or_else_the_clipboard(serve, guest):
    server = await serve(public_url="https://spoons.example")
    code = await server.new_room()
    sharing = "navigator.share = async (what) => { window.shared = what.url }"
    page = await guest(server, code, "Ana", script=sharing)
    await button(page, "Share link").tap()
    assert await page.evaluate("shared") == f"https://spoons.example/r/{code}"

    page = await guest(server, code, "Tom", permissions=["clipboard-read", "clipboard-write"])
    await page.get_by_text("Invite", exact=True).tap()
    await button(page, "Copy link").tap()
    await sees(page, "Link copied")
    assert (
        await page.evaluate("navigator.clipboard.readText()") == f"https://spoons.example/r/{code}"
    )


async def test_a_denied_claim_does_not_hide_a_later_refusal(stage):
    room = stage.room()
    stranger = room.guest()
    await stage.show(stranger)
    stranger.do("claim_seat", name=NAMES[1])
    room.host.do("answer_claim", claim=room.host.state["claims"][0]["id"], allow=False)
    await sees(stage.page, "The host said no")
    await stage.page.get_by_test_id("name").fill("x" * 30)
    await stage.page.get_by_test_id("join").tap()
    await sees(stage.page, "1 to 20 characters")
    stranger.do("claim_seat", name=NAMES[2])
    await sees(stage.page, "Asking the host")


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
