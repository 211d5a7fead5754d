import assert from "node:assert/strict";
import { test } from "node:test";
import {
  inFinal,
  inHeat,
  leaderboard,
  outgrowsTheTable,
  rankOf,
  roundOfStage,
  sittingOut,
} from "../../static/js/party/where.js";

const me = { id: "a", status: "playing", points: 4 };
const party = (changes) => ({
  settings: { format: "party", heats: 4 },
  phase: "round",
  heat: 2,
  round: 5,
  you: "a",
  me,
  players: [me, { id: "b" }],
  dealt: ["a", "b"],
  ...changes,
});

test("rounds count from the start of their heat, and of the final", () => {
  const stage = (room) => [inHeat(room), inFinal(room), roundOfStage(room)];
  assert.deepEqual(stage(party()), [true, false, 2]);
  assert.deepEqual(stage(party({ heat: 4, round: 12 })), [true, false, 3]);
  assert.deepEqual(stage(party({ heat: 5, round: 16 })), [false, true, 4]);
  assert.deepEqual(stage(party({ heat: 0, round: 7 })), [false, false, 7]);
  assert.deepEqual(stage(party({ heat: 5, phase: "over" })).slice(0, 2), [false, false]);
});

test("someone without cards is told when they play next", () => {
  const until = (changes) => sittingOut(party(changes));
  const elsewhere = { players: [{ id: "b" }], dealt: ["b"] };
  assert.equal(until(), null);
  assert.equal(until({ phase: "countdown", dealt: [] }), null);
  assert.equal(until({ dealt: ["b"] }), "next_deal");
  assert.equal(until({ dealt: ["b"], round: 6 }), "next_heat");
  assert.equal(until({ ...elsewhere, phase: "countdown" }), "next_heat");
  assert.equal(until({ ...elsewhere, heat: 4, round: 11 }), "heats_over");
  assert.equal(until({ heat: 5 }), null);
  assert.equal(until({ heat: 5, me: { ...me, status: "waiting" } }), "final");
  assert.equal(until({ heat: 5, me: { ...me, status: "out" } }), "out_of_final");
  assert.equal(until({ heat: 0, dealt: [] }), null);
});

test("a party is offered to a fourteenth person, but not for the sake of bots", () => {
  const table = (bots, line_length, format = "knockout") => {
    const players = Array.from({ length: 13 }, (_, i) => ({ bot: i < bots }));
    return outgrowsTheTable({ settings: { format }, players, line_length });
  };
  assert.deepEqual(
    [table(0, 0), table(0, 1), table(2, 2), table(2, 3)],
    [false, true, false, true],
  );
  assert.equal(table(0, 1, "party"), false);
});

test("a first place that everyone shares is not mentioned", () => {
  const rank = { place: 1, ahead: null };
  assert.equal(rankOf({ rank, me: { points: 0 } }), null);
  assert.equal(rankOf({ rank, me }), rank);
});

test("the leaderboard has you once, and never another heat's standings", () => {
  const waiting = party({ phase: "standings", leaders: [{ id: "x" }], rank: { place: 9 } });
  const standings = { heat: 2, top: [{ id: "y" }, { id: "a" }], you: { id: "a" } };
  const ids = (room, standings) => leaderboard(room, standings).map((row) => row.id);
  assert.deepEqual(ids(waiting, standings), ["y", "a"]);
  assert.deepEqual(ids(waiting, { ...standings, heat: 1 }), ["x", "a"]);
  assert.deepEqual(ids({ ...waiting, wait: "tables" }, standings), ["x", "a"]);
  assert.deepEqual(ids({ ...waiting, me: null, rank: null }, null), ["x"]);
});
