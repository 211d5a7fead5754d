"""The shared screen's sound: what it is like, and when it plays."""

import base64
import wave
from array import array
from math import log10, sqrt

from playwright.async_api import expect

from tests.browser.rounds import STOPPED_CLOCK, wait
from tests.browser.test_tv import TV
from tests.support.bundling import bundled

RATE = 22_050
SILENT = 0.003
FADE_MS = 300  # A piece that is stopped is cut off this much later.
# Each piece, its arguments, and the least and most seconds for which it can be heard.
PIECES = {
    "tune": ([6], 7.8, 8.4),
    "drumRoll": ([2.2], 2.1, 2.4),
    "oink": ([], 0.7, 1),
    "fanfare": ([], 2.8, 3.4),
    "reshuffle": ([], 1.6, 2.4),
    "tick": ([], 0.08, 0.25),
    "pop": ([1], 0.08, 0.2),
}
PARTS = """
import * as score from "./tv/sound/score.ts";
import * as synth from "./tv/sound/synth.ts";
Object.assign(window, { score, synth });
"""
RENDER = """async ([name, args, seconds, rate]) => {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * rate), rate);
  for (const note of score[name](...args)) {
    if (note.at >= 8) break;
    synth.playNote(context.destination, note, 0);
  }
  const samples = (await context.startRendering()).getChannelData(0);
  const whole = Int16Array.from(samples, (v) => Math.max(-1, Math.min(1, v)) * 32767);
  return btoa(Array.from(new Uint8Array(whole.buffer), (b) => String.fromCharCode(b)).join(""));
}"""
# A context that stays silent until it is resumed, whatever this browser's own policy, and a list
# of the voices that have been connected to the speakers and not yet cut off.
LISTEN = """
  window.pieces = [];
  window.AudioContext = class extends AudioContext {
    allowed = false;
    get state() { return this.allowed ? "running" : "suspended"; }
    async resume() { this.allowed = true; setTimeout(() => this.onstatechange()); }
    createGain() {
      const output = super.createGain();
      const piece = pieces.push("playing") - 1;
      output.disconnect = () => { pieces[piece] = "stopped"; };
      return output;
    }
  };
"""


def decibels(samples):
    return 20 * log10(sqrt(sum(v * v for v in samples) / len(samples)))


async def test_each_sound_is_loud_enough_never_clips_and_ends_in_time(new_stage, tmp_path):
    page = (await new_stage("/tv", size=TV)).page
    await page.evaluate(bundled(PARTS))
    heard = {}
    for name, (args, shortest, longest) in PIECES.items():
        path = str(tmp_path / f"{name}.wav")
        with wave.open(path, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            rendered = await page.evaluate(RENDER, [name, args, longest + 0.5, RATE])
            file.writeframes(base64.b64decode(rendered))
        with wave.open(path) as file:
            samples = [v / 32767 for v in array("h", file.readframes(file.getnframes()))]
        end = max(i for i, v in enumerate(samples) if abs(v) > SILENT)
        heard[name] = samples[:end]
        assert shortest <= end / RATE <= longest, name
        assert 0.2 < max(map(abs, samples)) < 0.98, name
        assert -30 < decibels(heard[name]) < -10, name

    for name in ("tune", "drumRoll"):
        third = len(heard[name]) // 3
        assert decibels(heard[name][-third:]) > decibels(heard[name][:third]) + 1, name
    # People talk over the tune, but not over the winners.
    assert decibels(heard["tune"]) < decibels(heard["fanfare"]) - 3


async def test_sound_waits_for_a_click_ignores_the_signal_and_can_be_muted(new_stage):
    stage = await new_stage("/tv", size=TV, script=STOPPED_CLOCK + LISTEN)
    page, speaker = stage.page, stage.page.get_by_test_id("sound")

    async def hears(*pieces):
        await stage.settle()
        await wait(stage, FADE_MS)
        await page.wait_for_function("(all) => `${pieces}` === `${all}`", arg=pieces)

    room = stage.room().to_round()
    await stage.show(room.watcher)
    await expect(speaker).to_have_accessible_name("Click for sound")
    await hears()
    await speaker.click()
    await hears("playing")

    room.people[1].do("feint")
    room.to_race()
    room.host.do("lock", locked=True)  # This brings a `state` that tells of the signal.
    await hears("playing")

    room.to_result()
    await hears("stopped", "playing")
    await wait(stage, 2200)
    await hears("stopped", "stopped", "playing")
    await speaker.press("Space")
    await hears("stopped", "stopped", "stopped")

    room.host.do("lock", locked=False)
    room.to_round()
    await stage.reload()
    await page.mouse.click(600, 300)
    await expect(speaker).to_have_accessible_name("Turn the sound on")
    await hears()
