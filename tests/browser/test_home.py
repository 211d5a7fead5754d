"""The home page, and links that lead nowhere."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    button,
    other_way,
    sees,
    start_game,
)


async def test_a_code_is_found_in_whatever_was_typed_or_pasted(server, new_page):
    code = await server.new_room()
    link = f"{server.url}/r/{code}"
    page = await new_page()
    for typed in (
        f" {code[:2]}-{code[2:4]} {code[4]} ".lower(),
        link,
        f"Join us! <{link.lower()}/?utm_source=chat>.",
        f"https://chat.example/away?to=http%3A%2F%2Fhost%2Fr%2F{code}&h=abc",
    ):
        await page.goto(server.url)
        await page.get_by_test_id("code").fill(typed)
        await page.get_by_test_id("join").tap()
        await expect(page).to_have_url(link)


async def test_a_wrong_code_says_so_and_keeps_what_was_typed(server, new_page):
    page = await new_page()
    await page.goto(server.url)
    await page.get_by_test_id("code").fill("aei-ou")
    await page.get_by_test_id("join").tap()
    await sees(page, "No room has that code")
    await expect(page.get_by_test_id("code")).to_have_value("aei-ou")


async def test_a_dead_link_keeps_its_code_and_offers_a_new_game(server, new_page):
    page = await new_page()
    assert (await page.goto(f"{server.url}/r/AEIOU")).status == 404
    await sees(page, "No such room")
    await expect(page.get_by_test_id("code")).to_have_value("AEIOU")
    assert len(await start_game(page, f"{server.url}/nowhere", "Ana")) == 5


async def test_five_quick_taps_make_one_room_and_one_seat(server, new_page):
    page = await new_page()
    posts = []
    page.on("request", lambda request: request.url.endswith("/api/rooms") and posts.append(request))
    await page.goto(server.url)
    await page.get_by_test_id("name").fill("Ana")
    await page.get_by_test_id("create").evaluate("el => { for (const _ of '12345') el.click() }")
    await expect(page.get_by_test_id("seat")).to_have_count(1)
    assert len(posts) == 1


async def test_a_server_with_a_password_and_a_limit_says_what_stops_a_game(serve, new_page):
    server = await serve(password="oink", rooms_per_minute=2)
    page = await new_page()
    await page.goto(server.url)
    await other_way(page, "Practise with bots")
    await sees(page, "needs the right password")
    await page.get_by_label("Password").fill("oink")
    await page.get_by_test_id("name").fill("Ana")
    await page.get_by_test_id("create").tap()
    await expect(page.get_by_test_id("seat")).to_have_count(1)

    await page.goto(server.url)
    await page.get_by_label("Password").fill("oink")
    async with server.http() as http:
        for _ in range(2):
            await http.post("/api/rooms", json={"password": "oink"})
    await page.get_by_test_id("create").tap()
    await sees(page, "Too many tries")


@pytest.mark.parametrize("typed", [True, False])
async def test_the_tv_shows_the_typed_room_or_a_new_one(server, new_page, typed):
    code = await server.new_room() if typed else ""
    page = await new_page()
    await page.goto(server.url)
    await page.get_by_test_id("code").fill(code)
    await other_way(page, "Show on a TV")
    await expect(page).to_have_url(re.compile(f"/r/{code or '[A-Z]{5}'}/tv$"))


async def test_a_chosen_language_outranks_the_browsers_on_every_page(server, new_page):
    page = await new_page(locale="es-MX")
    await page.goto(server.url)
    await sees(page, "Cucharas")
    await page.get_by_role("link", name="English").tap()
    await sees(page, "Start a game")
    await page.goto(f"{server.url}/r/{await server.new_room()}")
    await page.get_by_placeholder("Your name").fill("Ana")
    await button(page, "Español").tap()
    await expect(page.get_by_placeholder("Tu nombre")).to_have_value("Ana")
    await expect(page.locator("html")).to_have_attribute("lang", "es")


async def test_a_link_has_a_preview_and_stays_out_of_search_engines(server, new_page):
    code = await server.new_room()
    page = await new_page(java_script_enabled=False)
    await page.goto(f"{server.url}/r/{code}")
    assert code in await page.locator("[property='og:title']").get_attribute("content")
    await expect(page.locator("[name=robots]")).to_have_attribute("content", "noindex")
    picture = await page.locator("[property='og:image']").get_attribute("content")
    manifest = await page.locator("[rel=manifest]").get_attribute("href")
    async with server.http() as http:
        app = (await http.get(manifest)).json()
        assert app["name"] == "Spoons"
        for url in (picture, *(icon["src"] for icon in app["icons"])):
            assert (await http.get(url)).headers["content-type"] == "image/png"


async def test_a_code_and_then_a_name_joins_that_room(server, new_page):
    code = await server.new_room()
    page = await new_page()
    await page.goto(server.url)
    await page.get_by_test_id("code").fill(code)
    await page.get_by_test_id("name").fill("Ana")
    await page.keyboard.press("Enter")
    await expect(page.get_by_test_id("seat")).to_contain_text("Ana")
    assert page.url.endswith(code)


async def test_a_tap_before_the_script_has_come_loses_nothing_typed(server, new_page):
    page = await new_page()
    await page.route("**/home.js", lambda route: route.abort())
    await page.goto(server.url)
    await page.get_by_test_id("name").fill("Ana")
    await page.get_by_test_id("create").tap()
    await expect(page.get_by_test_id("name")).to_have_value("Ana")


async def test_the_home_page_lights_only_join_and_keeps_what_was_typed(server, new_page):
    page = await new_page()
    await page.goto(server.url)
    await page.get_by_test_id("name").fill("Ana")
    await page.get_by_test_id("code").fill("BKR")
    colours = "all => all.map((it) => getComputedStyle(it).backgroundColor)"
    assert (await page.locator(".button").evaluate_all(colours)).count("rgb(255, 201, 77)") == 1
    await page.locator("#language").focus()
    for key in ("ArrowDown", "ArrowDown"):
        await page.keyboard.press(key)
    chosen = await page.locator("#language").input_value()
    await page.keyboard.press("Tab")
    await expect(page.locator("html")).to_have_attribute("lang", chosen)
    await expect(page.get_by_test_id("name")).to_have_value("Ana")
    await expect(page.get_by_test_id("code")).to_have_value("BKR")
