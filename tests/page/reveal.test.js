import assert from "node:assert/strict";
import { test } from "node:test";
import { isBuildingUp } from "../../static/js/core/reveal.ts";
import { after, nextExpiry, room } from "./story.js";

const RACE = { first: "b", loser: "c", reason: "slowest" };
const result = (changes) =>
  room({ phase: "result", result: RACE, screen: true, tables: 1, ends_in_ms: 5000, ...changes });

test("a page that loads in mid-result names the loser with the others", () => {
  assert.equal(nextExpiry(after(room(), result())), 2200);
  assert.equal(nextExpiry(after(1500, result({ ends_in_ms: 3500 }))), 2200);
  assert.ok(!isBuildingUp(after(3000, result({ ends_in_ms: 2000 }))));
});

test("the loser is named at once where there is nothing to build up to, or no time", () => {
  for (const changes of [
    { screen: false },
    { tables: 4 },
    { ends_in_ms: 300 },
    { result: { ...RACE, reason: "named" } },
    { result: { ...RACE, reason: "false_grab", first: null } },
  ]) {
    assert.ok(!isBuildingUp(after(room(), result(changes))), JSON.stringify(changes));
  }
});

test("a later state neither moves the moment nor takes a verdict back", () => {
  const long = result({ ends_in_ms: 30000 });
  assert.equal(nextExpiry(after(long, 900, long)), 2200);
  assert.ok(!isBuildingUp(after(long, { type: "time_passed", upTo: 2200 }, 2300, long)));
  assert.ok(!isBuildingUp(after(long, room({ phase: "countdown" }))));
});
