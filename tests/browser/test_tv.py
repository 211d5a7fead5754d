"""The shared screen."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import axe_faults, layout_faults, scrolling_faults, sees
from tests.browser.rooms import NAMES
from tests.browser.rounds import STOPPED_CLOCK, sent, wait
from tests.browser.scenes import LISTED_MS
from tests.support.waiting import until

TV = (1280, 720)
PICTURE = "document.body.innerHTML"
# A list goes out within this time of a change.
LIST_MS = 500
NOTE_SIGNALS = """() => {
  window.order = new Set();
  new MutationObserver(() => {
    for (const seat of document.querySelectorAll("[data-signalled=true]")) {
      order.add(seat.dataset.player);
    }
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


@pytest.fixture
async def stage(new_stage):
    return await new_stage("/tv", size=TV, script=STOPPED_CLOCK, motion=True)


async def test_a_race_is_hidden_until_its_verdict_then_replayed(stage):
    tv, room = stage.page, stage.room(3, variant="pig", word="").to_round()
    slow, quick, first = room.people
    await stage.show(room.watcher)
    await sees(tv, "Eyes on your phone")
    before = await tv.evaluate(PICTURE)

    quick.do("feint")
    room.to_race(first)
    slow.do("grab", reaction_ms=900)
    await stage.settle()
    assert len(stage.viewer.all("signal")) == 2
    assert await tv.evaluate(PICTURE) == before

    await tv.evaluate(NOTE_SIGNALS)
    quick.do("grab", reaction_ms=300)
    await stage.settle()
    await wait(stage, 2200)
    await sees(tv, "is out!")
    assert await tv.evaluate("[...order]") == [first.id, quick.id]
    await wait(stage, 250)  # The loser's signal comes too late.
    assert await tv.evaluate("[...order]") == [first.id, quick.id, slow.id]
    await expect(tv.locator(".race .time")).to_contain_text(["four", "0.300 s", "0.900 s"])

    room.wait_for("over")
    await expect(tv.get_by_test_id("winners")).to_contain_text("Fastest hand")
    await expect(tv.locator(".evening li")).to_have_count(2)


async def test_a_heat_shows_nothing_of_the_first_tables_race_but_calls_out_its_result(stage):
    room = stage.room(30, format="party").deal()
    fooled, bluffer, first, *_ = room.dealt_with(room.watcher)
    room.to_round(holder=fooled)
    await stage.show(room.watcher)
    await stage.wait(LIST_MS)
    await expect(stage.page.locator(".sitter")).to_have_count(30)
    before = await stage.page.evaluate(PICTURE)

    bluffer.do("feint")
    fooled.do("grab", reaction_ms=0)
    room.wait(2000)
    room.to_race(first)
    await stage.show(room.watcher)  # A new connection's `state` tells of the signal too.
    await stage.wait(LIST_MS)
    assert stage.viewer.state["signalled"] == [first.id]
    assert await stage.page.evaluate(PICTURE) == before

    room.to_result(fooled).wait(LIST_MS)
    await sees(stage.page, f"{bluffer.me['name']} faked it, and it worked!")
    await expect(stage.page.locator(".shout")).to_contain_text("Table 1")


async def test_a_heat_of_many_tables_names_its_leaders_and_moments_and_counts_down(stage):
    tv, room = stage.page, stage.room(60, format="party").deal()
    await stage.show(room.watcher)
    await stage.wait(LISTED_MS)
    tables = room.state["tables"]
    await sees(tv, "Eyes on your phone")
    await sees(tv, f"{tables} tables are still playing")
    await expect(tv.locator(".glance, .front")).to_have_count(0)

    # This table is one of those that the overview does not describe.
    loser, first, *_ = (it for it in room.people if it.state["table_no"] == tables)
    room.to_result(loser, first)
    await stage.wait(LISTED_MS)
    await expect(tv.locator(".front li").first).to_contain_text(first.me["name"])
    await expect(tv.locator(".moments .shout")).to_contain_text([f"Table {tables}"])
    assert await axe_faults(tv) + await layout_faults(tv) + await scrolling_faults(tv) == []

    room.to_standings(tables=[tables])
    await stage.wait(LISTED_MS)
    await sees(tv, f"{tables - 1} tables are still playing")


async def test_a_crowded_lobby_names_those_who_came_last(stage):
    room = stage.room(60, format="party")
    await stage.show(room.watcher)
    room.guest("Latecomer")
    await stage.wait(LISTED_MS)
    await sees(stage.page, "61 players")
    newest = [*(f"Pupil {number}" for number in range(13, 60)), "Latecomer"]
    await expect(stage.page.get_by_test_id("seat")).to_have_text(newest)


async def test_the_hall_is_told_only_what_is_true_of_every_table(stage):
    room = stage.room(14, format="party").to_heat(2)
    await stage.show(room.watcher)
    await stage.wait(LIST_MS)
    await sees(stage.page, "Part 2 starts in")

    room.deal()
    leaver, heir, *_ = (it for it in room.dealt_with(room.watcher) if it is not room.host)
    leaver.do("leave")
    room.host.do("make_host", player=heir.id)
    await stage.wait(LIST_MS)
    assert [it["kind"] for it in room.state["news"]] == ["left", "new_host"]
    await expect(stage.page.locator(".ticker")).to_have_text(
        f"Eyes on your phone{heir.me['name']} is now the host."
    )


async def test_the_tv_says_whom_it_waits_for_after_a_real_race_and_after_a_game(stage):
    for room in (stage.room(race="table").to_result(), stage.room(word="").to_over()):
        await stage.show(room.watcher)
        await sees(stage.page, f"Waiting for {NAMES[0]}")


async def test_the_podium_is_the_last_games_whatever_is_chosen_for_the_next(stage):
    await stage.show(stage.room(word="").to_over().watcher)
    await expect(stage.page.get_by_test_id("winners")).to_be_visible()
    await expect(stage.page.locator(".step")).to_have_count(0)
    for count, heats, next_time in ((4, 2, 1), (14, 1, 3)):
        room = stage.room(count, format="party", heats=heats).to_over()
        room.host.do("configure", heats=next_time)
        await stage.show(room.watcher)
        await stage.wait(LIST_MS)
        block = f"{room.state['leaders'][0]['points']} points"
        await expect(stage.page.locator(".first .block")).to_contain_text(block)


async def test_a_screen_that_is_refused_the_list_asks_again_until_it_has_it(stage):
    asked = [("subscribe", {"screen": True, "page": None})]
    stage.refuse("subscribe", "rate_limited")
    await stage.show(stage.room().watcher)
    assert [await stage.next_sent()] == asked
    stage.refuse("subscribe", None)
    for expected in (asked, []):
        await wait(stage, 3000)
        assert await sent(stage) == expected


async def test_the_tv_takes_no_seat_and_outlasts_a_lock(server, guest, phone, new_page):
    code = await server.new_room()
    host = await phone(server, code, "Ana")
    tv = await guest(server, code, "Tom")
    await tv.goto(f"{server.url}/r/{code}/tv")
    await sees(tv, code)
    await until(lambda: host.state["players"][1]["away"])

    await host.do("lock", locked=True)
    await tv.reload()
    await sees(tv, "nobody new can come in")
    await expect(tv.get_by_test_id("seat")).to_have_text(["Ana", "Tom"])

    stranger = await new_page(size=TV)
    await stranger.goto(tv.url)
    await sees(stranger, "This room is locked")
    await host.do("lock", locked=False)
    await sees(stranger, code)


async def test_the_tv_shows_reactions_and_says_when_it_is_offline(stage):
    room = stage.room()
    await stage.show(room.watcher)
    room.people[1].do("react", reaction="laugh")
    await expect(stage.page.locator(".reactions")).to_contain_text(f"😂{NAMES[1]}")
    await stage.drop()
    await sees(stage.page, "Offline")
