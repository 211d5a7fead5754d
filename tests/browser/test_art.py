"""The drawings, judged by their pixels at the size of a seat among thirteen; and the sounds."""

import io
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from tests.support.bundling import bundled
from tests.support.waiting import until

SIZE = 36
PIGS = range(16)
FACES = ["rest", "nose", "tongue", "feint-nose", "feint-tongue"]
SOUNDS = ["deal", "pass", "arrive", "tick", "go", "safe", "lose", "stamp", "win"]

PARTS = """
import { h, render } from "preact";
import { Pig, PIGS } from "./ui/art/pig.ts";
Object.assign(window, { h, render, Pig, PIGS });
"""
# Every skin is painted alike, which leaves what someone who cannot tell the colours apart sees.
SHEET = """async ([faces, size]) => {
  const cell = (pig, face) => h("div", { style: { height: size + "px" } }, h(Pig, { pig, face }));
  const style = { display: "grid", gridTemplateColumns: `repeat(${PIGS.length}, ${size}px)` };
  document.body.replaceChildren();
  render(h("div", { style }, faces.flatMap((f) => PIGS.map((_, i) => cell(i, f)))), document.body);
  document.querySelectorAll("svg").forEach((svg, i) => {
    for (const skin of svg.querySelectorAll(`[fill="${PIGS[i % PIGS.length].colour}"]`)) {
      skin.setAttribute("fill", PIGS[0].colour);
    }
  });
}"""
LISTEN = """
window.heard = [];
navigator.vibrate = () => heard.push("buzz");
OscillatorNode.prototype.start = () => heard.push("note");
OscillatorNode.prototype.stop = () => {};
"""
SOUND = """
import * as sound from "./phone/sound.ts";
window.sound = sound;
sound.startSound();
"""
PLAY = """([name, muted]) => {
  sound.setMuted(muted);
  sound.play(name);
  return [...new Set(heard.splice(0))].sort();
}"""


@pytest.fixture(scope="module")
async def drawn(server, browser):
    """`drawn[pig, face]` is that picture in shades of grey."""
    page = await browser.new_page(viewport={"width": SIZE * len(PIGS), "height": SIZE * len(FACES)})
    await page.goto(f"{server.url}/how-to-play")
    await page.evaluate(bundled(PARTS))
    await page.evaluate(SHEET, [FACES, SIZE])
    sheet = Image.open(io.BytesIO(await page.screenshot())).convert("L")
    await page.close()
    return {
        (x, face): sheet.crop((x * SIZE, y * SIZE, (x + 1) * SIZE, (y + 1) * SIZE))
        for x in PIGS
        for y, face in enumerate(FACES)
    }


def difference(one, other):
    """The share of the pixels that are plainly lighter or darker."""
    return sum(ImageChops.difference(one, other).histogram()[40:]) / SIZE**2


async def test_pigs_differ_by_more_than_colour(drawn):
    for one, other in combinations(PIGS, 2):
        assert difference(drawn[one, "rest"], drawn[other, "rest"]) > 0.03, (one, other)


async def test_a_signal_is_plain_on_every_pig_and_unlike_its_feint(drawn):
    for pig in PIGS:
        for signal in ("nose", "tongue"):
            for other in ("rest", f"feint-{signal}"):
                assert difference(drawn[pig, signal], drawn[pig, other]) > 0.05, (
                    pig,
                    signal,
                    other,
                )


async def test_sounds_wait_for_a_touch_and_obey_the_mute(server, new_page):
    page = await new_page(script=LISTEN)
    await page.goto(f"{server.url}/how-to-play")
    await page.evaluate(bundled(SOUND))
    assert await page.evaluate(PLAY, ["win", False]) == []
    await page.get_by_role("heading", level=1).tap()
    await until(lambda: hears(page, "tick"))
    for name in SOUNDS:
        assert await hears(page, name), name
        assert await page.evaluate(PLAY, [name, True]) == []


async def hears(page, name):
    return await page.evaluate(PLAY, [name, False]) == ["buzz", "note"]
