import assert from "node:assert/strict";
import { test } from "node:test";
import {
  opponents,
  parseRecord,
  withGame,
  withReaction,
} from "../../static/js/phone/record/record.ts";

const NONE = parseRecord(undefined);

function game(levels, { status = "playing", ...changes } = {}) {
  const me = { id: "me", status, bot: false, level: null };
  const players = [me, ...levels.map((level, i) => ({ id: `b${i}`, bot: !!level, level }))];
  const over = { code: "BKRTM", game: 1, phase: "over", winners: ["me"] };
  const room = { ...over, me, players, people: players.length, ...changes };
  return { ...room, has_won: room.winners.includes("me") };
}

test("only a game with no other person in it counts, at the level of its easiest bot", () => {
  assert.equal(opponents(game(["hard", "normal"])), "normal");
  assert.equal(opponents(game(["hard", null])), undefined);
  assert.equal(opponents(game(["hard", "hard"], { people: 30 })), undefined);
  assert.equal(withGame(NONE, game(["hard", null])), NONE);
});

test("a game counts once, and as soon as it is lost", () => {
  const bots = ["easy", "easy"];
  const lost = { game: 2, status: "out", winners: [] };
  const rooms = [
    game(bots, { phase: "round", winners: [] }),
    game(bots),
    game(bots),
    game(bots, { ...lost, phase: "result" }),
  ];
  const record = rooms.reduce(withGame, NONE);
  assert.deepEqual(record.against.easy, { won: 1, played: 2 });
  assert.equal(withGame(record, game(bots, lost)), record);
  assert.deepEqual(parseRecord(JSON.stringify(record)), record);
});

test("the best reaction is a real answer to somebody else's signal", () => {
  // A head start has brought the count down to 0.
  const result = (me) => ({ deal: "d1", first: "b", times: { me: 0 }, reactions: { me, b: 0 } });
  const best = withReaction(NONE, "me", result(400));
  assert.deepEqual(best.best, { ms: 400, deal: "d1" });
  assert.equal(withReaction(best, "me", result(399)).best.ms, 399);
  for (const ms of [400, 40, null]) assert.equal(withReaction(best, "me", result(ms)), best);
  assert.equal(withReaction(best, "me", { ...result(200), first: "me" }), best);
});

test("a damaged record starts afresh", () => {
  for (const stored of ["{", "null", "7", '{"best":"x","against":{"easy":{"won":3,"played":1}}}']) {
    assert.deepEqual(parseRecord(stored), NONE);
  }
});
