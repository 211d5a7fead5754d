"""Every screen of a phone in a room, each at its fullest."""

from tests.browser.rooms import FOUR, NAMES

RECORD = '{"best": {"ms": 412, "deal": "d1"}}'
# Some things go by themselves after a second or two, and a slow machine must still see them.
HOLD_LONG_TIMERS = """() => {
  const later = setTimeout;
  window.setTimeout = (run, ms, ...rest) => (ms >= 1000 ? 0 : later(run, ms, ...rest));
}"""
# By this time the largest room has sent its lists of people and tables.
LISTED_MS = 1100
WIDEST = "﷽" * 20
TEAMS = [f"{name[:18]} {number}" for number, name in enumerate(NAMES[:8])]


def long_names(count):
    """Whoever comes to the top of a large party has an awkward name too."""
    return [*NAMES, *(f"{NAMES[i % 13][:16]} {i}" for i in range(len(NAMES), count))]


def fool(room, victim, bluffer):
    """In a round that has been dealt, the victim falls for a feint, and then thaws."""
    bluffer.do("feint")
    victim.do("grab", reaction_ms=0)
    room.wait(2000)
    return room


def queue(room, *names):
    """These people ask for a seat, and wait in line if there is none. Returns the last of them."""
    for name in names:
        guest = room.guest()
        guest.do("line_up", name=name)
    return guest


def fall_asleep(room):
    for guest in room.people:
        guest.drop()
    room.wait(room.timing.sleep_after_ms + 1000)
    assert room.state["outside"] == "asleep"
    return room


def put_down(room):
    """At several tables, plays until a guest counts as having put their phone down."""
    guest = room.people[1]
    room.to_round(holder=guest).wait(50_000, until=lambda: guest.state["put_down"])
    assert guest.state["put_down"]
    return guest


def at_match_point(stage, count):
    """Returns a party at one table, as it counts down to its last round."""
    room = stage.room(count, format="party", heats=1, catch_up=True)
    room.to_result().to_result().to_countdown()
    assert room.state["stakes"] == ["double", "match_point"]
    return room


def to_eventful_result(room):
    """Ends the round after `at_match_point` with a head start, a false grab and a streak."""
    fool(room.to_round(), *room.people[:2]).to_result()
    assert all(room.result[moment] for moment in ("head_starts", "fooled", "highlights"))
    return room


async def scenes(stage, n):
    """Puts each screen on the page with `n` players, and yields its name."""
    await stage.page.evaluate(HOLD_LONG_TIMERS)
    for part in (_doors, _waits, _rounds, _endings, _party):
        for name, guest in part(stage, n):
            await stage.show(guest)
            yield name
    for part in (_sheets, _ghost, _alone):
        async for name in part(stage, n):
            yield name


def _doors(stage, n):
    room = stage.room(n)
    yield "join", room.guest()
    if n == 13:
        queue(room, "Wilhelmina Wolfgang", "M" * 20)
    yield "lobby", room.host
    room.host.do("lock", locked=True)
    yield "lobby-guest", room.people[1]
    stranger = room.guest()
    yield "locked", stranger
    room.people[1].drop()
    stranger.do("claim_seat", name=NAMES[1])
    yield "knock", stranger
    room.people[1].connect()
    assert room.to_countdown().host.state["claims"]
    yield "claim", room.host
    room.host.do("kick", player=room.people[2].id)
    yield "removed", room.people[2]
    yield "asleep", fall_asleep(stage.room(3, word="").to_over()).guest()


def _waits(stage, n):
    yield "countdown", stage.room(n, variant="tongue").to_countdown().host
    yield "real-countdown", stage.room(n, race="table").to_countdown().host
    yield "paused", stage.room(n).to_paused().host

    room = stage.room(max(n, 4)).to_countdown()
    # Three must be here, and half of them all, or the wait would have no end.
    for guest in room.people[max(3, n // 2 + 1) :]:
        guest.drop()
    room.wait(room.timing.countdown_ms)
    assert room.state["waiting_for"] and room.state["ends_in_ms"]
    yield "waiting", room.host
    if n > 6:
        for guest in room.people[3 : n // 2 + 1]:
            guest.drop()
        assert room.state["wait"] == "outage"
        yield "outage", room.host

    # Three must be left when one has been put out, or the game would end.
    room = stage.room(max(n, 4)).to_round()
    for guest in room.people[1:]:
        guest.drop()
    room.host.do("put_out", player=room.people[1].id)
    room.wait(room.timing.away_wait_ms + room.timing.countdown_ms)
    assert room.state["wait"] == "players" and room.state["news"][0]["voided"]
    yield "stuck", room.host


def _rounds(stage, n):
    room = stage.room(n)
    yield "spoons", room.to_race(*room.people[1 : n // 2 + 1]).host
    yield "pig", stage.room(n, variant="pig").to_race().host

    room = stage.room(n, variant="tongue").to_round()
    room.database_up = False
    room.host.do("lock", locked=True)
    room.wait(5000, until=lambda: room.state["saving"])
    assert room.state["saving"]
    yield "tongue", room.to_race(*room.people[2:]).host

    room = stage.room(n, race="table")
    yield "real", room.to_round(FOUR).host
    yield "shown", room.to_shown(room.people[1]).host
    yield "named", room.to_result(room.people[2]).host

    room = stage.room(n).to_round()
    yield "latecomer", queue(room, "Wilhelmina Wolfgang", "M" * 20)


def _endings(stage, n):
    room = stage.room(n, word="MARRANOS")
    room.host.do("give_help", player=room.host.id, helped=True)
    yield "result", room.to_result().host
    while not room.result["out"]:
        room.to_result()
    yield "result-out", room.host

    room = stage.room(n, word="")
    fool(room.to_round(), *room.people[:2]).to_over()
    assert len(room.state["awards"]) == 5
    yield "winners", room.host
    room = stage.room(n, word="", ending="first_out")
    yield "winners-many", room.to_over(room.people[1:]).people[1]
    yield "widest-result", stage.room(3, names=[WIDEST, *NAMES[1:]]).to_result().host


def _party(stage, n):
    room = at_match_point(stage, n)
    yield "party-countdown", room.host
    yield "party-round", room.to_round().host
    yield "party-result", to_eventful_result(room).host
    yield "put-down", put_down(stage.room(14, format="party"))
    room = stage.room(n, format="party")
    room.shared_screen()
    yield "build-up", room.to_result().host

    # A full table stands for a party whose places have three digits. Any other stands for the
    # smallest party that needs two tables.
    people = 120 if n == 13 else 14
    room = stage.room(people, names=long_names(people), format="party", heats=2)
    yield "party-lobby", room.host
    last = room.dealt_with(room.to_round().people[-1])[1]
    room.to_result(last).to_round(holder=last)
    yield "party-table", last
    room.to_standings(tables=[last.state["table_no"]])
    assert last.state["wait"] == "tables"
    yield "standings-early", last
    room.to_standings()
    yield "standings", last
    yield "party-winners", room.to_over().host

    room.host.do("configure", heats=1, title="W" * 40)
    yield "titled", room.guest()
    yield "counted", room.to_standings().host
    room.to_over()
    yield "own-card", next(it for it in room.people if it.id == room.state["awards"][0]["player"])

    room.host.do("configure", heats=2, twists=["golden"], teams=TEAMS)
    yield "teams-join", room.guest()
    yield "teams-standings", room.to_standings().host
    yield "twist", room.to_heat(2).host
    yield "teams-result", room.to_result(room.dealt_with(room.to_round().host)[-1]).host
    yield "teams-winners", room.to_over().host


async def _sheets(stage, n):
    page, room = stage.page, stage.room(n)
    await stage.show(room.host)
    await page.locator(".games .link").click()
    await page.locator("dialog[open]").wait_for()
    yield "house-rules"
    await page.keyboard.press("Escape")
    for name, guest in {"own-pig": room.host, "player": room.people[1]}.items():
        await page.locator(f"[data-player={guest.id}] button").click()
        await page.locator("dialog[open]").wait_for()
        yield name
        await page.keyboard.press("Escape")

    room.host.do("kick", player=room.people[2].id)
    queue(room, "Late", "Later").drop()
    room.shared_screen()
    room.people[1].drop()
    await stage.settle()
    await page.locator("header .icon").last.click()
    yield "lobby-menu"
    await page.locator(".see-everyone").dispatch_event("click")
    await stage.settle()
    await stage.wait(LISTED_MS)
    await page.locator(".person").nth(1).dispatch_event("click")
    await stage.settle()
    yield "people"
    await page.keyboard.press("Escape")

    room = stage.room(n).to_round().wait_for("paused")
    await stage.show(room.host)
    await page.locator("header .icon").last.click()
    await page.locator("dialog[open]").wait_for()
    yield "menu"
    await page.locator("dialog .keeping button").click()
    await page.locator("dialog .danger").wait_for()
    yield "delete-room"
    await page.keyboard.press("Escape")
    await page.locator("header .icon").last.click()
    await page.locator("dialog .links button.link").last.click()
    await page.locator("dialog .primary").click()
    await page.locator("dialog [readonly]").wait_for(state="attached")
    yield "private-link"
    await page.keyboard.press("Escape")

    # The page's tap is held up, so that the time in the result is the same in every run.
    await stage.show(room.to_race().host)
    stage.hold_from_page()
    await page.get_by_test_id("grab").click()
    room.to_result(room.host, times={room.host: 1840})
    await stage.release()
    yield "result-why"


async def _ghost(stage, n):
    # Three must be left when the ghost is out, or the game would end.
    room = stage.room(max(n, 4), word="")
    *_, victim, ghost = room.people
    await stage.show(room.to_result(ghost).to_round().people[-1])
    yield "ghost"
    await stage.page.locator(f"[data-pig={room.people[1].id}]").tap()
    await stage.page.locator(".ghost [aria-pressed=true]").wait_for()
    await stage.settle()
    # A pig tilts for a moment as it feints, which makes its box larger than its picture.
    await stage.page.locator(".feint-spoons").wait_for(state="detached")
    yield "ghost-haunting"
    victim.do("grab", reaction_ms=0)
    room.wait(2000)
    assert room.to_result(victim, room.host).result["fooled"][0]["by"] == ghost.id
    await stage.settle()
    yield "ghost-result"


async def _alone(stage, n):
    page = stage.page
    # Three bots must be left when the person is out, or the game would end.
    room = stage.room(1, word="", false_grab="lose")
    room.host.do("fill_bots", level="hard", seats=max(n, 4))
    # The tap in an earlier scene may have set a best time, which would differ from run to run.
    await page.evaluate("record => localStorage.setItem('spoons.record', record)", RECORD)
    room.to_round().host.do("grab", reaction_ms=0)
    await stage.show(room.wait_for("result").wait_for("round").host)
    yield "only-bots"
    room.host.do("skip")
    room.wait_for("over")
    await stage.settle()
    await page.get_by_test_id("record").wait_for()
    yield "record"

    room = stage.room(n)
    await stage.show(room.people[1])
    await page.locator("header .icon").last.click()
    await page.locator(".picture-switch .switch").dispatch_event("click")
    await page.keyboard.press("Escape")
    await stage.show(room.to_round().host)
    yield "picture-cards"
