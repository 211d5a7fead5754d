import assert from "node:assert/strict";
import { test } from "node:test";
import { fit } from "../../static/js/tv/fit.ts";
import { escapes, rewind } from "../../static/js/tv/replay.ts";
import { screenName } from "../../static/js/tv/screen-name.ts";
import { seatAmong, smallTable } from "../../static/js/tv/small-table.ts";
import { cueOf } from "../../static/js/tv/sound/cue.ts";
import { tune } from "../../static/js/tv/sound/score.ts";

test("with several tables, the first table's phase decides neither the scene nor the sound", () => {
  for (const phase of ["countdown", "round", "result", "standings"]) {
    const room = {
      phase,
      tables: 4,
      stakes: [],
      heat: 2,
      deal: phase,
      wait: phase === "standings" && "tables",
    };
    assert.equal(screenName(room), "heat");
    assert.equal(cueOf("heat", room, { buildUpMs: null, secondsLeft: 2 }).name, "tune 2");
    assert.equal(screenName({ ...room, paused: "host" }), "halted");
  }
  assert.equal(screenName({ phase: "standings", tables: 4, wait: null, stakes: [] }), "standings");
  // At one table, a pause that showed before the race's result would tell of the race.
  assert.equal(screenName({ phase: "round", tables: 1, paused: "host", stakes: [] }), "table");
});

test("any number of cells fit their box, and fill a fair part of it", () => {
  for (let count = 2; count <= 200; count++) {
    const { columns, cell } = fit(count, 1.45, 820, 560);
    assert.ok(
      columns * cell <= 820 && (Math.ceil(count / columns) * cell) / 1.45 <= 560,
      `${count}`,
    );
    assert.ok((count * cell * cell) / 1.45 > 0.45 * 820 * 560, `${count}`);
  }
});

test("a replay shows neither of the last two, nor anyone who never grabbed", () => {
  const times = { a: 0, b: 300, c: 600, d: 900, e: 950 };
  const shown = (times) => escapes([..."abcde"], times).map(({ player, at }) => [player, at]);
  assert.deepEqual(Object.fromEntries(shown(times)), { a: 0, b: 0.2, c: 0.4 });
  assert.equal(shown({ ...times, c: null, d: null, e: null }).length, 2);
});

test("during a replay, neither a seat nor the list of times gives the loser away", () => {
  const seat = { letters: "PI", lives: 1, status: "playing" };
  const before = [..."abc"].map((id) => ({ ...seat, id }));
  const players = before.with(2, { id: "c", letters: "PIG", lives: 0, status: "out" });
  const result = { loser: "c", order: [..."abc"], loser_had: { letters: "PI", lives: 1 } };
  const shown = rewind({ players }, result, ["a"]);
  assert.deepEqual(shown.room.players, before);
  assert.deepEqual(shown.result.order, ["a"]);
});

test("the tune speeds up, and then holds its pace and its key for as long as a round lasts", () => {
  const bass = [];
  for (const note of tune(20)) {
    if (note.at > 600) break;
    if (note.voice === "bass") bass.push(note);
  }
  const beats = (from) => bass.filter(({ at }) => at >= from && at < from + 5).length;
  assert.ok(beats(20) > 1.4 * beats(0));
  assert.ok(Math.abs(beats(590) - beats(20)) <= 1);
  assert.ok(bass.every(({ pitch }) => pitch < 60));
});

test("nobody's seat at a small table touches another's, however many sit there", () => {
  for (let count = 1; count <= 13; count++) {
    const [spots, seat] = [smallTable(count), seatAmong(count)];
    for (const [i, a] of spots.entries()) {
      for (const b of spots.slice(0, i)) {
        assert.ok(Math.abs(a.x - b.x) >= seat.x || Math.abs(a.y - b.y) >= seat.y, `${count}`);
      }
    }
  }
});
