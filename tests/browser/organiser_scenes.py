"""Every state of the organiser's bar, and each of its sheets."""

from tests.browser.rooms import NAMES

# The room spaces out its lists by less than this.
LISTS_MS = 2000


def _rooms_to_run(stage, count):
    """Yields a room for each state of the bar, under a name."""
    yield "empty", stage.room(0, organised=True)

    room = stage.room(4, organised=True).to_countdown()
    for guest in room.people[1::2]:
        guest.drop()
    yield "stuck", room

    yield "named", stage.room(4, organised=True, race="table").to_result()

    room = stage.room(count, organised=True).to_round()
    room.wait_for("paused")
    room.guest().do("claim_seat", name=NAMES[1])
    yield "claim", room

    room = stage.room(4, organised=True)
    room.organiser.do("make_host", player=room.people[0].id)
    yield "handed-over", room

    room = stage.room(count, organised=True)
    for name in ("Pest", "Late", "Later", "Latest of them all"):
        room.guest().do("line_up", name=name)
    room.organiser.do("subscribe")
    room.wait(LISTS_MS)
    listed = room.organiser.all("roster")[-1]
    (pest,) = [it for it in listed["line"] + listed["people"] if it["name"] == "Pest"]
    room.organiser.do("kick", player=pest["id"])
    room.organiser.do("lock", locked=True)
    room.people[1].drop()
    yield "lobby", room


async def scenes(stage, n=13):
    """Puts the bar in each of its states, and opens each of its sheets."""
    for name, room in _rooms_to_run(stage, n):
        await stage.show(room.organiser)
        await stage.wait(LISTS_MS)
        yield name
    for name, place in {"people": 2, "settings": 3, "menu": 5}.items():
        await stage.page.locator(".tool").nth(place).dispatch_event("click")
        if name == "people":
            await stage.page.locator(".person").nth(5).dispatch_event("click")
        await stage.settle()
        yield name
        await stage.page.keyboard.press("Escape")
