"""Getting a seat, and what the host can do, against the real server."""

from playwright.async_api import expect

from tests.browser.pages import button, sees
from tests.browser.stage import NAMES, state
from tests.support.waiting import until


def seat(page, name):
    return page.get_by_test_id("seat").filter(has_text=name)


async def type_name(page, url, name):
    await page.goto(url)
    await page.get_by_test_id("name").fill(name)
    await page.get_by_test_id("join").tap()


async def test_names_are_shown_whole_and_as_text_and_a_fourteenth_waits(server, phone, new_page):
    code = await server.new_room()
    seated = [await phone(server, code, name) for name in NAMES]
    page = await new_page()
    await type_name(page, f"{server.url}/r/{code}", "Late")
    await sees(page, "number 1 in line")
    await expect(page.get_by_test_id("seat").locator("bdi")).to_have_text(NAMES)
    await seated[-1].do("leave")
    await expect(seat(page, "Late")).to_contain_text("You")


async def test_a_place_in_line_is_asked_for_again_after_a_restart(stage):
    stage.refusals["join"] = "room_full"
    await stage.show(state(13, "lobby", you=None))
    await stage.page.get_by_test_id("name").fill("Late")
    await button(stage.page, "Get in line").tap()
    assert [(await stage.next_sent())[0] for _ in range(2)] == ["join", "line_up"]
    await stage.show(state(13, "lobby", you=None, place=1))
    await stage.drop()
    stage.reachable = True
    await stage.connected.wait()
    await stage.show(state(13, "lobby", you=None))
    event, fields = await stage.next_sent()
    assert (event, fields["name"]) == ("line_up", "Late")


async def test_a_guest_picks_a_pig_that_nobody_has(server, party, new_page):
    (host,) = await party(server, 1)
    await host.do("pick_pig", pig=4)
    page = await new_page()
    await page.goto(f"{server.url}/r/{host.code}")
    await expect(button(page, "Pig in a crown")).to_be_disabled()
    await button(page, "Pirate pig").tap()
    await page.get_by_test_id("name").fill("Ana")
    await page.get_by_test_id("join").tap()
    await until(lambda: [player["pig"] for player in host.state["players"]] == [4, 5])
    await seat(page, "Ana").tap()
    await button(page, "Chef pig").tap()
    await until(lambda: host.state["players"][1]["pig"] == 9)


async def test_a_seat_is_given_back_only_when_the_host_agrees(server, guest, phone, new_page):
    code = await server.new_room()
    host = await guest(server, code, "Ana")
    await (await phone(server, code, "Sam")).disconnect()
    page = await new_page()
    await type_name(page, f"{server.url}/r/{code}", " sam ")
    await sees(page, "Someone here has that name")
    for answer, outcome in (("No", "The host said no"), ("Yes, let them in", "Waiting for Ana")):
        await button(page, "That’s me: ask for my seat back").tap()
        await sees(page, "Asking the host")
        await button(host, answer).tap()
        await sees(page, outcome)
    await expect(seat(page, "Sam")).to_contain_text("You")


async def test_a_seat_can_be_asked_for_through_a_lock(server, party, new_page):
    host, gran = await party(server, 2)
    await host.do("lock", locked=True)
    await gran.disconnect()
    page = await new_page()
    await page.goto(f"{server.url}/r/{host.code}")
    await button(page, "I was already playing").tap()
    for name, outcome in (("Nobody", "can’t be claimed"), ("guest 2", "Asking the host")):
        await page.get_by_label("Your name").fill(name)
        await page.keyboard.press("Enter")
        await sees(page, outcome)
    (claim,) = await until(lambda: host.state["claims"])
    await host.do("answer_claim", claim=claim["id"], allow=True)
    await expect(seat(page, "Guest 2")).to_contain_text("You")


async def test_a_claim_that_nobody_can_answer_says_so_and_offers_a_way_on(server, party, new_page):
    (host,) = await party(server, 1)
    await host.disconnect()
    page = await new_page()
    await type_name(page, f"{server.url}/r/{host.code}", "Guest 1")
    await button(page, "That’s me: ask for my seat back").tap()
    await sees(page, "The host is not here")
    await expect(page.get_by_role("link", name="Start a game")).to_be_visible()


async def test_a_tab_can_join_as_another_player(server, guest):
    first = await guest(server, await server.new_room(), "Ana")
    await button(first, "Menu").tap()
    async with first.context.expect_page() as opened:
        await first.get_by_role("link", name="Join as another player").tap()
    second = await opened.value
    await second.get_by_test_id("name").fill("Tom")
    await second.get_by_test_id("join").tap()
    await expect(second.get_by_test_id("seat")).to_have_count(2)
    for page, name in ((first, "Ana"), (second, "Tom")):
        await page.reload()
        await expect(seat(page, name)).to_contain_text("You")


async def test_the_host_sets_the_game_up(server, guest, phone):
    code = await server.new_room()
    page = await guest(server, code, "Ana")
    watcher = await phone(server, code)
    await expect(page.get_by_test_id("start")).to_be_disabled()
    await button(page, "Hard").tap()
    for _ in range(2):
        await page.get_by_test_id("add-bot").tap()
    await until(lambda: [p["level"] for p in watcher.state["players"]] == [None, "hard", "hard"])
    await sees(page, f"about {watcher.state['minutes']} min")

    await page.get_by_text("House rules").tap()
    for control, expected in {
        "Use full deck": {"deck": "full"},
        "Short game": {"ending": "first_out"},
        "Stop": {"keep_passing": False},
        "Lose": {"false_grab": "lose"},
        "12 s": {"pace_s": 12},
        "Classic": {"passing": "together", "deck": "short", "ending": "last_two"},
        "At a real table": {"race": "table"},
    }.items():
        await button(page, control).tap()
        await until(lambda e=expected: e.items() <= watcher.state["settings"].items())


async def test_a_spanish_host_is_offered_cerdo_and_can_type_any_word(server, new_page):
    page = await new_page(locale="es")
    await type_name(page, f"{server.url}/r/{await server.new_room()}", "Ana")
    await button(page, "CERDO").tap()
    await sees(page, "Si completas CERDO")
    await page.get_by_text("Reglas de la casa").tap()
    for typed, outcome in (
        ("ñu", "completas ÑU"),
        ("burro", "completas BURRO"),
        ("r2", "Usa solo"),
    ):
        await page.get_by_label("Otra palabra").fill(typed)
        await button(page, "Usar").tap()
        await sees(page, outcome)


async def test_the_host_helps_moves_and_hands_over(server, guest, phone):
    code = await server.new_room()
    page = await guest(server, code, "Ana")
    tom, _ = [await phone(server, code, name) for name in ("Tom", "Mei")]
    await seat(page, "Tom").tap()
    await page.get_by_role("switch", name="A little help").tap()
    await button(page, "Move later").tap()
    await until(lambda: tom.state["players"][2]["id"] == tom.id)
    assert tom.state["players"][2]["helped"]
    await button(page, "Make host").tap()
    await sees(page, "Waiting for Tom to deal")

    await button(page, "Menu").tap()
    await button(page, "Leave the room").tap()
    await expect(page.get_by_test_id("join")).to_be_visible()
    await until(lambda: len(tom.state["players"]) == 2)


async def test_removing_someone_offers_the_lock(server, guest, new_page):
    code = await server.new_room()
    host, pest = [await guest(server, code, name) for name in ("Ana", "Pest")]
    await seat(host, "Pest").tap()
    await button(host, "Remove").tap()
    await button(host, "Yes, remove").tap()
    await sees(pest, "You were removed")
    lock = host.get_by_role("switch", name="Lock the room")
    await lock.tap()
    await expect(lock).to_be_checked()

    stranger = await new_page()
    await stranger.goto(host.url)
    await sees(stranger, "This room is locked")
    await lock.tap()
    await expect(stranger.get_by_test_id("join")).to_be_visible()


async def test_a_watcher_reacts_for_everyone_to_see(server, guest, new_page):
    host = await guest(server, await server.new_room(), "Ana")
    watcher = await new_page()
    await watcher.goto(host.url)
    await button(watcher, "Just watch").tap()
    await button(watcher, "Applause").tap()
    await expect(host.locator(".reactions")).to_contain_text("👏")


async def test_the_link_goes_to_the_share_sheet_or_else_the_clipboard(server, guest):
    code = await server.new_room()
    sharing = "navigator.share = async (what) => { window.shared = what.url }"
    page = await guest(server, code, "Ana", script=sharing)
    await button(page, "Share link").tap()
    assert await page.evaluate("shared") == page.url
    await sees(page, "SPOONS_PUBLIC_URL")

    page = await guest(server, code, "Tom", permissions=["clipboard-read", "clipboard-write"])
    await button(page, "Copy link").tap()
    await sees(page, "Link copied")
    assert await page.evaluate("navigator.clipboard.readText()") == page.url
    await expect(page.get_by_text("SPOONS_PUBLIC_URL")).to_have_count(0)
