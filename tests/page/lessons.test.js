import assert from "node:assert/strict";
import { test } from "node:test";
import { lessonStep, oddOneOut } from "../../static/js/phone/lessons/lesson.ts";
import { after, FOUR, hand, heard, NO_FOUR, room } from "./story.js";

test("the hand points at a card that is no use, and takes no notice of a signal", () => {
  assert.equal(oddOneOut(["7H", "7S", "TD", "7C"]), 2);
  assert.equal(oddOneOut(["7H", null, "TD", "7C"]), -1);
  const step = (...steps) => lessonStep(after(room(), ...steps));
  assert.equal(step(hand(NO_FOUR), heard("signal", { player: "b" })), "pass");
  assert.equal(step(hand(NO_FOUR), heard("table", { passes: [2, 0, 0] })), "watch");
  assert.equal(step(hand(FOUR)), "four");
  assert.equal(step(hand(FOUR), heard("signal", { player: "a" })), null);
});
