"""Every screen of a party on the shared screen, at any size."""

from playwright.async_api import expect

from tests.browser.scenes import (
    LISTED_MS,
    TEAMS,
    WIDEST,
    at_match_point,
    fool,
    long_names,
    to_eventful_result,
)


async def party_scenes(stage, count):
    """Puts each of a party's screens on the TV with `count` people, and yields its name."""
    small = at_match_point(stage, min(count, 13))
    await stage.show(small.watcher)
    yield "party-decider"
    to_eventful_result(small)
    # The page arrives late in the result, when there is no time left for a replay.
    small.wait(small.timing.result_ms - 2000)
    room = stage.room(count, names=long_names(count), format="party", heats=2)
    await stage.show(room.watcher)
    await stage.wait(LISTED_MS)
    yield "party-lobby"
    await stage.show(small.watcher)
    yield "party-result"

    await stage.show(room.to_round().watcher)
    if count > 13:
        # One table has finished, one has a result, and any others are in a round.
        room.to_standings(tables=[1])
        second = [guest for guest in room.people if guest.state["table_no"] == 2]
        fool(room.to_round(holder=second[0]), *second[:2]).to_result(second[1])
    await stage.wait(LISTED_MS)
    yield "party-heat"
    room.host.do("pause")
    room.wait(room.timing.result_ms)
    await stage.settle()
    yield "party-paused"

    # Those at the other tables have touched nothing for a long time.
    for guest in room.people:
        guest.do("here")
    room.host.do("resume")
    room.to_standings()
    await stage.wait(LISTED_MS)
    best = stage.viewer.state["leaders"][0]
    await expect(stage.page.locator(".ranking li b").first).to_have_text(str(best["points"]))
    yield "party-standings"
    await arrive_late(stage, room.to_over())
    yield "party-winners"

    room.host.do("configure", heats=2, title="W" * 40)
    room.to_countdown().to_heat(2).to_round()
    await stage.wait(LISTED_MS)
    yield "top-table"
    room.to_result(room.dealt_with(room.watcher)[1])
    room.host.do("finish")
    await arrive_late(stage, room)
    yield "finished-early"

    room.host.do("configure", twists=["golden"], teams=TEAMS)
    room.to_standings()
    await stage.wait(LISTED_MS)
    yield "teams-standings"
    room.to_heat(2)
    await stage.wait(LISTED_MS)
    yield "twist"
    room.to_round()
    await stage.wait(LISTED_MS)
    yield "teams-heat"
    await arrive_late(stage, room.to_over())
    yield "teams-winners"


async def name_scenes(stage):
    """Puts the names that the game gives, and then the widest that can be typed, on the TV."""
    for count in (12, 30):
        room = stage.room(0, format="party", heats=2, organised=True)
        room.organiser.do("configure", names="given")
        room.people = [room.guest(f"Pupil {number}") for number in range(count)]
        await arrive_late(stage, room)
        yield f"given-lobby-{count}"
        room.to_round().to_result().to_round()
        await stage.wait(LISTED_MS)
        yield f"given-tables-{count}"

    names = [WIDEST[:-1] + letter for letter in "ABCDE"]
    room = stage.room(5, names=names, format="party", heats=1)
    await arrive_late(stage, room)
    yield "widest-lobby"
    fool(room.to_round(), *room.people[:2]).to_result()
    room.host.do("kick", player=room.people[4].id)
    room.wait(room.timing.result_ms - 2000)
    await stage.show(stage.room().watcher)
    await stage.show(room.watcher)
    yield "callout-and-news"
    await arrive_late(stage, room.to_over())
    yield "widest-winners"


async def arrive_late(stage, room):
    """A screen that did not see the game end shows all of the podium at once."""
    await stage.show(stage.room().watcher)
    await stage.show(room.watcher)
    await stage.wait(LISTED_MS)
