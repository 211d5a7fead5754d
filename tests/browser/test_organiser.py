"""Running a room without a seat."""

import re
from functools import partial

import pytest
from playwright.async_api import expect

from tests.browser.organiser_scenes import LISTS_MS
from tests.browser.pages import button, other_way, seat, sees, tap, type_name
from tests.browser.rooms import NAMES
from tests.browser.rounds import STOPPED_CLOCK
from tests.browser.test_host import search_for
from tests.support.waiting import until

LAPTOP = (1280, 720)
CLASS = ["Ana", "Ben", "Cat"]
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new Error("denied") } });
}"""


@pytest.fixture
def organise(new_page, phone):
    """`await organise(server, "Ana", "Ben")` gives the organiser's page, and those guests."""

    async def start(server, *names, preset="party", **options):
        page = await new_page(**options)
        await page.goto(server.url)
        await other_way(page, "Run it for a group")
        await page.get_by_test_id(f"preset-{preset}").tap()
        await button(page, "Show the code").tap()
        await expect(button(page, "People")).to_be_visible()
        code = page.url.split("/")[-2]
        return page, [await phone(server, code, name) for name in names]

    return start


@pytest.fixture
def new_stage(new_stage):
    return partial(new_stage, script=STOPPED_CLOCK)


@pytest.fixture
async def laptop(new_stage):
    return await new_stage("/run", size=LAPTOP)


def row(page, name):
    return page.locator(".person").filter(has_text=name)


async def test_a_teacher_runs_a_game_from_the_deal_to_an_early_end(laptop, stage):
    page, pupil, room = laptop.page, stage.page, laptop.room(3, names=CLASS, organised=True)
    await laptop.show(room.organiser)
    await stage.show(room.people[0])
    await sees(page, "Scan to join")
    await sees(pupil, "Waiting for the host to deal")
    await tap(page, "House rules", "Tongue", "Easy")
    await until(lambda: room.state["people"] == 4)
    assert room.state["settings"]["variant"] == "tongue"
    await page.keyboard.press("Escape")

    await tap(page, "Lock", "Deal")
    await until(lambda: room.phase == "countdown")
    assert room.state["locked"]
    room.to_round()
    await tap(page, "Pause")
    await sees(pupil, "The host paused the game.")
    await sees(pupil, "The host can start it again.")

    await tap(page, "Keep playing")
    await until(lambda: room.phase == "countdown")
    await tap(page, "End", "Throw it away")
    await sees(pupil, "The host ended the game.")
    assert (room.phase, room.state["winners"]) == ("lobby", [])
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_anyone_can_be_found_renamed_removed_and_let_back_in(new_stage):
    stage = await new_stage("/run")
    page, room = stage.page, stage.room(13, names=["Rudé"], organised=True)
    rude, late = room.people[0], room.guest()
    late.do("line_up", name="Late")
    await stage.show(room.organiser)
    await stage.wait(LISTS_MS)
    await tap(page, "People")
    headings = page.locator("dialog h3")
    await expect(headings).to_have_text(["In line: 1", "Watching: 1", "Playing: 13"])

    await search_for(stage, "rude")
    await tap(page, page.locator(".person"))
    await search_for(stage, "")
    for name, outcome in (("pupil 3", "Someone here has that name"), ("Robin", "Robin")):
        await page.get_by_label("New name").fill(name)
        await tap(page, "Rename")
        await stage.settle()
        await stage.wait(LISTS_MS)
        await sees(page, outcome)
    assert rude.me["name"] == "Robin"

    await tap(page, "Remove", "Cancel")
    await stage.settle()
    assert rude.id
    for name, guest in (("Late", late), ("Someone with no name", room.watcher), ("Robin", rude)):
        await tap(page, row(page, name), "Remove", "Yes, remove")
        await until(lambda guest=guest: guest.state["outside"] == "removed")
        await stage.wait(LISTS_MS)
    await expect(headings).to_have_text(["Removed: 3", "Playing: 12"])
    await tap(page, row(page, "Robin"), "Let back in")
    await until(lambda: rude.state["outside"] is None)
    rude.do("join", name="Rudé")
    assert rude.me["name"] == "Robin"


@pytest.mark.parametrize(
    "script",
    [pytest.param(None, marks=pytest.mark.full), NO_STORAGE],
    ids=["storage", "no storage"],
)
async def test_an_organiser_can_take_a_seat_or_think_better_of_it(server, organise, script):
    page, (ana,) = await organise(server, "Ana", script=script)
    for way in ("Back to running the room", None):
        await button(page, "Menu").tap()
        await page.get_by_role("link", name="Take a seat and play").tap()
        await sees(page, "you stay the host")
        if way:
            await page.get_by_role("link", name=way).tap()
    await type_name(page, "Miss")
    await expect(seat(page, "Miss")).to_contain_text("Host")
    await until(lambda: ana.state["organiser_is"] is None)


async def test_an_organiser_who_comes_back_by_the_code_still_runs_the_room(server, organise):
    page, (ana,) = await organise(server, "Ana")
    await page.goto(server.url)
    await expect(page.get_by_role("navigation")).to_contain_text(ana.code)
    await page.get_by_test_id("name").fill("Miss")
    await page.get_by_test_id("code").fill(ana.code)
    await page.get_by_test_id("join").tap()
    await expect(page).to_have_url(re.compile("/run$"))

    await button(page, "People").tap()
    await row(page, "Ana").tap()
    await button(page, "Hand over the room").tap()
    await button(page, "Yes, hand it over").tap()
    await until(lambda: ana.state["host"] == ana.id)
    await sees(page, "Someone else runs this room")
    await expect(page.get_by_test_id("seat")).to_have_text(["Ana"])


@pytest.mark.full
async def test_the_organiser_the_lock_and_the_line_outlast_a_kill(serve, organise, new_page):
    server = await serve()
    page, seated = await organise(server, *NAMES, preset="pig")
    late = await new_page()
    await late.goto(f"{server.url}/r/{seated[0].code}")
    await type_name(late, "Late")
    await sees(late, "number 1 in line")
    await button(page, "Lock").tap()
    await expect(button(page, "Unlock")).to_be_visible()
    await button(page, "People").tap()

    server.kill()
    await sees(late, "Offline")
    await server.start()
    await expect(row(page, "Raj")).to_contain_text("Away")
    await row(page, "Raj").tap()
    for control in ("Remove", "Yes, remove"):
        await button(page, control).tap()
    await expect(seat(late, "Late")).to_contain_text("You")


async def test_an_organiser_names_the_loser_at_a_real_table(laptop):
    page, room = laptop.page, laptop.room(3, names=CLASS, organised=True)
    await laptop.show(room.organiser)
    await tap(page, "House rules", "At a real table")
    await page.keyboard.press("Escape")
    await until(lambda: room.state["settings"]["race"] == "table")
    room.to_round()
    await tap(page, "Say who was last", "Ana")
    assert (await until(lambda: room.result))["loser"] == room.people[0].id
    await tap(page, "Next round")
    await until(lambda: room.phase == "countdown")


async def test_an_organiser_sets_up_a_short_party(laptop):
    page, room = laptop.page, laptop.room(3, organised=True)
    await laptop.show(room.organiser)
    await tap(page, "House rules", page.get_by_test_id("preset-party"))
    await tap(page, button(page.get_by_role("group", name="Parts"), "2"), "Short")
    await laptop.settle()
    assert (
        room.state["settings"].items() >= {"format": "party", "heats": 2, "deck": "short"}.items()
    )


async def test_an_organiser_is_offered_party_when_a_fourteenth_arrives(laptop):
    room = laptop.room(13, organised=True)
    await laptop.show(room.organiser)
    await expect(button(laptop.page, "Deal")).to_be_visible()
    await expect(button(laptop.page, "Switch to Party")).to_have_count(0)
    late = room.guest()
    late.do("line_up", name="Late")
    await laptop.wait(LISTS_MS)
    await tap(laptop.page, "Switch to Party")
    await until(lambda: late.id)


async def test_only_a_game_that_is_over_can_be_ended_without_a_question(laptop):
    deserted = laptop.room(4, organised=True).to_countdown()
    for guest in deserted.people:
        guest.drop()
    await laptop.show(deserted.organiser)
    await tap(laptop.page, "End the game", "Cancel")
    await laptop.settle()
    assert deserted.phase == "countdown"

    finished = laptop.room(3, organised=True, word="").to_over()
    await laptop.show(finished.organiser)
    await tap(laptop.page, "End")
    await until(lambda: finished.phase == "lobby")


async def test_an_organiser_can_answer_a_claim_while_a_table_plays(laptop):
    room = laptop.room(3, names=CLASS, organised=True).to_round()
    claimant = room.guest()
    claimant.do("claim_seat", name="Ben")
    await laptop.show(room.organiser)
    await tap(laptop.page, "Yes, let them in")
    await until(lambda: claimant.id)
