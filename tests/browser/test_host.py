"""A host is in charge, all that they do can be undone, and no screen is a dead end."""

from playwright.async_api import expect

from tests.browser.pages import button, cards, sees
from tests.browser.stage import NAMES, players, roster, state
from tests.browser.test_lobby import seat, type_name
from tests.support.waiting import until


async def test_one_button_goes_on_without_someone_who_went_home(serve, guest, phone, new_page):
    server = await serve(countdown_s=1)
    code = await server.new_room(pace_s=30)
    host, ben = [await guest(server, code, name) for name in ("Ana", "Ben")]
    gran = await phone(server, code, "Gran")
    tv = await new_page(size=(1280, 720))
    await tv.goto(f"{server.url}/r/{code}/tv")
    await gran.disconnect()
    await button(host, "Deal").tap()
    for page in (ben, tv):
        await sees(page, "Too few to deal without Gran.")
        await sees(page, "Ana can end the wait.")
    await button(host, "Go on without Gran").tap()
    await sees(ben, "Gran is away, and was put out of this game.")
    await expect(ben.get_by_test_id("winners")).to_contain_text("Ana and Ben win")
    await gran.connect()
    assert gran.id


async def test_a_host_puts_someone_out_puts_them_back_and_ends_the_game(server, guest, phone):
    code = await server.new_room(pace_s=30)
    host = await guest(server, code, "Ana")
    ben, _, gran = [await phone(server, code, name) for name in ("Ben", "Cat", "Gran")]
    await button(host, "Deal").tap()
    await cards(host)
    await button(host, "Pause").tap()
    await gran.disconnect()
    await button(host, "Menu").tap()
    await button(host, "See everyone").tap()
    await host.locator(".person").filter(has_text="Gran").tap()
    for control, status in (("Put out of this game", "out"), ("Put back in this game", "playing")):
        await button(host, control).tap()
        await until(lambda status=status: ben.state["players"][3]["status"] == status)

    await button(host, "Close").tap()
    for control in ("Menu", "End the game", "Yes, end it"):
        await button(host, control).tap()
    await sees(host, "Ana ended the game.")
    await expect(host.get_by_test_id("start")).to_be_enabled()


async def test_a_mistaken_removal_is_undone_even_behind_a_lock(server, guest):
    code = await server.new_room()
    host, ben = [await guest(server, code, name) for name in ("Ana", "Ben")]
    await seat(host, "Ben").tap()
    for control in ("Remove", "Yes, remove"):
        await button(host, control).tap()
    await sees(ben, "the host can let you back in")
    await host.get_by_role("switch", name="Lock the room").tap()
    await button(host, "Let back in").tap()
    await ben.get_by_test_id("join").tap()
    await sees(ben, "The room is locked")

    for control in ("Menu", "Leave the room", "Yes, leave"):
        await button(ben, control).tap()
    await sees(host, "Ben left.")
    await ben.get_by_test_id("join").tap()
    await expect(seat(ben, "Ben")).to_contain_text("You")


async def test_a_name_can_be_changed_unless_it_was_chosen_for_you(server, guest, new_page):
    code = await server.new_room()
    host, ben = [await guest(server, code, name) for name in ("Ana", "Ben")]
    for page, old, new in ((ben, "Ben", "Benji"), (host, "Benji", "Benjamin")):
        await seat(page, old).tap()
        await page.get_by_label("New name").fill(new)
        await page.keyboard.press("Enter")
        await expect(ben.get_by_role("dialog", name=new, exact=True)).to_be_visible()
    await sees(ben, "Only the host can change it")
    await expect(ben.get_by_label("New name")).to_have_count(0)

    await host.keyboard.press("Escape")
    await host.get_by_text("House rules").tap()
    await button(host, "Given out").tap()
    late = await new_page()
    await late.goto(host.url)
    await sees(late, "This room will give you a name")
    await late.get_by_test_id("join").tap()
    name = await seat(late, "You").locator("bdi").inner_text()
    await expect(seat(host, name)).to_have_count(1)


async def test_a_claim_for_someone_online_warns_the_host_and_tells_them(server, guest, new_page):
    code = await server.new_room()
    host, ben = [await guest(server, code, name) for name in ("Ana", "Ben")]
    await host.get_by_test_id("add-bot").tap()
    bot = await seat(host, "Bot").locator("bdi").inner_text()
    other, ask = await new_page(), "That’s me: ask for my seat back"
    await type_name(other, host.url, bot.upper())
    await sees(other, "Someone here has that name")
    await expect(button(other, ask)).to_have_count(0)

    await type_name(other, host.url, "Ben")
    await button(other, ask).tap()
    await sees(host, "Ben is connected right now")
    await sees(ben, "Someone else is asking the host for your seat")
    await other.reload()
    await sees(other, "Asking the host")
    await button(host, "Yes, let them in").tap()
    await sees(ben, "The host gave your seat to someone")
    await expect(seat(other, "Ben")).to_contain_text("You")


async def test_news_is_told_after_a_round_and_a_pause_is_put_down_to_who_called_it(stage):
    left = {"number": 1, "kind": "left", "player": "p9", "name": "Zoe", "voided": True}
    heir = {"number": 2, "kind": "new_host", "player": "p0", "name": NAMES[0], "voided": False}
    await stage.show(state(news=[left, heir]))
    await expect(stage.page.get_by_text("Zoe")).to_have_count(0)
    await stage.show(state(phase="countdown", news=[left, heir]))
    await sees(stage.page, "Zoe left. You are now the host. The round is dealt again.")
    await stage.show(state(phase="paused", paused="host", paused_by="p1", you="p3"))
    await sees(stage.page, f"{NAMES[1]} paused the game.")
    await sees(stage.page, f"{NAMES[0]} can resume it.")


async def test_any_player_is_offered_the_way_on_once_the_organiser_is_absent(stage):
    absent = {"host": None, "organiser_is": "absent", "may": ["put_out"], "ends_in_ms": None}
    await stage.show(state(4, "countdown", waiting_for=["p1", "p3"], **absent))
    await stage.page.get_by_role("button", name="Go on without").tap()
    assert [await stage.next_sent() for _ in range(2)] == [
        ("put_out", {"player": "p1"}),
        ("put_out", {"player": "p3"}),
    ]


async def test_a_long_line_and_the_watchers_are_counted(new_stage):
    phone, tv = await new_stage(), await new_stage("/tv", size=(1280, 720))
    for stage, told in ((phone, "and 7 more"), (tv, "and 16 more")):
        await stage.show(state(13, "lobby"))
        await stage.emit("crowd", line=NAMES[:10], line_length=17, watchers=3)
        await sees(stage.page, told)
    await sees(phone.page, "Watching: 3")


async def test_those_in_line_are_told_when_a_bots_seat_will_be_theirs(stage):
    seats = [*players(12), players(13, bot=True, level="easy")[-1]]
    for place, told in ((1, "get a bot’s seat"), (2, "number 2 in line for a seat")):
        await stage.show(state(13, players=seats, you=None, place=place))
        await sees(stage.page, told)


async def test_the_list_of_200_is_searched_and_asked_for_again_after_a_drop(stage):
    await stage.show(state(13, "lobby"))
    await button(stage.page, "See everyone").tap()
    assert (await stage.next_sent())[0] == "subscribe"
    await stage.emit("roster", **roster(200))
    for typed, found in (("pupil 19", 11), ("CONCEPCION", 1), ("", 44)):
        await stage.page.get_by_label("Search by name").fill(typed)
        await expect(stage.page.locator(".person")).to_have_count(found)
    await button(stage.page, "Show 160 more").tap()
    await expect(stage.page.locator(".person")).to_have_count(204)

    await stage.drop()
    await sees(stage.page, "Offline")
    stage.reachable = True
    await stage.connected.wait()
    await stage.show(state(13, "lobby"))
    assert (await stage.next_sent())[0] == "subscribe"
    await stage.show(state(13, "lobby", host="p1"))
    await expect(stage.page.get_by_role("dialog")).to_have_count(0)
    assert (await stage.next_sent())[0] == "unsubscribe"
