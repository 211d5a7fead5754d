"""Whole games and rounds, against the real server."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    HOME_NETWORK_NAME,
    PATIENT,
    button,
    cards,
    other_way,
    play_to_the_end,
    seat,
    sees,
    start_game,
    type_name,
)
from tests.support.waiting import until


@pytest.mark.parametrize(
    ("variant", "in_browsers"),
    [
        ("Spoons", 2),
        pytest.param("Pig", 4, marks=pytest.mark.full),
        pytest.param("Tongue", 2, marks=pytest.mark.full),
    ],
)
async def test_four_phones_play_from_a_link_to_the_winners(
    serve, new_page, phone, variant, in_browsers
):
    """Those of the four that are not in browsers are scripted clients."""
    server = await serve(**PATIENT)
    host = await new_page(is_mobile=True, motion=True)
    guests = [await new_page(is_mobile=True) for _ in range(in_browsers - 1)]
    pages = [host, *guests]
    errors = []
    for page in pages:
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    code = await start_game(host, server.url, "Ana")
    link = await host.get_by_test_id("share-link").input_value()
    names = ["Abuela", "Tom", "Mei"]
    for page in guests:
        name = names.pop()
        await page.goto(link)
        await type_name(page, name)
        await expect(seat(host, name)).to_be_visible()
    clients = [await phone(server, code, name) for name in names]
    await expect(host.get_by_test_id("seat")).to_have_count(4)
    for control in ("House rules", variant, "No word", "30 s", "Close", "Deal"):
        await button(host, control).tap()

    hand = await cards(guests[0])
    await guests[0].reload()
    # If the reload is slow, the newest card is passed for them meanwhile.
    for card in hand[:3]:
        await expect(guests[0].locator(f"[data-card='{card}']")).to_be_visible()
    for client in clients:
        client.play(reaction_ms=300)
    await asyncio.gather(*map(play_to_the_end, pages))
    for client in clients:
        await client.stop_playing()

    cheers = {await page.locator(".podium h2").inner_text() for page in pages}
    assert len(cheers) == 1
    await expect(host.locator(".evening li")).to_have_count(2)
    await expect(host.get_by_role("heading", name="Fastest hand")).to_be_visible()
    await button(host, "Play again").tap()
    assert all([len(await cards(page)) == 4 for page in pages])
    assert errors == []


async def test_practice_is_one_tap_from_the_home_page_even_under_a_path(server, new_page, phone):
    page = await new_page(extra_http_headers={"x-forwarded-prefix": "/games/spoons"})
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    page.on("websocket", lambda socket: urls.append(socket.url))
    await page.goto(f"{server.url}/games/spoons/")
    await other_way(page, "Practise with bots")
    await cards(page)
    watcher = await phone(server, page.url.rpartition("/")[2])
    assert [player["level"] for player in watcher.state["players"]] == [None, *["easy"] * 4]
    assert all(f":{server.port}/games/spoons/" in url for url in urls)


async def test_a_phone_comes_back_by_itself_from_a_new_network_and_a_kill(serve, guest, phone):
    server = await serve()
    code = await server.new_room(false_grab="lose", pace_s=30)
    page = await guest(server, code, "Ana")
    others = [await phone(server, code, name) for name in ("Tom", "Mei")]
    await button(page, "Deal").tap()
    await cards(page)
    async with page.expect_websocket() as dialled:
        await page.evaluate("dispatchEvent(new Event('online'))")
    assert not (await dialled.value).is_closed()
    await expect(page.get_by_text("Offline")).to_have_count(0)
    await until(lambda: not others[0].state["players"][0]["away"])
    await page.get_by_test_id("grab").tap()
    await sees(page, "Round 2")

    server.kill()
    await sees(page, "Offline")
    await server.start()
    for other in others:
        await other.connect()
    await expect(page.get_by_text("Offline")).to_have_count(0)
    await cards(page)
    await expect(page.locator(".seat.you b")).to_have_text("P")


@pytest.mark.full
async def test_a_game_plays_without_storage_or_https_or_websockets(server, new_page, phone):
    page = await new_page(
        script="""for (const name of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(window, name, { get() { throw new Error("denied"); } });
        }"""
    )
    await page.route_web_socket("**/socket.io/**", lambda socket: socket.close())
    code = await start_game(page, f"http://{HOME_NETWORK_NAME}:{server.port}", "Ana")
    assert await page.evaluate("!isSecureContext && !navigator.clipboard")
    await sees(page, "Works only on this Wi-Fi")
    await button(page, "Copy link").tap()
    await sees(page, "Link copied")
    await button(page, "House rules").tap()
    await page.get_by_label("Your own word").press("ControlOrMeta+v")
    await expect(page.get_by_label("Your own word")).to_have_value(page.url)

    for name in ("Tom", "Mei"):
        (await phone(server, code, name)).play()
    await button(page, "No word").tap()
    await expect(button(page, "No word")).to_have_attribute("aria-pressed", "true")
    await page.reload()
    await button(page, "Deal").tap()
    await play_to_the_end(page)
    await expect(page.locator(".champions .face")).to_have_count(2)


async def test_a_websocket_that_hangs_gives_way_to_polling(server, new_page):
    page = await new_page(fresh=True)
    hanging = []
    await page.clock.install()
    await page.route_web_socket("**/socket.io/**", lambda socket: hanging.append(socket))
    await page.goto(f"{server.url}/r/{await server.new_room()}")
    await until(lambda: hanging)
    await page.clock.fast_forward(5000)
    await type_name(page, "Ana")
    await expect(page.get_by_test_id("seat")).to_have_count(1)
