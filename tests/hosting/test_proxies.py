"""Games through the real nginx and Caddy, with the files in deploy/."""

import asyncio
import re

import pytest
import segno

from tests.hosting.games import whole_game
from tests.support.phone import refused
from tests.support.proxies import Caddy, Nginx

ADVICE = "A proxy is not passing WebSocket upgrades"


@pytest.fixture(params=["nginx site", "nginx subpath", "caddy site", "caddy subpath"])
def in_front_of(request, proxy):
    """`await in_front_of(server)` is each proxy in turn, ending TLS on a port other than 443."""
    name, layout = request.param.split()
    return getattr(proxy({"nginx": Nginx, "caddy": Caddy}[name]), layout)


@pytest.fixture
def seat(phone):
    async def table(front, *transports):
        code, options = await front.new_room(word=""), {"path": front.path, "ssl_verify": False}
        return [
            await phone(front, code, f"Guest {number}", transport=transport, **options)
            for number, transport in enumerate(transports)
        ]

    return table


def modules(svg):
    return re.findall(r' d="([^"]+)"', svg)[-1]


async def test_pages_links_and_sockets_work_through_tls(in_front_of, server, seat):
    front = await in_front_of(server)
    phones = await seat(front, "websocket", "polling", None)
    await whole_game(phones)
    assert [each.client.transport() for each in phones] == ["websocket", "polling", "websocket"]

    code, site = phones[0].code, front.url + front.path
    async with front.http() as http:
        link = (await http.get(f"/api/rooms/{code}")).json()["url"]
        assert link == f"{site}/r/{code}"
        qr_code = segno.make_qr(link, error="m", mask=2).svg_inline(border=2, light="#fff8ea")
        assert modules((await http.get(f"{link}/qr.svg")).text) == modules(qr_code)

        pages = [await http.get(url, follow_redirects=True) for url in (site, link, f"{link}/tv")]
        html = "".join(page.raise_for_status().text for page in pages)
        assert "http://" not in html.replace("http://www.w3.org/", "")
        paths = set(re.findall(r'(?:href|src)="(/[^"]*)"', html))
        assert len(paths) > 5
        for path in paths:
            assert (await http.get(front.url + path)).status_code == 200, path

        # What a browser sends to port 443.
        usual = await http.get(f"/api/rooms/{code}", headers={"host": "localhost"})
        assert usual.json()["url"] == f"https://localhost{front.path}/r/{code}"


async def test_the_server_learns_each_phones_address_and_none_can_be_forged(in_front_of, serve):
    front = await in_front_of(await serve(rooms_per_minute=1))
    forged = {
        "x-forwarded-for": "127.0.0.77",
        "x-forwarded-host": "evil",
        "x-forwarded-prefix": "/x",
    }
    async with front.http("127.0.0.2") as ana, front.http("127.0.0.3") as tom:
        made = await ana.post("/api/rooms", headers=forged)
        assert made.json()["url"].startswith(f"{front.url}{front.path}/r/")
        again = await ana.post("/api/rooms", headers={"x-forwarded-for": "127.0.0.78"})
        assert again.status_code == 429
        assert (await tom.post("/api/rooms")).status_code == 201


async def test_without_upgrades_the_game_plays_by_polling_and_the_log_says_what_to_mend(
    proxy, serve, seat
):
    server = await serve()
    front = await proxy(Nginx).site(server, {"proxy_set_header Upgrade $http_upgrade;": ""})
    phones = await seat(front, None, None, None)
    assert {each.client.transport() for each in phones} == {"polling"}

    burst = await asyncio.gather(*(phones[1].call("start") for _ in range(25)))
    assert burst == [refused("not_host")] * 25
    await whole_game(phones)
    assert server.log.count(ADVICE) == 1
    assert "Upgrade and Connection headers" in server.log
