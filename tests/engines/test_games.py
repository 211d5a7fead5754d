"""Whole games in real WebKit and Firefox, over plain http as on a home network."""

import asyncio

import pytest

from app.game.cards import four_of
from tests.browser import sharing
from tests.browser.pages import BETWEEN_PASSES_S, PATIENT, PHONE, Collector, is_four
from tests.engines.browsers import WebKit
from tests.support.waiting import until

pytestmark = pytest.mark.full

GLANCE = """() => {
  const centre = (el) => {
    const { x, y, width, height } = el.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const cards = [...document.querySelectorAll("[data-testid=card]")];
  return {
    cards: cards.map((el) => [el.dataset.card, centre(el)]),
    signal: !!document.querySelector("[data-signalled=true]"),
  };
}"""
NOTE_SCREENS = """() => {
  window.shown = new Set();
  new MutationObserver(() => {
    for (const el of document.querySelectorAll("[data-testid]")) shown.add(el.dataset.testid);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""

# Real taps are slow to send, so in a party's several rounds the page plays by itself.
PLAY_ALONG = """() => {
  let seed = 1;
  const noise = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  setInterval(() => {
    const cards = [...document.querySelectorAll("[data-testid=card]")];
    const alike = (card) => cards.filter((c) => c.dataset.card[0] === card.dataset.card[0]).length;
    const ranked = cards.map((card) => [alike(card) + noise() * 1.4, card]);
    const worst = ranked.sort(([a], [b]) => a - b)[0]?.[1];
    const grabs = document.querySelector("[data-signalled=true]") || (worst && alike(worst) === 4);
    (grabs ? document.querySelector("[data-testid=grab]") : worst)?.click();
  }, 210);
}"""


def hook(name):
    return f"[data-testid={name}]"


async def follow_link(browser, server, path, size=PHONE):
    await browser.resize(*size)
    await browser.goto(f"http://{browser.plain_host}:{server.port}/r/{path}")
    assert not await browser.evaluate("() => isSecureContext")


async def sit_down(browser, name):
    # The form can move until its font has come, and the room's state, which chooses a pig.
    await until(lambda: browser.count(".pigs [aria-pressed=true]"))
    await browser.evaluate("() => document.fonts.ready.then(() => null)")
    # Engines differ in what becomes of the server's words when the script takes the form over.
    assert not await browser.count(".join h1:empty, .join .button:empty, .join .link:empty")
    await browser.tap(hook("name"))
    await browser.type(hook("name"), name)
    await browser.tap(hook("join"))
    await until(lambda: browser.count(hook("share-link")))


async def play_until_a_signal(browser, others):
    """The browser collects a four. So do the others, and the first of them to have one signals."""
    collector = Collector()
    while True:
        seen = await browser.evaluate(GLANCE)
        spots = dict(seen["cards"])
        if seen["signal"] or is_four(spots):
            return
        if ready := [other for other in others if other.cards and four_of(other.cards)]:
            await ready[0].call("grab", deal=ready[0].state["deal"], reaction_ms=0)
            await until(lambda: browser.count("[data-signalled=true]"))
        elif len(spots) == 4:
            await browser.tap_at(*spots[collector.choose(list(spots))])
            await asyncio.sleep(BETWEEN_PASSES_S)
        await asyncio.sleep(0.05)


async def pass_a_card(browser, neighbour):
    """Returns once the server has told `neighbour` of the pass."""
    await until(lambda: browser.count(hook("card")))
    # A card ignores taps for its first 120 ms.
    await browser.evaluate("() => new Promise((done) => setTimeout(done, 150))")
    await browser.tap(hook("card"))
    await until(lambda: neighbour.table and any(neighbour.table["passes"]))


async def test_a_guest_joins_by_link_and_plays_to_the_winners(serve, phone, engine):
    server = await serve(**PATIENT)
    code = await server.new_room(word="", pace_s=30)
    await follow_link(engine, server, code)
    await sit_down(engine, "Ana")
    tom, mei = [await phone(server, code, name) for name in ("Tom", "Mei")]
    ana = tom.state["host"]
    await until(lambda: engine.count(f"[data-player={mei.id}]"))
    await engine.tap(hook("start"))
    await pass_a_card(engine, tom)

    others = [tom.play(grabs=False), mei.play(grabs=False)]
    await play_until_a_signal(engine, others)
    await engine.tap(hook("grab"))
    await until(lambda: ana in tom.state["signalled"])
    # The others report reactions that are slower than any of the browser's.
    for other in others:
        if other.id not in tom.state["signalled"]:
            await other.do("grab", deal=tom.state["deal"], reaction_ms=15_000)

    await until(lambda: engine.count(hook("winners")))
    assert ana in (await tom.sees("over"))["winners"]
    # Safari stays awake only for a video that is not muted; the others need not disturb any music.
    await until(lambda: engine.evaluate("() => !document.querySelector('video').paused"))
    muted = await engine.evaluate("() => document.querySelector('video').muted")
    assert muted != isinstance(engine, WebKit)


async def test_two_who_share_a_screen_play_to_the_winners(serve, phone, engine):
    server = await serve(**PATIENT)
    code = await server.new_room(word="", pace_s=30)
    await follow_link(engine, server, code, size=(1024, 700))
    await sit_down(engine, "Ana")
    await engine.tap(hook("share-device"))
    await sit_down(engine, "Ben")
    tom = await phone(server, code, "Tom")
    await until(lambda: tom.state["people"] == 3 and engine.count(f"[data-player={tom.id}]"))
    await engine.tap(".row > .button:last-child")  # The panes turn to face each other.
    await engine.tap(hook("start"))
    await until(lambda: engine.count(hook("flat-table")))
    tom.play(reaction_ms=15_000)

    async def tap(*spots):
        for x, y, _ in spots:
            await engine.tap_at(x, y)

    assert await sharing.play_together(lambda: engine.evaluate(sharing.GLANCE), tap) >= 44
    assert await engine.count(".boxed[style*='rotate(90deg)']") == 1
    assert len((await tom.sees("over"))["winners"]) == 2


async def test_the_tv_shows_a_game(serve, party, engine):
    # A shorter result would leave no time for a replay.
    server = await serve(result_s=2.6, **PATIENT)
    phones = await party(server, 3, word="")
    await follow_link(engine, server, f"{phones[0].code}/tv", size=(1280, 720))
    await until(lambda: engine.count(hook("seat")))
    assert await engine.count(hook("seat")) == 3
    await engine.evaluate(NOTE_SCREENS)

    await phones[0].do("start")
    for number, each in enumerate(phones):
        each.play(reaction_ms=100 * number)
    await phones[0].sees("over", within=120)
    await until(lambda: engine.count(hook("winners")))
    assert {"replay", "result", "winners"} <= set(await engine.evaluate("() => [...shown]"))
    await until(lambda: engine.evaluate("() => !document.querySelector('video').paused"))


async def test_a_guest_plays_a_party(serve, party, engine):
    server = await serve(**PATIENT)
    phones = await party(server, 2, format="party", heats=1, pace_s=30)
    await follow_link(engine, server, phones[0].code)
    await sit_down(engine, "Ana")
    await engine.evaluate(NOTE_SCREENS)
    await engine.evaluate(PLAY_ALONG)
    await phones[0].do("start")
    for each in phones:
        each.play(reaction_ms=300)
    await until(lambda: engine.count(hook("winners")), within=180)
    assert {"score", "result"} <= set(await engine.evaluate("() => [...shown]"))


async def test_an_organiser_runs_a_party_of_two_tables(server, phone, engine):
    token, settings = "an-organisers-own-token", {"format": "party", "heats": 1}
    async with server.http() as http:
        made = await http.post("/api/rooms", json={"organiser": token, "settings": settings})
    code = made.json()["code"]
    await engine.goto(f"http://{engine.plain_host}:{server.port}")
    await engine.evaluate("(token) => localStorage.setItem('spoons.token', token)", token)
    await follow_link(engine, server, f"{code}/run", size=(1280, 720))
    phones = [await phone(server, code, f"Guest {number}") for number in range(14)]

    await engine.evaluate(NOTE_SCREENS)
    await engine.tap(hook("start"))
    for number, each in enumerate(phones):
        each.play(reaction_ms=10 * number)
    await until(lambda: engine.count(hook("winners")), within=180)
    assert {"heat", "standings"} <= set(await engine.evaluate("() => [...shown]"))


@pytest.mark.parametrize("engine", [WebKit], indirect=True)
async def test_back_keeps_a_guest_who_waited_long_in_the_game(server, phone, engine):
    code = await server.new_room(pace_s=30)
    tom, _ = [await phone(server, code, name) for name in ("Tom", "Mei")]
    await engine.goto(server.url)
    await follow_link(engine, server, code)
    await sit_down(engine, "Ana")
    # WebKit's Back skips an entry that was pushed more than ten seconds after a touch.
    await asyncio.sleep(12)
    await tom.do("start")
    await pass_a_card(engine, tom)

    await engine.evaluate("() => addEventListener('popstate', () => (window.stayed = true))")
    await engine.back()
    assert await engine.evaluate("() => location.pathname") == f"/r/{code}"
    await until(lambda: engine.evaluate("() => window.stayed"))
    assert await engine.count(hook("grab")) == 1


async def test_an_error_in_the_console_is_heard(server, engine):
    await engine.goto(server.url)
    # In an emptied page, the home page's script throws.
    await engine.evaluate("""() => {
      console.error("oink");
      const src = `${document.querySelector("script[type=module]").src}?again`;
      const script = Object.assign(document.createElement("script"), { src, type: "module" });
      document.body.replaceChildren(script);
    }""")
    errors = []

    async def both_heard():
        errors.extend(await engine.take_errors())
        return "oink" in str(errors) and "TypeError" in str(errors)

    await until(both_heard)
