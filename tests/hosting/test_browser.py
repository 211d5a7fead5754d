"""A real page behind a real proxy."""

import pytest

from tests.browser.conftest import browser, contexts, new_page  # noqa: F401
from tests.browser.pages import cards, start_game
from tests.support.proxies import Caddy, Nginx


@pytest.fixture
async def page(new_page):  # noqa: F811
    return await new_page(ignore_https_errors=True)


async def deal_with_bots(page, site):
    code = await start_game(page, f"{site}/", "Ana")
    assert await page.get_by_test_id("share-link").input_value() == f"{site}/r/{code}"
    for button in ("add-bot", "add-bot", "start"):
        await page.get_by_test_id(button).tap()
    return await cards(page)


async def test_a_page_under_a_path_asks_for_nothing_outside_it_or_without_tls(proxy, server, page):
    front = await proxy(Caddy).subpath(server)
    asked, faults = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url))
    page.on("response", lambda response: response.status >= 400 and faults.append(response.url))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))

    await deal_with_bots(page, front.url + front.path)
    inside = f"://localhost:{front.port}{front.path}/"
    assert {url.partition(inside)[0] for url in asked} == {"https", "wss"}
    assert faults == []


async def test_a_page_falls_back_to_polling_where_upgrades_are_not_passed(proxy, server, page):
    front = await proxy(Nginx).site(server, {"proxy_set_header Upgrade $http_upgrade;": ""})
    async with page.expect_request(lambda request: "transport=polling" in request.url):
        assert len(await deal_with_bots(page, front.url)) == 4


async def test_every_request_carries_the_cookie_that_a_login_proxy_wants(proxy, server, page):
    guard = 'if ($cookie_login != "yes") { return 401; } access_log requests.log;'
    # Without upgrades the page tries a WebSocket and then polls, so both are put to the proxy.
    front = await proxy(Nginx).site(server, {"proxy_set_header Upgrade $http_upgrade;": guard})
    await page.context.add_cookies([{"name": "login", "value": "yes", "url": front.url}])
    await deal_with_bots(page, front.url)
    devtools = await page.context.new_cdp_session(page)
    manifest = await devtools.send("Page.getAppManifest")  # A browser asks only when it wants it.

    requests = (front.folder / "requests.log").read_text()
    for kind in (".js", ".woff2", "/api/rooms", "transport=polling", "manifest.webmanifest"):
        assert kind in requests
    assert [line for line in requests.splitlines() if '" 401 ' in line] == []
    assert "start_url" in manifest["data"]
