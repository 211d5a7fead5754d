"""Running a room without a seat, against the real server."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.pages import axe_faults, button, cards, layout_faults, sees
from tests.browser.scenes import CLAIM
from tests.browser.stage import NAMES, result, roster, state
from tests.browser.test_lobby import seat, type_name
from tests.support.waiting import until

LAPTOP = (1280, 720)
OWN = {"you": None, "host": None, "organiser": True, "organiser_is": "here"}
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new Error("denied") } });
}"""


@pytest.fixture
def organise(new_page, phone):
    """`await organise(server, "Ana", "Ben")` gives the organiser's page, and those guests."""

    async def start(server, *names, **options):
        page = await new_page(**options)
        await page.goto(server.url)
        await button(page, "Run it for a group").tap()
        await expect(button(page, "People")).to_be_visible()
        code = page.url.split("/")[-2]
        return page, [await phone(server, code, name) for name in names]

    return start


def row(page, name):
    return page.locator(".person").filter(has_text=name)


async def test_a_teacher_runs_a_game_from_the_deal_to_an_early_end(server, organise, new_page):
    page, (ana, _, _) = await organise(server, "Ana", "Ben", "Cat", size=LAPTOP)
    assert ana.state["host"] is None
    await sees(page, "Scan to join")
    await button(page, "Settings").tap()
    await button(page, "Tongue").tap()
    await button(page, "Easy bot").tap()
    await until(lambda: ana.state["people"] == 4 and ana.state["settings"]["variant"] == "tongue")
    await page.keyboard.press("Escape")

    pupil = await new_page()
    await pupil.goto(f"{server.url}/r/{ana.code}")
    await pupil.get_by_test_id("name").fill("Dev")
    await pupil.get_by_test_id("join").tap()
    await sees(pupil, "Waiting for the organiser to deal")
    await button(page, "Lock").tap()
    await until(lambda: ana.state["locked"])
    await button(page, "Deal").tap()
    await cards(pupil)
    await button(page, "Pause").tap()
    await sees(pupil, "The organiser paused the game.")
    await sees(pupil, "The organiser can resume it.")

    await page.reload()
    await button(page, "Resume").tap()
    await cards(pupil)
    await button(page, "End").tap()
    await button(page, "Yes, end it").tap()
    await sees(pupil, "The organiser ended the game.")
    assert (await ana.sees("lobby"))["winners"] == []
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_anyone_can_be_found_renamed_removed_and_let_back_in(server, organise, phone):
    page, seated = await organise(server, "Rudé", *(f"Pupil {n}" for n in range(12)))
    rude = seated[0]
    late, watcher = await phone(server, rude.code), await phone(server, rude.code)
    await late.do("line_up", name="Late")
    await button(page, "People").tap()
    headings = page.locator("dialog h3")
    await expect(headings).to_have_text(["In line: 1", "Watching: 1", "Seated: 13"])

    search = page.get_by_label("Search by name")
    await search.fill("rude")
    await page.locator(".person").tap()
    await search.fill("")
    for name, outcome in (("pupil 3", "Someone here has that name"), ("Robin", "Robin")):
        await page.get_by_label("New name").fill(name)
        await button(page, "Rename").tap()
        await sees(page, outcome)
    assert rude.state["me"]["name"] == "Robin"

    await button(page, "Remove").tap()
    await button(page, "Cancel").tap()
    assert rude.id
    for name, guest in (("Late", late), ("Someone with no name", watcher), ("Robin", rude)):
        await row(page, name).tap()
        await button(page, "Remove").tap()
        await button(page, "Yes, remove").tap()
        await until(lambda guest=guest: guest.state["outside"] == "removed")
    await expect(headings).to_have_text(["Removed: 3", "Seated: 12"])
    await row(page, "Robin").tap()
    await button(page, "Let back in").tap()
    await until(lambda: rude.state["outside"] is None)
    assert (await rude.join("Rudé")).state["me"]["name"] == "Robin"


@pytest.mark.parametrize("script", [None, NO_STORAGE], ids=["storage", "no storage"])
async def test_an_organiser_can_take_a_seat_or_think_better_of_it(server, organise, script):
    page, (ana,) = await organise(server, "Ana", script=script)
    for way in ("Back to running the room", None):
        await button(page, "Menu").tap()
        await page.get_by_role("link", name="Take a seat and play").tap()
        await sees(page, "you go on as the room’s host")
        if way:
            await page.get_by_role("link", name=way).tap()
    await page.get_by_test_id("name").fill("Miss")
    await page.get_by_test_id("join").tap()
    await expect(page.get_by_test_id("seat").filter(has_text="Miss")).to_contain_text("Host")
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
    await page.locator(".person").filter(has_text="Ana").tap()
    await button(page, "Hand over the room").tap()
    await button(page, "Yes, hand it over").tap()
    await until(lambda: ana.state["host"] == ana.id)
    await sees(page, "Someone else runs this room")
    await expect(page.get_by_test_id("seat")).to_have_text(["Ana"])


async def test_the_organiser_the_lock_and_the_line_outlast_a_kill(serve, organise, new_page):
    server = await serve()
    page, seated = await organise(server, *NAMES)
    late = await new_page()
    await type_name(late, f"{server.url}/r/{seated[0].code}", "Late")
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


async def test_an_organiser_names_the_loser_at_a_real_table(server, organise):
    page, (ana, _, _) = await organise(server, "Ana", "Ben", "Cat", size=LAPTOP)
    await button(page, "Settings").tap()
    await page.get_by_text("House rules").tap()
    await button(page, "At a real table").tap()
    await page.keyboard.press("Escape")
    await button(page, "Deal").tap()
    await button(page, "Name the loser").tap()
    await button(page, "Ana").tap()
    assert (await ana.sees("result"))["result"]["loser"] == ana.id
    await button(page, "Next deal").tap()
    await ana.sees("round")


async def test_an_organiser_is_offered_party_when_a_fourteenth_arrives(server, organise, phone):
    page, seated = await organise(server, *NAMES, size=LAPTOP)
    await expect(button(page, "Switch to Party")).to_have_count(0)
    late = await phone(server, seated[0].code)
    await late.do("line_up", name="Late")
    await button(page, "Switch to Party").tap()
    await until(lambda: late.id)


async def test_only_a_game_that_is_over_can_be_ended_without_a_question(new_stage):
    stage = await new_stage("/run", size=LAPTOP)
    await stage.show(state(4, "countdown", wait="anybody", ends_in_ms=None, **OWN))
    assert (await stage.next_sent())[0] == "subscribe"
    await button(stage.page, "End the game").tap()
    await button(stage.page, "Cancel").tap()
    assert stage.sent.empty()
    await stage.show(state(4, "over", winners=["p1"], **OWN))
    await button(stage.page, "End").tap()
    assert (await stage.next_sent())[0] == "end_game"


async def test_an_organiser_can_answer_a_claim_while_a_table_plays(new_stage):
    stage = await new_stage("/run", size=LAPTOP)
    await stage.show(state(claims=[CLAIM], **OWN))
    await expect(button(stage.page, "Yes, let them in")).to_be_visible()


async def scenes(stage, n=13):
    """Puts the bar in each of its states, and opens each of its sheets."""
    named = result(reason="named", times={})
    rooms = {
        "empty": state(0, "lobby", **OWN),
        "stuck": state(4, "countdown", waiting_for=["p1", "p3"], ends_in_ms=None, **OWN),
        "named": state(4, "result", {"race": "table"}, result=named, **OWN),
        "claim": state(n, "paused", paused="idle", claims=[CLAIM], **OWN),
        "handed-over": state(4, "lobby", you=None),
        "lobby": state(n, "lobby", locked=True, line=NAMES[:3], **OWN),
    }
    for name, room in rooms.items():
        await stage.show(room)
        yield name
    await stage.emit("roster", **roster(n))
    for name, place in {"people": 2, "settings": 3, "menu": 5}.items():
        await stage.page.locator(".tool").nth(place).dispatch_event("click")
        if name == "people":
            await stage.page.locator(".person").nth(5).dispatch_event("click")
        yield name
        await stage.page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("size", "locale"),
    [(LAPTOP, "en"), ((320, 568), "de"), ((320, 568), "ar"), ((844, 390), "es")],
    ids=str,
)
async def test_the_organisers_page_fits_a_laptop_and_a_phone(new_stage, size, locale):
    stage = await new_stage("/run", size=size, locale=locale, reduced_motion="reduce")
    async for name in scenes(stage):
        assert await layout_faults(stage.page) == [], name
        await expect(stage.page.locator(".controls")).to_be_in_viewport(ratio=0.99)
        if size == LAPTOP:
            assert await axe_faults(stage.page) == [], name
