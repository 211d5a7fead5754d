"""Names that are long, alike, or in other scripts."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import layout_faults
from tests.browser.rooms import NAMES
from tests.browser.rounds import (
    STOPPED_CLOCK,
    seat_of,
)


@pytest.mark.parametrize(("path", "size"), [("", (320, 568)), ("/tv", (1280, 720))])
async def test_two_christophers_can_be_told_apart(new_stage, path, size):
    stage = await new_stage(path, size=size)
    room = stage.room(13, names=[NAMES[0], "Christopher Smith", *NAMES[2:]])
    room.to_result().to_round()
    await stage.show(room.watcher if path else room.host)
    # This finds the letters of a name that are drawn whole, with room after them for the dots.
    legible = """(name) => {
      const rest = name.lastElementChild;
      const range = document.createRange();
      range.setStart(rest.firstChild, 0);
      range.setEnd(rest.firstChild, 1);
      const edge = Math.min(...[name, rest].map((el) => el.getBoundingClientRect().right));
      return range.getBoundingClientRect().right <= edge ? range.toString() : "";
    }"""
    for guest, letter in ((room.people[1], "S"), (room.people[12], "R")):
        assert await seat_of(stage.page, guest).locator("bdi").evaluate(legible) == letter


@pytest.mark.parametrize("locale", ["en", "ar"])
async def test_any_name_is_drawn_whole_or_cut_at_its_end_and_moves_nothing(new_stage, locale):
    names = ["﷽" * 20, "Maximiliana Wolfgang", "عبدالله", "عبدالعزيز", "𒐫" * 20]
    stage = await new_stage(size=(320, 568), locale=locale, script=STOPPED_CLOCK)
    room, faults = stage.room(5, names=names, format="party", heats=1), {}
    await stage.show(room.people[2])
    for step in (lambda: None, room.to_round, room.to_result, room.to_standings, room.to_over):
        step()
        await stage.settle()
        faults[room.phase] = await layout_faults(stage.page)
        await expect(stage.page.locator(".split")).to_have_count(0)
        if room.phase == "round":
            cut_at = "all => all.map((it) => [it.textContent, getComputedStyle(it).direction])"
            for name, way in await stage.page.locator(".neighbours bdi").evaluate_all(cut_at):
                assert way == ("ltr" if name in (names[1], names[4]) else "rtl")
    assert {phase: found for phase, found in faults.items() if found} == {}
