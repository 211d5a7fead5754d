"""Every screen of the TV."""

from playwright.async_api import expect

from tests.browser.party_scenes import party_scenes
from tests.browser.rooms import NAMES
from tests.browser.rounds import STOPPED_CLOCK, wait
from tests.browser.scenes import HOLD_LONG_TIMERS, fool


def _viewers(stage, n):
    """Plays rooms of `n` up to each screen, and yields its name and who is to be shown it."""
    locked = stage.room(n)
    locked.host.do("lock", locked=True)
    yield "locked-out", locked.guest()
    yield "empty", stage.room(0).watcher

    room = stage.room(n, variant="tongue")
    for number in range(3 if n == 13 else 0):
        room.guest().do("line_up", name=f"{NAMES[3 + number][:18]} {number}")
    yield "lobby", room.watcher
    room.to_countdown()
    if n < 13:
        room.guest("Late")
    yield "countdown", room.watcher
    for guest in room.people[3:]:
        guest.drop()
    yield "waiting", room.watcher
    for guest in room.people[1:3]:
        guest.drop()
    yield "stuck", room.watcher

    room = stage.room(n, names=[NAMES[1], NAMES[0], *NAMES[2:]])
    room.host.do("lock", locked=True)
    yield "paused", room.to_paused().watcher
    room.to_result().to_round()
    room.database_up = False
    room.host.do("lock", locked=False)
    room.wait(1000)
    yield "round", room.watcher

    real = stage.room(n, race="table")
    yield "real", real.to_round().watcher
    yield "shown", real.to_shown(real.people[1]).watcher
    yield "named", real.to_result().watcher

    room = stage.room(n, word="")
    yield "winners", _with_a_bluff(room).to_over().watcher
    room.host.do("configure", ending="first_out")
    yield "winners-many", _with_a_bluff(room.to_over()).to_over().watcher


async def scenes(stage, n):
    """Puts each screen on the TV with `n` players, and yields its name."""
    await stage.page.evaluate(HOLD_LONG_TIMERS)
    for name, viewer in _viewers(stage, n):
        await stage.show(viewer)
        yield name
    async for name in party_scenes(stage, {3: 3, 13: 60}.get(n, 30)):
        yield name

    # The replay comes last, because the page's clock has to stop for each part of it to be seen.
    room = stage.room(n, word="MARRANOS")
    room.host.do("give_help", player=room.host.id, helped=True)
    for _ in range(7):
        room.to_result()
    await stage.show(_with_a_bluff(room).watcher)
    await stage.page.evaluate(STOPPED_CLOCK)
    room.to_result()
    await stage.settle()
    for name, ms, shown in (
        ("replay", 1000, ".stopwatch"),
        ("showdown", 500, ".showdown"),
        ("verdict", 1000, ".verdict"),
    ):
        await wait(stage, ms)
        await expect(stage.page.locator(shown)).to_be_visible()
        yield name


def _with_a_bluff(room):
    return fool(room.to_round(), *room.people[:2])
