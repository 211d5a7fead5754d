"""A guest's first visit brings the join form, and the rest of the page comes while they type."""

from playwright.async_api import expect

from app.web.locales import Locales
from tests.browser.pages import button, cards, sees, type_name
from tests.support.waiting import until

LATER = "**/js/screens/lobby.js"


async def ask_for_a_seat(server, page):
    await page.goto(f"{server.url}/r/{await server.new_room()}")
    await type_name(page, "Ana")


async def test_a_first_visit_is_120_kb_at_most_from_this_server_in_one_wave(
    server, new_page, phone
):
    page = await new_page(locale="es", fresh=True)
    requests = []
    page.on("request", lambda request: requests.append(request))
    # What is loaded later never comes, which shows that asking for a seat needs none of it.
    await page.add_init_script("fetch = () => new Promise(() => {})")
    await ask_for_a_seat(server, page)
    watcher = await phone(server, page.url.rpartition("/")[2])
    await until(lambda: watcher.state["players"])

    sizes = [await request.sizes() for request in requests]
    # Only the first response, which is the page itself, differs from one language to another.
    rest = sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes)
    rest -= sizes[0]["responseBodySize"]
    async with server.http(headers={"accept-encoding": "gzip"}) as http:
        pages = {lang: await http.get(f"{page.url}?lang={lang}") for lang in Locales().names}
    weights = {lang: rest + answer.num_bytes_downloaded for lang, answer in pages.items()}
    assert max(weights.values()) <= 120_000, weights
    assert all(request.url.startswith(server.url) for request in requests)
    declared = await page.evaluate(
        "[...document.querySelectorAll('link, script')].map((el) => el.href ?? el.src)"
    )
    assert {r.url for r in requests if r.url.endswith(".js")} <= set(declared)


async def test_the_rest_comes_in_one_wave_and_nothing_is_fetched_in_a_game(server, new_page):
    page = await new_page(fresh=True)
    requests = []
    page.on("request", lambda request: requests.append(request))
    await ask_for_a_seat(server, page)
    await expect(page.locator(".invite img")).to_have_js_property("complete", True)
    assert all(request.url.startswith(server.url) for request in requests)
    declared = await page.evaluate(
        "[...document.querySelectorAll('link, script')].map((el) => el.href ?? el.src)"
    )
    fetched = {r.url for r in requests if r.resource_type == "fetch"}
    assert {r.url for r in requests if r.url.endswith(".js")} <= {*declared, *fetched}

    assert await page.evaluate(
        "[...document.querySelectorAll('[rel=stylesheet]')].every((link) => link.sheet)"
    )
    requests.clear()
    for control in ("Fill with bots", "Deal"):
        await button(page, control).tap()
    await cards(page)
    # Chromium looks for the tab's icon again, in its own time, after each new history entry.
    assert [r.url for r in requests if not r.url.endswith("/icon.svg")] == []


async def test_a_file_that_fails_to_come_is_asked_for_again(server, new_page):
    page = await new_page()
    await page.route(LATER, lambda route: route.abort())
    async with page.expect_event("requestfailed", lambda request: "lobby.js" in request.url):
        await ask_for_a_seat(server, page)
    await sees(page, "Setting the table")
    await page.evaluate("window.same = true")
    await page.unroute(LATER)
    await expect(page.get_by_test_id("seat")).to_contain_text("Ana")
    assert await page.evaluate("window.same")


async def test_a_failed_import_is_mended_by_a_reload_that_keeps_the_seat(server, new_page):
    page = await new_page()
    failed = []

    async def fail_the_first_import(route):
        if route.request.resource_type == "script" and not failed:
            failed.append(route.request)
            await route.abort()
        else:
            await route.continue_()

    await page.route(LATER, fail_the_first_import)
    await ask_for_a_seat(server, page)
    await expect(page.get_by_test_id("seat")).to_contain_text("Ana")
    assert failed
