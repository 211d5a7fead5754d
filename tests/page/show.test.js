import assert from "node:assert/strict";
import { test } from "node:test";
import { nextExpiry } from "../../static/js/core/reducer.ts";
import { lessonStep, oddOneOut } from "../../static/js/phone/lessons/lesson.ts";
import { placeAmong } from "../../static/js/phone/races/race-along.tsx";
import { PICTURES } from "../../static/js/ui/art/pictures.tsx";
import { shuffled } from "../../static/js/ui/table/seeded-random.ts";
import { after, FOUR, hand, heard, NO_FOUR, room } from "./story.js";

const tap = (ms) => ({ type: "watcher_tapped", ms });
const timePassed = (upTo) => ({ type: "time_passed", upTo });

test("each spoon is about as likely as any other to go first", () => {
  for (const count of [2, 5, 12]) {
    const firsts = Array(count).fill(0);
    for (let deal = 0; deal < 200 * count; deal++) firsts[shuffled(count, `d${deal}`)[0]]++;
    assert.ok(Math.min(...firsts) > 150 && Math.max(...firsts) < 250, `${firsts}`);
  }
  assert.deepEqual(shuffled(5, "k3x9").sort(), [0, 1, 2, 3, 4]);
});

test("a pig stays frozen for as long as the server says, and no longer than the round", () => {
  const frozen = [room(), 100, heard("freeze", { player: "b", ms: 2000 })];
  const who = (...more) => after(...frozen, ...more).server.freezes.map((it) => it.player);
  assert.equal(nextExpiry(after(...frozen)), 2100);
  assert.deepEqual(who(room(), timePassed(2099)), ["b"]);
  assert.deepEqual(who(timePassed(2100)), []);
  assert.deepEqual(who(room({ phase: "result" })), []);
});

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

test("the hand points at a card that is no use, and takes no notice of a signal", () => {
  assert.equal(oddOneOut(["7H", "7S", "TD", "7C"]), 2);
  assert.equal(oddOneOut(["7H", null, "TD", "7C"]), -1);
  const step = (...steps) => lessonStep(after(room(), ...steps));
  assert.equal(step(hand(NO_FOUR), heard("signal", { player: "b" })), "pass");
  assert.equal(step(hand(NO_FOUR), heard("table", { passes: [2, 0, 0] })), "watch");
  assert.equal(step(hand(FOUR)), "four");
  assert.equal(step(hand(FOUR), heard("signal", { player: "a" })), null);
});

test("every rank has a picture and a colour of its own", () => {
  const cards = [..."A23456789TJQK"].map((rank) => PICTURES[rank]);
  assert.equal(new Set(cards.map(({ shapes }) => `${shapes.map(([path]) => path)}`)).size, 13);
  const rgb = cards.map(({ colour }) => colour.match(/\w\w/g).map((hex) => parseInt(hex, 16)));
  for (const [i, a] of rgb.entries()) {
    for (const b of rgb.slice(0, i)) assert.ok(Math.hypot(...a.map((v, k) => v - b[k])) > 80);
  }
});
