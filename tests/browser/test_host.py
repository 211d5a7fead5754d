"""A host is in charge, all that they do can be undone, and no screen is a dead end."""

from functools import partial

import pytest
from playwright.async_api import expect

from tests.browser.pages import axe_faults, button, cards, layout_faults, seat, sees, tap, type_name
from tests.browser.rooms import FOUR
from tests.browser.rounds import LATE_TAP_MS, STOPPED_CLOCK, sent, wait
from tests.support.waiting import until

FAMILY = ["Ana", "Ben", "Gran", "Cat"]
TV = (1280, 720)
# The room spaces out its lists and its counts of the crowd by less than this.
LISTS_MS = 5000


@pytest.fixture
def new_stage(new_stage):
    return partial(new_stage, script=STOPPED_CLOCK)


async def listed(stage):
    """The page asks for its list after it has drawn, and the room spaces out its answers."""
    await wait(stage, 200)
    await stage.settle()
    await stage.wait(LISTS_MS)


async def search_for(stage, name):
    await stage.page.get_by_label("Search by name").fill(name)
    await listed(stage)


async def open_the_list(stage):
    await tap(stage.page, "Menu", "People")
    await stage.settle()
    await stage.wait(LISTS_MS)


async def test_one_button_goes_on_without_someone_who_went_home(stage, new_stage):
    room = stage.room(3, names=FAMILY).to_result()
    ana, ben, gran = room.people
    gran.drop()
    room.to_countdown().wait(3000)
    for each, guest in ((stage, ben), (await new_stage("/tv", size=TV), room.watcher)):
        await each.show(guest)
        await sees(each.page, "Too few to deal without Gran.")
        await sees(each.page, "Ana can end the wait.")
    await stage.show(ana)
    await tap(stage.page, "Play without Gran")
    await sees(stage.page, "Gran is away, and was taken out of this game.")
    await stage.show(ben)
    await expect(stage.page.get_by_test_id("winners")).to_contain_text("Ana and Ben win")
    assert gran.connect().id


async def test_the_host_pauses_and_stops_waiting_for_someone_away(stage):
    page, room = stage.page, stage.room(4, names=FAMILY).to_round()
    await stage.show(room.host)
    await tap(page, "Pause")
    await sees(page, "Ana paused the game")
    room.people[2].drop()
    await expect(page.get_by_role("img", name="Away")).to_be_visible()
    await tap(page, "Keep playing")
    await until(lambda: room.phase == "countdown")
    await stage.wait(3000)
    await sees(page, "Waiting for Gran to come back")
    await tap(page, "Deal without them")
    await stage.settle()
    await stage.wait(3000)
    await cards(page)
    await expect(page.get_by_test_id("seat")).to_have_count(3)


async def test_a_host_puts_someone_out_puts_them_back_and_ends_the_game(stage):
    page, room = stage.page, stage.room(4, names=FAMILY).to_paused()
    room.people[2].drop()
    await stage.show(room.host)
    await open_the_list(stage)
    await tap(page, page.locator(".person").filter(has_text="Gran"))
    for control, status in (("Take out of this game", "out"), ("Put back in this game", "playing")):
        await tap(page, control)
        await until(lambda status=status: room.of_players("status")[2] == status)
        await stage.wait(LISTS_MS)

    await tap(page, "Close", "Menu", "End the game", "Throw it away")
    await sees(page, "Ana ended the game.")
    await expect(page.get_by_test_id("start")).to_be_enabled()


async def test_the_host_can_skip_a_game_that_only_bots_are_left_in(stage):
    page, room = stage.page, stage.room(1, word="", false_grab="lose")
    await stage.show(room.host)
    await tap(page, "House rules", "Fill with bots", "Close", "Deal")
    await until(lambda: room.phase == "countdown")
    room.to_round()
    await tap(page, page.get_by_test_id("grab"), "Skip to the end")
    await expect(page.get_by_test_id("winners")).to_be_visible()
    await tap(page, "Change the game")
    await expect(page.get_by_role("img", name="Wins: 1")).to_have_count(2)


async def test_a_real_table_shows_a_four_and_names_the_loser(stage):
    page, room = stage.page, stage.room(3, names=FAMILY, race="table")
    await stage.show(room.host)
    await expect(button(page, "Deal")).to_be_visible()
    await expect(page.get_by_test_id("add-bot")).to_have_count(0)
    room.to_round(FOUR)
    await cards(page)
    await expect(page.get_by_test_id("grab")).to_have_count(0)

    room.to_shown(room.people[2])
    await tap(page, "Ben")
    await sees(page, "Ben takes a letter")
    await tap(page, "Someone else was last", "Ana")
    await sees(page, "You take a letter")
    await tap(page, "Next round")
    await sees(page, "Round 2")
    assert room.of_players("letters") == ["P", "", ""]


async def test_a_removal_offers_the_lock_and_is_undone_even_behind_it(stage, new_stage):
    room, other = stage.room(2, names=FAMILY), await new_stage()
    host, ben = stage.page, other.page
    await stage.show(room.host)
    await other.show(room.people[1])
    await tap(host, seat(host, "Ben"), "Remove", "Yes, remove")
    await sees(ben, "You were removed")
    await sees(ben, "the host can let you back in")
    lock = host.get_by_role("switch", name="Lock the room")
    await tap(host, lock)
    await expect(lock).to_be_checked()
    await stage.wait(LISTS_MS)
    await tap(host, "Let back in")
    await expect(seat(ben, "Ben")).to_contain_text("You")
    await sees(ben, "The room is locked")
    await tap(ben, seat(ben, "Ben"))
    await sees(ben, "Names can’t be changed")
    await expect(ben.get_by_label("New name")).to_have_count(0)
    await tap(ben, "Close")

    await tap(ben, "Menu", "Leave the room", "Yes, leave")
    await sees(host, "Ben left.")
    await type_name(ben, "Ben")
    await expect(seat(ben, "Ben")).to_contain_text("You")

    await other.show(room.guest())
    await sees(ben, "This room is locked")
    room.host.do("lock", locked=False)
    await expect(ben.get_by_test_id("join")).to_be_visible()


async def test_a_name_can_be_changed_unless_it_was_chosen_for_you(stage):
    page, room = stage.page, stage.room(2, names=FAMILY)
    ana, ben = room.people
    for guest, old, new in ((ben, "Ben", "Benji"), (ana, "Benji", "Benjamin")):
        await stage.show(guest)
        await tap(page, seat(page, old))
        await page.get_by_label("New name").fill(new)
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("dialog", name=new, exact=True)).to_be_visible()
        await page.keyboard.press("Escape")
    await tap(page, "House rules", "Given out", "Close")
    await until(lambda: room.state["settings"]["names"] == "given")

    await stage.show(late := room.guest())
    await sees(page, "This room will give you a name")
    await tap(page, page.get_by_test_id("join"))
    await until(lambda: late.id)
    await expect(seat(page, late.me["name"])).to_contain_text("You")

    ana.do("configure", names="typed")
    ana.do("rename", player=ben.id, name="Benedict")
    await stage.show(ben)
    await tap(page, seat(page, "Benedict"))
    await sees(page, "Only the host can change it")
    await expect(page.get_by_label("New name")).to_have_count(0)


async def test_a_claim_for_someone_online_warns_the_host_and_tells_them(stage, new_stage):
    room, other = stage.room(2, bots=1, names=FAMILY), await new_stage()
    (ana, ben), ask = room.people, "That’s me: ask for my seat back"
    await other.show(room.guest())
    await type_name(other.page, room.of_players("name")[2].upper())
    await sees(other.page, "Someone here has that name")
    await expect(button(other.page, ask)).to_have_count(0)

    await wait(other, LATE_TAP_MS)
    await type_name(other.page, "Ben")
    await tap(other.page, ask)
    await stage.show(ben)
    await sees(stage.page, "Someone else is asking the host for your seat")
    await other.reload()
    await sees(other.page, "Asking the host")
    await stage.show(ana)
    await sees(stage.page, "Ben is connected right now")
    await tap(stage.page, "Yes, let them in")
    await expect(seat(other.page, "Ben")).to_contain_text("You")
    await stage.show(ben)
    await sees(stage.page, "The host gave your seat to someone")


async def test_news_is_told_after_a_round_and_a_pause_is_put_down_to_who_called_it(stage):
    page, room = stage.page, stage.room(5, names=["Zoe", *FAMILY]).to_round()
    zoe, ana, ben, *_ = room.people
    await stage.show(ana)
    zoe.do("make_host", player=ana.id)
    zoe.do("leave")
    await sees(page, "You are now the host. Zoe left. The round is dealt again.")
    room.to_round(holder=ana)
    await cards(page)
    await expect(page.locator("#app").get_by_text("Zoe")).to_have_count(0)

    ana.do("pause")
    ana.do("make_host", player=ben.id)
    await stage.show(room.people[3])
    await sees(page, "Ana paused the game.")
    await sees(page, "Ben can start it again.")


async def test_any_player_is_offered_the_way_on_once_the_organiser_is_absent(stage):
    room = stage.room(4, organised=True).to_result().to_countdown()
    for guest in (room.organiser, room.people[1], room.people[3]):
        guest.drop()
    room.wait(room.timing.away_wait_ms + room.timing.countdown_ms)
    await stage.show(room.people[0])
    await tap(stage.page, stage.page.get_by_role("button", name="Play without"))
    await until(lambda: room.of_players("status")[1::2] == ["out", "out"])


async def test_a_long_line_and_the_watchers_are_counted(stage, new_stage):
    room, tv = stage.room(13), await new_stage("/tv", size=TV)
    await stage.show(room.host)
    await tv.show(room.watcher)
    for number in range(17):
        room.guest().do("line_up", name=f"Late {number}")
    for _ in range(2):
        room.guest()
    room.wait(LISTS_MS)
    await sees(stage.page, "and 7 more")
    await sees(tv.page, "and 16 more")
    await sees(stage.page, "Watching: 3")


async def test_those_in_line_are_told_when_a_bots_seat_will_be_theirs(stage):
    room = stage.room(12, bots=1).to_round()
    for name, told in (("Late", "get a bot’s seat"), ("Later", "number 2 in line for a seat")):
        guest = room.guest()
        guest.do("line_up", name=name)
        await stage.show(guest)
        await sees(stage.page, told)


async def test_a_long_list_is_paged_searched_and_asked_for_again_after_a_drop(stage):
    page, room = stage.page, stage.room(60, format="party")
    people = page.locator(".person")
    await stage.show(room.host)
    await open_the_list(stage)
    # The first page has the room's one watcher too.
    await expect(people).to_have_count(51)
    await expect(button(page, "Back")).to_be_disabled()
    assert await layout_faults(page) + await axe_faults(page) == []
    first_page = await people.locator("bdi").all_text_contents()
    await tap(page, "Next")
    await listed(stage)
    await sees(page, "Page 2 of 2")
    await expect(people).to_have_count(10)
    await expect(button(page, "Next")).to_be_disabled()
    assert len({*first_page, *await people.locator("bdi").all_text_contents()}) == 61

    # A search looks at every page, and starts again at the first.
    for typed, found in (("pupil 2", 10), ("CONCEPCION", 1), ("nobody", 0), ("", 51)):
        await search_for(stage, typed)
        await expect(people).to_have_count(found)
    await sent(stage)

    await stage.drop()
    await sees(page, "Offline")
    stage.reachable = True
    await wait(stage, 1000)
    assert (await stage.next_sent())[0] == "subscribe"
    room.host.do("make_host", player=room.people[1].id)
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert (await stage.next_sent())[0] == "unsubscribe"


async def test_a_request_for_a_seat_shows_after_a_guest_left_with_their_sheet_open(stage):
    page, room = stage.page, stage.room(4, names=FAMILY)
    await stage.show(room.host)
    await tap(page, seat(page, "Ben"))
    await expect(page.get_by_role("dialog")).to_be_visible()
    room.people[1].do("leave")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    room.guest().do("claim_seat", name="Gran")
    await sees(page, "Someone says they are Gran")
