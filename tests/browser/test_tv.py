"""The shared screen."""

import pytest
from playwright.async_api import expect

from app.game.cards import four_of
from tests.browser.pages import axe_faults, layout_faults, sees
from tests.browser.party_scenes import BEST_MOMENTS, overview, party_room, party_scenes, ranked
from tests.browser.scenes import AWARDS
from tests.browser.stage import NAMES, players, result, state
from tests.support.waiting import until

TV = (1280, 720)
# Piles are left out: the last passes may still be on their way.
PICTURE = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const copy = document.body.cloneNode(true);
  for (const pile of copy.querySelectorAll(".pile")) pile.remove();
  return copy.innerHTML;
}"""
NOTE_SIGNALS = """() => {
  window.order = new Set();
  new MutationObserver(() => {
    for (const seat of document.querySelectorAll("[data-signalled=true]")) {
      order.add(seat.dataset.player);
    }
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


async def scenes(stage, n):
    """Puts each screen on the TV with `n` players, and yields its name."""
    ids = [f"p{i}" for i in range(n)]
    real = {"race": "table"}
    line = NAMES[3:6] if n == 13 else []
    late = [*players(n)[:-1], players(n, status="waiting")[-1]]
    spelled = players(n, letters="MARRANOS")
    rooms = {
        "locked-out": state(0, "lobby", outside="locked"),
        "empty": state(0, "lobby", host=None),
        "lobby": state(n, "lobby", {"variant": "tongue"}, line=line),
        "countdown": state(n, "countdown", players=late, line=line),
        "waiting": state(
            n, "countdown", waiting_for=ids[1:], players=players(n, away=True), ends_in_ms=20_000
        ),
        "stuck": state(n, "countdown", waiting_for=ids[1:3], ends_in_ms=None),
        "paused": state(n, "paused", paused="host", host="p1", locked=True),
        "round": state(n, saving=True),
        "real": state(n, "round", real),
        "shown": state(n, "round", real, shown={"player": "p1", "four": "Q"}),
        "named": state(n, "result", real, deal="d2", result=result(n, reason="named", times={})),
        "winners": state(n, "over", winners=ids[:2], awards=AWARDS),
        "winners-many": state(
            n, "over", winners=ids[1:], awards=AWARDS, players=players(n, wins=2)
        ),
        "replay": state(
            n,
            "result",
            {"word": "MARRANOS"},
            players=spelled,
            result=result(n, out=True, helped=["p0"], **BEST_MOMENTS),
            screen=True,
            ends_in_ms=5000,
        ),
    }
    for name, room in rooms.items():
        await stage.show(room | {"you": None})
        yield name
    await expect(stage.page.locator(".showdown, .verdict")).to_be_visible()
    yield "showdown"
    await expect(stage.page.locator(".verdict")).to_be_visible()
    yield "verdict"
    async for name in party_scenes(stage, {3: 3, 13: 200}.get(n, 30)):
        yield name


async def test_a_race_is_hidden_until_its_verdict_then_replayed(serve, party, new_page):
    server = await serve(result_s=4, lag_allowance_ms=15_000)
    phones = await party(server, 3, variant="pig", word="", pace_s=30)
    tv, heard = await new_page(size=TV), []
    tv.on("websocket", lambda ws: ws.on("framereceived", lambda frame: heard.append(frame)))
    await tv.goto(f"{server.url}/r/{phones[0].code}/tv")
    await expect(tv.get_by_test_id("seat")).to_have_count(3)
    await phones[0].do("start")
    for phone in phones:
        phone.play(grabs=False)
    first = await until(lambda: next((p for p in phones if p.cards and four_of(p.cards)), None))
    for phone in phones:
        await phone.stop_playing()
    slow, quick = (phone for phone in phones if phone is not first)
    await sees(tv, "Eyes on your phone")
    before, deal = await tv.evaluate(PICTURE), first.state["deal"]

    await quick.do("feint", deal=deal)
    await first.do("grab", deal=deal, reaction_ms=0)
    await slow.do("grab", deal=deal, reaction_ms=900)
    await until(lambda: sum('["signal"' in frame for frame in heard) == 2)
    assert await tv.evaluate(PICTURE) == before

    await tv.evaluate(NOTE_SIGNALS)
    await quick.do("grab", deal=deal, reaction_ms=300)
    await sees(tv, "is out!")
    await tv.wait_for_function("() => order.size === 3")  # The loser's signal comes too late.
    assert await tv.evaluate("[...order]") == [first.id, quick.id, slow.id]
    await expect(tv.locator(".race .time")).to_contain_text(["four", "0.300 s", "0.900 s"])
    await expect(tv.get_by_test_id("winners")).to_contain_text("Fastest hand")
    await expect(tv.locator(".evening li")).to_have_count(2)


async def test_a_heat_shows_nothing_of_the_first_tables_race_but_calls_out_its_result(new_stage):
    stage = await new_stage("/tv", size=TV)
    stage.push("roster", **ranked(30, 1))
    stage.push("overview", **overview(30, 2))
    await stage.show(party_room(30, "round"))
    await expect(stage.page.locator(".sitter")).to_have_count(30)
    before = await stage.page.evaluate(PICTURE)

    stage.push("feint", deal="d1", player="p1")
    stage.push("freeze", deal="d1", player="p0", ms=2000)
    stage.push("signal", deal="d1", player="p2")
    await stage.show(party_room(30, "round", signalled=["p2"]))
    assert await stage.page.evaluate(PICTURE) == before

    stage.push("overview", **overview(30, 2, ["result"], fooled=[{"player": "p0", "by": "p6"}]))
    await sees(stage.page, f"{NAMES[0]} fell for {NAMES[6]}")


async def test_the_hall_is_told_only_what_is_true_of_every_table(new_stage):
    stage = await new_stage("/tv", size=TV)
    stage.push("overview", **overview(30, 2, ["countdown"]))
    await stage.show(party_room(30, "countdown", ends_in_ms=60_000))
    await sees(stage.page, "Heat 2 starts in")

    left = {"number": 1, "kind": "left", "player": "p9", "name": "Zoe", "voided": True}
    heir = {"number": 2, "kind": "new_host", "player": "p8", "name": "Yan", "voided": False}
    stage.push("overview", **overview(30, 2, ["countdown", "round"]))
    await stage.show(party_room(30, "countdown", ends_in_ms=60_000, news=[left, heir]))
    await expect(stage.page.locator(".ticker")).to_have_text(
        "Eyes on your phoneYan is now the host."
    )


async def test_the_tv_says_whom_it_waits_for_after_a_real_race_and_after_a_game(new_stage):
    stage = await new_stage("/tv", size=TV)
    named = result(reason="named", times={})
    for room in (state(4, "result", {"race": "table"}, result=named), state(4, "over")):
        await stage.show(room | {"you": None})
        await sees(stage.page, f"Waiting for {NAMES[0]}")


async def test_the_podium_is_the_last_games_whatever_is_chosen_for_the_next(new_stage):
    stage = await new_stage("/tv", size=TV)
    await stage.show(state(4, "over", {"format": "party"}, you=None, winners=["p1"]))
    await expect(stage.page.locator(".step")).to_have_count(0)
    for in_final, block in ((False, "0 points"), (True, "Won the final")):
        await stage.show(state(4, "over", {"heats": 3}, you=None, heat=4, in_final=in_final))
        await expect(stage.page.locator(".first .block")).to_have_text(block)


async def test_a_screen_that_is_refused_the_list_asks_again(new_stage):
    stage = await new_stage("/tv", size=TV)
    stage.refusals["subscribe"] = "rate_limited"
    await stage.show(state(4, "lobby", you=None, may=["subscribe"]))
    for _ in range(2):
        assert await stage.next_sent() == ("subscribe", {"screen": True})


async def test_the_tv_takes_no_seat_and_outlasts_a_lock(server, guest, phone, new_page):
    code = await server.new_room()
    host = await phone(server, code, "Ana")
    tv = await guest(server, code, "Tom")
    await tv.goto(f"{server.url}/r/{code}/tv")
    await expect(tv.get_by_role("img", name="QR code")).to_be_visible()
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


async def test_the_tv_shows_reactions_and_says_when_it_is_offline(new_stage):
    stage = await new_stage("/tv", size=TV)
    await stage.show(state(4, "lobby", you=None))
    stage.push("reaction", player="p1", reaction="laugh")
    await expect(stage.page.locator(".reactions")).to_contain_text(f"😂{NAMES[1]}")
    await stage.drop()
    await sees(stage.page, "Offline")


@pytest.mark.parametrize(
    ("size", "count", "locale"),
    [
        ((1920, 1080), 13, "es"),
        ((844, 390), 3, "en"),
        ((320, 568), 13, "de"),
        ((320, 568), 13, "ar"),
    ],
    ids=str,
)
async def test_nothing_on_the_tv_overlaps_or_needs_scrolling(new_stage, size, count, locale):
    stage = await new_stage("/tv", size=size, locale=locale, reduced_motion="reduce")
    async for name in scenes(stage, count):
        assert await layout_faults(stage.page) == [], name
        height = await stage.page.evaluate("document.documentElement.scrollHeight")
        assert height <= size[1] or size[0] < size[1], name


async def test_axe_finds_nothing_on_the_tv(new_stage):
    stage = await new_stage("/tv", size=TV)
    async for name in scenes(stage, 4):
        assert await axe_faults(stage.page) == [], name
