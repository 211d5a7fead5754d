"""Whole games and rounds, against the real server."""

import asyncio
import random

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    HOME_NETWORK_NAME,
    button,
    cards,
    play_to_the_end,
    sees,
    start_game,
)
from tests.support.waiting import until


@pytest.mark.parametrize("variant", ["Spoons", "Pig", "Tongue"])
async def test_four_phones_play_from_a_link_to_the_winners(server, new_page, variant):
    host, *guests = pages = [await new_page(is_mobile=True) for _ in range(4)]
    errors = []
    for page in pages:
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    await start_game(host, server.url, "Ana")
    link = await host.get_by_test_id("share-link").input_value()
    for page, name in zip(guests, ["Abuela", "Tom", "Mei"], strict=True):
        await page.goto(link)
        await page.get_by_test_id("name").fill(name)
        await page.get_by_test_id("join").tap()
    await expect(host.get_by_test_id("seat")).to_have_count(4)
    await host.get_by_text("House rules").tap()
    for control in (variant, "One life", "30 s", "Deal"):
        await button(host, control).tap()

    hand = await cards(guests[0])
    await guests[0].reload()
    # If the reload is slow, rule 15 passes the newest card meanwhile.
    for card in hand[:3]:
        await expect(guests[0].locator(f"[data-card='{card}']")).to_be_visible()
    await asyncio.gather(*map(play_to_the_end, pages))

    cheers = {await page.locator(".podium h2").inner_text() for page in pages}
    assert len(cheers) == 1
    await expect(host.locator(".evening li")).to_have_count(2)
    await expect(host.get_by_text("Fastest hand")).to_be_visible()
    await button(host, "Play again").tap()
    assert all([len(await cards(page)) == 4 for page in pages])
    assert errors == []


async def test_practice_is_one_tap_from_the_home_page_even_under_a_path(server, new_page, phone):
    page = await new_page(extra_http_headers={"x-forwarded-prefix": "/games/spoons"})
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    page.on("websocket", lambda socket: urls.append(socket.url))
    await page.goto(f"{server.url}/games/spoons/")
    await button(page, "Practise with bots").tap()
    await cards(page)
    watcher = await phone(server, page.url.rpartition("/")[2])
    assert [player["level"] for player in watcher.state["players"]] == [None, *["easy"] * 4]
    assert all(f":{server.port}/games/spoons/" in url for url in urls)


async def test_phones_come_back_by_themselves_after_a_kill(serve, guest):
    server = await serve(result_s=1.5)
    code = await server.new_room(false_grab="lose", pace_s=30)
    pages = [await guest(server, code, name) for name in ("Ana", "Tom", "Mei")]
    await button(pages[0], "Deal").tap()
    await pages[1].get_by_test_id("grab").tap()
    await sees(pages[0], "Round 2")

    server.kill()
    await sees(pages[1], "Offline")
    await server.start()
    for page in pages:
        await expect(page.get_by_text("Offline")).to_have_count(0)
        await cards(page)
    await expect(pages[1].locator(".seat.you b")).to_have_text("P")


async def test_a_phone_that_changes_network_dials_again_to_the_same_seat(server, guest, phone):
    code = await server.new_room(pace_s=30)
    page = await guest(server, code, "Ana")
    others = [await phone(server, code, name) for name in ("Tom", "Mei")]
    await button(page, "Deal").tap()
    await cards(page)
    seat = await page.locator(".seat.you").get_attribute("data-player")
    async with page.expect_websocket():
        await page.evaluate("dispatchEvent(new Event('online'))")
    await expect(page.get_by_text("Offline")).to_have_count(0)
    await expect(page.locator(".seat.you")).to_have_attribute("data-player", seat)
    await until(lambda: not others[0].state["players"][0]["away"])


async def test_a_game_plays_without_storage_or_https_or_websockets(server, new_page, phone):
    page = await new_page(
        script="""for (const name of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(window, name, { get() { throw new Error("denied"); } });
        }"""
    )
    await page.route_web_socket("**/socket.io/**", lambda socket: socket.close())
    code = await start_game(page, f"http://{HOME_NETWORK_NAME}:{server.port}", "Ana")
    assert await page.evaluate("!isSecureContext && !navigator.clipboard")
    await sees(page, "works only on this Wi-Fi")
    await button(page, "Copy link").tap()
    assert await page.evaluate("getSelection().toString()") == page.url

    for name in ("Tom", "Mei"):
        (await phone(server, code, name)).play()
    await button(page, "One life").tap()
    await page.reload()
    await button(page, "Deal").tap()
    await play_to_the_end(page)
    await expect(page.locator(".champions .face")).to_have_count(2)


async def test_a_websocket_that_hangs_gives_way_to_polling(server, new_page):
    page = await new_page()
    await page.route_web_socket("**/socket.io/**", lambda socket: None)
    await start_game(page, server.url, "Ana")
    await expect(page.get_by_test_id("seat")).to_have_count(1)


async def test_a_real_table_shows_a_four_and_names_the_loser(server, guest, phone):
    code = await server.new_room(race="table")
    page = await guest(server, code, "Ana")
    others = [(await phone(server, code, name)).play(grabs=False) for name in ("Tom", "Mei")]
    await expect(page.get_by_test_id("add-bot")).to_have_count(0)
    await button(page, "Deal").tap()
    await cards(page)
    await expect(page.get_by_test_id("grab")).to_have_count(0)

    async def somebody_shows():
        await page.keyboard.press(random.choice("1234"))
        for other in others:
            if other.cards and len({card and card[0] for card in other.cards}) == 1:
                await other.call("show_four", deal=other.state["deal"])
        await asyncio.sleep(0.07)
        return others[0].state["shown"]

    shown = await until(somebody_shows)
    (other,) = [p["name"] for p in others[0].state["players"][1:] if p["id"] != shown["player"]]
    await button(page, other).tap()
    await sees(page, f"{other} takes a letter")
    await button(page, "Someone else lost").tap()
    await button(page, "Ana").tap()
    await sees(page, "You take a letter")
    await button(page, "Next deal").tap()
    await sees(page, "Round 2")
    assert sorted(others[0].letters.values()) == ["", "", "P"]


async def test_the_host_can_skip_a_game_that_only_bots_are_left_in(server, guest):
    page = await guest(server, await server.new_room(word="", false_grab="lose"), "Ana")
    await button(page, "Fill with bots").tap()
    await button(page, "Deal").tap()
    await page.get_by_test_id("grab").tap()
    await button(page, "Skip to the end").tap()
    await expect(page.get_by_test_id("winners")).to_be_visible()
    await button(page, "Players and settings").tap()
    await expect(page.get_by_role("img", name="Wins: 1")).to_have_count(2)


async def test_the_host_pauses_and_stops_waiting_for_someone_away(server, guest, phone):
    code = await server.new_room(pace_s=30)
    page = await guest(server, code, "Ana")
    tom, *_ = [await phone(server, code, name) for name in ("Tom", "Mei", "Raj")]
    await button(page, "Deal").tap()
    await cards(page)
    await button(page, "Pause").tap()
    await sees(page, "Ana paused the game")
    await tom.disconnect()
    await expect(page.get_by_role("img", name="Away")).to_be_visible()
    await button(page, "Resume").tap()
    await sees(page, "Waiting for Tom to come back")
    await button(page, "Deal without them").tap()
    await cards(page)
    await expect(page.get_by_test_id("seat")).to_have_count(3)
