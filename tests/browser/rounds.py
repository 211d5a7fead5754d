"""What the tests of a round share: a page whose time stands still, and ways to watch it."""

from pathlib import Path

from tests.browser.rooms import NO_FOUR

STOPPED_CLOCK = Path(__file__).with_name("stopped_clock.js").read_text()
# For this long after a tap or a round, the page shields what has taken its place.
LATE_TAP_MS = 600
# Counts everything that a player could hear or feel.
SENSES = """
  window.felt = 0;
  navigator.vibrate = () => ++felt;
  const start = AudioScheduledSourceNode.prototype.start;
  AudioScheduledSourceNode.prototype.start = function (...args) {
    felt++;
    return start.apply(this, args);
  };
"""
APPEARANCE = """() => ({
  text: document.getElementById("app").innerText,
  boxes: [...document.querySelectorAll("header, .seat, .face, .middle, button, .hint")].map(
    (el) => JSON.stringify(el.getBoundingClientRect())),
  animations: document.getAnimations().length,
  felt,
})"""


async def wait(stage, ms):
    """Lets time pass on a page with `STOPPED_CLOCK`, but not in the room."""
    await stage.page.evaluate("(ms) => clock.pass(ms)", ms)


async def dealt(stage, cards=NO_FOUR, count=4, **settings):
    """Shows the host a new room's first round, and waits until the cards will take a tap."""
    room = stage.room(count, **settings).to_round(cards)
    await stage.show(room.host)
    await wait(stage, 1000)
    return room


async def signal_is_painted(stage):
    """Waits until the page has started to time its player in this deal."""
    await stage.settle()
    started = "(deal) => sessionStorage['spoons.signal']?.split(' ').includes(deal)"
    await stage.page.wait_for_function(started, arg=stage.viewer.state["deal"])


async def appearance_at_rest(page):
    await page.evaluate("document.fonts.ready")
    await page.evaluate("for (const animation of document.getAnimations()) animation.finish()")
    return await page.evaluate(APPEARANCE)


async def sent(stage):
    """Returns all that the page has sent since it was last asked."""
    await stage.settle()
    return [stage.sent.get_nowait() for _ in range(stage.sent.qsize())]


def passing(room, card):
    return "pass", {"deal": room.state["deal"], "card": card}


def seat_of(page, guest):
    return page.locator(f"[data-player={guest.id}]")
