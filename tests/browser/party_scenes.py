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

    room = stage.room(5, names=names)
    fool(room.to_round(), *room.people[:2]).to_result()
    room.wait(room.timing.result_ms - 2000)
    await stage.show(room.watcher)
    await expect(stage.page.locator(".verdict")).to_be_visible()
    yield "widest-verdict"

    # The TV draws up to six tables, of five to eight people, and they are smallest when it has six.
    for count in (17, 42, 48):
        room = stage.room(count, names=[*names, *long_names(count)], format="party").to_round()
        await arrive_late(stage, room)
        await expect(stage.page.locator(".sitter")).to_have_count(count)
        yield f"small-tables-{count}"
        room.to_result()
        await stage.wait(LISTED_MS)
        await expect(stage.page.locator(".sitter.happy")).to_have_count(1)
        yield f"small-tables-result-{count}"

    for name in long_names(75)[count:]:
        room.guest(name)
    await stage.wait(LISTED_MS)
    await expect(stage.page.locator(".sitter")).to_have_count(75)
    yield "packed-tables"


async def arrive_late(stage, room):
    """A screen that did not see the game end shows all of the podium at once."""
    await stage.show(stage.room().watcher)
    await stage.show(room.watcher)
    await stage.wait(LISTED_MS)
