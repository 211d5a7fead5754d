import assert from "node:assert/strict";
import { test } from "node:test";
import { leaderboard } from "../../static/js/core/party.ts";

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

test("the leaderboard has you once, and never another heat's standings", () => {
  const waiting = party({ phase: "standings", leaders: [{ id: "x" }], rank: { place: 9 } });
  const standings = { heat: 2, top: [{ id: "y" }, { id: "a" }], you: { id: "a" } };
  const ids = (room, standings) => leaderboard(room, standings).map((row) => row.id);
  assert.deepEqual(ids(waiting, standings), ["y", "a"]);
  assert.deepEqual(ids(waiting, { ...standings, heat: 1 }), ["x", "a"]);
  assert.deepEqual(ids({ ...waiting, wait: "tables" }, standings), ["x", "a"]);
  assert.deepEqual(ids({ ...waiting, me: null, rank: null }, null), ["x"]);
});
