import assert from "node:assert/strict";
import { test } from "node:test";
import { placeAmong } from "../../static/js/phone/races/race-along.tsx";
import { after, nextExpiry, room, timePassed } from "./story.js";

const tap = (ms) => ({ type: "watcher_tapped", ms });

test("a watcher's first tap counts, and tapping too soon freezes them", () => {
  const time = (...steps) => after(room(), ...steps).guesses.along.ms;
  assert.equal(time(tap(412), tap(900), room({ phase: "result" })), 412);
  assert.equal(time(tap(412), room({ deal: "d2" })), null);
  assert.equal(time(tap(0), 1500, tap(30), timePassed(2000), tap(600)), null);
  assert.equal(time(tap(0), timePassed(2000), tap(600)), 600);
  assert.equal(nextExpiry(after(room(), 50, tap(0))), 2050);
});

test("a watcher's time is placed behind the four and any tie, and ahead of those who missed", () => {
  const reactions = { a: 0, b: 400, c: 700 };
  assert.deepEqual(placeAmong({ reactions }, 120), { place: 2, of: 4, lost: false });
  assert.deepEqual(placeAmong({ reactions }, 400), { place: 3, of: 4, lost: false });
  assert.equal(placeAmong({ reactions }, 701).lost, true);
  assert.equal(placeAmong({ reactions: { ...reactions, c: null } }, 9000).lost, false);
});
