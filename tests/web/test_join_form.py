"""A room's page comes with the form that a stranger needs, before any script has run."""

import html
import json
import re

import pytest

from app.web.locales import Locales
from tests.support.waiting import until

SAYS = Locales().texts["en"]


async def page_of(server, code):
    async with server.http() as http:
        return (await http.get(f"/r/{code}")).raise_for_status().text


def drawn(page):
    return html.unescape(re.search(r"<main.*</main>", page, re.DOTALL)[0])


def form_in(page):
    """Says whether there is a field for a name, what the button says, and what scripts are told."""
    button = re.search(r'data-testid="join">(.*?)<', drawn(page))
    boot = json.loads(re.search(r'id="boot">(.*?)</script>', page)[1])
    return 'data-testid="name"' in drawn(page), button and button[1], boot["form"]


def told(takes_a_name=True, is_full=False, is_party=False):
    return {"takes_a_name": takes_a_name, "is_full": is_full, "is_party": is_party}


async def test_an_open_room_asks_for_a_name(server):
    code = await server.new_room(title="<b>Herons")
    page = await page_of(server, code)
    assert form_in(page) == (True, SAYS["home.join"], told())
    assert f'data-room="{code}"' in page
    assert "<b>Herons" in drawn(page) and "<b>Herons" not in page


async def test_a_room_that_gives_out_names_asks_for_none(server):
    page = await page_of(server, await server.new_room(names="given"))
    assert form_in(page) == (False, SAYS["home.join"], told(takes_a_name=False))
    assert SAYS["join.given"] in drawn(page)


async def test_a_room_offers_the_line_only_while_it_is_full(server, party):
    host, guest = await party(server, 2)
    await host.do("fill_bots", seats=13)
    page = await page_of(server, host.code)
    assert form_in(page) == (True, SAYS["join.line"], told(is_full=True))
    assert SAYS["join.full"] in drawn(page)

    await host.do("use_preset", preset="party")
    assert form_in(await page_of(server, host.code))[1:] == (SAYS["home.join"], told(is_party=True))
    await host.do("use_preset", preset="pig")
    await guest.do("leave")
    assert form_in(await page_of(server, host.code))[1:] == (SAYS["home.join"], told())


@pytest.mark.parametrize("why", ["locked", "asleep"])
async def test_a_shut_room_has_no_form_and_looks_like_any_other(serve, party, phone, why):
    server = await serve(sleep_after_s=0.5)

    async def shut(seats, **settings):
        (host,) = await party(server, 1, **settings)
        await host.do("fill_bots", seats=seats)
        if why == "locked":
            await host.do("lock", locked=True)
        else:
            await host.do("start")
            await host.close()
        stranger = await phone(server, host.code)
        await until(lambda: stranger.state["outside"] == why)
        return (await page_of(server, host.code)).replace(host.code, "CODE")

    page = await shut(3)
    assert form_in(page) == (False, None, None)
    assert "<form" not in page and 'data-room=""' in page
    assert await shut(13, title="Herons", names="given") == page
    assert await shut(3, format="party") == page
