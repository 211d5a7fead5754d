"""Every screen of a room, each at its fullest."""

from collections.abc import AsyncIterator

from tests.browser.party import party, scored, top
from tests.browser.stage import FOUR, NAMES, NO_FOUR, Json, Stage, players, result, roster, state

AWARDS = [
    {"award": "fastest_hand", "player": "p1", "value": 312},
    {"award": "sneakiest_four", "player": "p2", "value": 2140},
    {"award": "narrowest_escape", "player": "p0", "value": 15},
    {"award": "most_fooled", "player": "p1", "value": 3},
    {"award": "best_bluff", "player": "p2", "value": 2},
]
NEWS = {"number": 1, "kind": "put_out", "player": "p9", "name": NAMES[5], "voided": True}
CLAIM = {"id": "c", "player": "p1", "name": NAMES[1], "away": False}
RECORD = '{"best": {"ms": 412, "deal": "d1"}}'


def crowd(n: int) -> int:
    """A full table stands for the largest party, and any other for a party of its own size."""
    return 200 if n == 13 else n


def party_rooms(n: int) -> dict[str, Json]:
    people = crowd(n)
    eventful = scored(
        n,
        head_starts={"p1": 1200},
        fooled=[{"player": "p0", "by": "p1"}],
        highlights=[{"highlight": "streak", "player": "p2", "value": 3}],
    )
    last = {"heat": 4, "round": 12, "stakes": ["double", "match_point"]}
    return {
        "party-lobby": party(n, "lobby", people),
        "party-countdown": party(n, "countdown", people, **last),
        "party-round": party(n, "round", people, deal="d5", **last),
        "party-result": party(n, "result", people, result=eventful),
        "build-up": party(n, "result", n, deal="d6", screen=True, ends_in_ms=60_000),
        "standings-early": party(n, "standings", people, wait="tables", tables_playing=7),
        "party-winners": party(n, "over", people, winners=["p1", "p2"], awards=AWARDS),
    }


async def scenes(stage: Stage, n: int) -> AsyncIterator[str]:
    """Puts each screen on the page with `n` players, and yields its name."""
    page = stage.page
    ids = [f"p{i}" for i in range(n)]
    real = {"race": "table"}
    bots = [players(1, status="out")[0], *players(n, bot=True, level="hard")[1:]]
    rooms = {
        "join": state(n, "lobby", you=None),
        "locked": state(0, "lobby", you=None, outside="locked"),
        "removed": state(0, "lobby", you=None, outside="removed"),
        "lobby": state(n, "lobby", line=NAMES[:2] if n == 13 else []),
        "lobby-guest": state(n, "lobby", you="p1", locked=True),
        "claim": state(n, "countdown", claims=[CLAIM]),
        "countdown": state(n, "countdown", {"variant": "tongue"}),
        "real-countdown": state(n, "countdown", real),
        "waiting": state(
            n, "countdown", waiting_for=ids[1:], players=players(n, away=True), ends_in_ms=20_000
        ),
        "stuck": state(n, "countdown", waiting_for=ids[1:3], ends_in_ms=None, news=[NEWS]),
        "paused": state(n, "paused", paused="host"),
        "spoons": state(n, signalled=ids[1 : n // 2 + 1]),
        "pig": state(n, "round", {"variant": "pig"}, deal="d2", signalled=ids[1:2]),
        "tongue": state(
            n, "round", {"variant": "tongue"}, deal="d3", signalled=ids[2:], saving=True
        ),
        "real": state(n, "round", real, deal="d4"),
        "shown": state(n, "round", real, shown={"player": "p1", "four": "Q"}),
        "named": state(n, "result", real, result=result(n, reason="named", times={})),
        "in-line": state(n, you=None, place=2),
        "only-bots": state(n, players=bots, dealt=ids[1:]),
        "result": state(n, "result", result=result(n, helped=["p0"])),
        "result-out": state(
            n,
            "result",
            {"word": "MARRANOS"},
            players=players(n, letters="MARRANOS"),
            result=result(n, out=True),
        ),
        "winners": state(n, "over", winners=ids[:2], awards=AWARDS),
        "winners-many": state(n, "over", you="p1", winners=ids[1:]),
    } | party_rooms(n)
    for name, room in rooms.items():
        await stage.show(room, FOUR if name == "real" else NO_FOUR)
        yield name

    await stage.show(party(n, "standings", crowd(n), ends_in_ms=5000))
    await stage.emit("standings", heat=2, top=top(crowd(n)), you=None)
    yield "standings"

    await stage.show(rooms["locked"] | {"claim": "waiting"})
    await page.locator("button.button").click()
    yield "knock"

    await stage.show(state(n, signalled=["p2"]))
    await page.get_by_test_id("grab").click()
    lost = result(n, loser="p0", times=result(n)["times"] | {"p0": 1840})
    await stage.show(state(n, "result", players=players(n, letters="PI"), result=lost))
    yield "result-why"

    await stage.show(state(n, "lobby"))
    await page.locator("summary").click()
    await page.locator("summary").evaluate("el => el.scrollIntoView()")
    yield "house-rules"
    for name, opener in {
        "own-pig": "[data-player=p0] button",
        "player": "[data-player=p1] button",
    }.items():
        await page.locator(opener).click()
        yield name
        await page.keyboard.press("Escape")
    await page.locator(".see-everyone").dispatch_event("click")
    await stage.emit("roster", **roster(n))
    await page.locator(".person").nth(1).dispatch_event("click")
    yield "people"
    await page.keyboard.press("Escape")
    await stage.show(state(n, "paused", paused="idle"))
    await page.locator("header .icon").last.click()
    yield "menu"
    await page.keyboard.press("Escape")

    # The tap in an earlier scene may have set a best time, which would differ from run to run.
    await page.evaluate("record => localStorage.setItem('spoons.record', record)", RECORD)
    alone = [players(1)[0], *bots[1:]]
    await stage.show(state(n, players=alone, deal="d7"))
    await stage.show(state(n, "over", players=alone, winners=ids[:2], awards=AWARDS))
    yield "record"
    await stage.show(state(n, "lobby", you="p1"))
    await page.locator(".picture-switch .switch").dispatch_event("click")
    await stage.show(state(n, deal="d8"))
    yield "picture-cards"
