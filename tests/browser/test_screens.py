"""What every screen must be: uncrowded and accessible.

The usual run sees each screen once, where it has least room. The full run sees every case.
"""

from itertools import count as counting

import pytest
from playwright.async_api import expect

from tests.browser.pages import SIZES, axe_faults, layout_faults
from tests.browser.scenes import scenes

SMALLEST, *LARGER = SIZES
AXE_SAMPLE = {"join", "lobby", "spoons", "result", "winners", "standings", "people", "/"}
OTHER_PAGES = ("/", "/nowhere", "/how-to-play", "/how-to-play?format=party")


async def every_screen(server, stage, count):
    async for name in scenes(stage, count):
        yield name
    for path in OTHER_PAGES:
        await stage.page.goto(server.url + path)
        yield path


async def faults_at(stage, sizes):
    """Checks the layout at each size, and leaves the page at the last."""
    faults = []
    for width, height in sizes:
        await stage.resize(width, height)
        faults += [f"{width}x{height} {fault}" for fault in await layout_faults(stage.page)]
    return faults


def only_faulty(found):
    return {name: faults for name, faults in found.items() if faults}


async def test_every_screen_fits_at_its_fullest(server, new_stage):
    """Every fourth screen is also seen at one of the larger sizes, which take turns."""
    stage = await new_stage(size=SMALLEST, locale="es")
    found, turns = {}, counting()
    async for name in every_screen(server, stage, 13):
        turn = next(turns)
        extra = [] if turn % 4 else [LARGER[turn % len(LARGER)]]
        found[name] = await faults_at(stage, [*extra, SMALLEST])
        if name in AXE_SAMPLE:
            found[name] += await axe_faults(stage.page)
    assert found.keys() >= AXE_SAMPLE
    assert only_faulty(found) == {}


@pytest.mark.full
@pytest.mark.parametrize(
    ("count", "locale", "sizes", "axe"),
    [
        pytest.param(3, "en", SIZES, True, id="three-at-every-size-with-axe"),
        pytest.param(13, "es", LARGER, False, id="thirteen-at-larger-sizes"),
        pytest.param(13, "de", [SMALLEST], False, id="long-words"),
        pytest.param(13, "ar", [SMALLEST], False, id="right-to-left"),
    ],
)
async def test_nothing_overlaps_or_is_cut_off(server, new_stage, count, locale, sizes, axe):
    stage = await new_stage(size=sizes[0], locale=locale)
    await expect(stage.page.locator("html")).to_have_attribute("lang", locale)
    found = {}
    async for name in every_screen(server, stage, count):
        found[name] = await faults_at(stage, sizes)
        if axe:
            found[name] += await axe_faults(stage.page)
        # Going back and forth saves a resize for each screen, and shows axe both extremes.
        sizes = sizes[::-1]
    assert only_faulty(found) == {}


async def test_every_size_of_table_fits_between_a_browsers_bars(new_stage):
    stage = await new_stage(size=(375, 550))
    for count in range(3, 14):
        room = stage.room(count)
        await stage.show(room.to_race(*room.people[1:3]).host)
        await expect(stage.page.get_by_test_id("seat")).to_have_count(count)
        assert await layout_faults(stage.page) == []


async def test_the_layout_check_notices_a_fault(stage):
    room = stage.room().to_round()
    await stage.show(room.host)
    seat = stage.page.locator(f"[data-player={room.people[1].id}]")
    await seat.evaluate("el => el.style.transform = 'none'")
    assert any("overlap" in fault for fault in await layout_faults(stage.page))
