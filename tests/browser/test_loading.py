"""A guest's first visit brings the whole game, in a handful of requests."""

from playwright.async_api import expect

from app.web.locales import Locales
from tests.browser.pages import button, cards, type_name


async def test_a_seat_takes_under_12_requests_and_135_kb_and_a_game_takes_none(serve, new_page):
    server = await serve(public_url="https://spoons.example")  # So that the lobby has a QR code.
    page = await new_page(fresh=True)
    requests, sockets = [], []
    # Chromium looks for the tab's icon in its own time, and again after each new history entry.
    page.on("request", lambda it: it.url.endswith("/icon.svg") or requests.append(it))
    page.on("websocket", lambda socket: sockets.append(socket))
    await page.goto(f"{server.url}/r/{await server.new_room()}")
    await type_name(page, "Ana")
    await expect(page.locator(".invite img")).to_have_js_property("complete", True)
    assert all(request.url.startswith(server.url) for request in requests)
    assert len([*requests, *sockets, "the icon"]) < 12

    sizes = [await request.sizes() for request in requests]
    # Only the first response, which is the page itself, differs from one language to another.
    rest = sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes)
    rest -= sizes[0]["responseBodySize"]
    async with server.http(headers={"accept-encoding": "gzip"}) as http:
        pages = {lang: await http.get(f"{page.url}?lang={lang}") for lang in Locales().names}
    weights = {lang: rest + answer.num_bytes_downloaded for lang, answer in pages.items()}
    assert max(weights.values()) < 135_000, weights

    requests.clear()
    for control in ("House rules", "Fill with bots", "Close", "Deal"):
        await button(page, control).tap()
    await cards(page)
    assert [request.url for request in requests] == []
