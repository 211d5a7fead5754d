import assert from "node:assert/strict";
import { test } from "node:test";
import {
  hasSignalled,
  holdsFour,
  isFrozen,
  myCards,
  passable,
} from "../../static/js/phone/player/round.ts";
import { screenName } from "../../static/js/phone/player/screen-name.ts";
import { after, FOUR, hand, heard, NO_FOUR, nextExpiry, room, timePassed } from "./story.js";

const DEALT = [room(), hand(NO_FOUR)];
const PASS = { type: "pass_sent", card: "TD" };
const GRAB = { type: "grab_sent", ms: 300 };
const opened = (name) => ({ type: "view_changed", changes: { sheet: { name } } });
const chose = (changes) => ({ type: "screen_changed", changes });

test("messages about another deal are ignored", () => {
  for (const type of ["hand", "table", "signal", "feint"]) {
    assert.deepEqual(after(...DEALT, heard(type, { deal: "d0" })), after(...DEALT), type);
  }
});

test("a state that waited for the database loses no signal", () => {
  const state = after(room(), heard("signal", { player: "b" }), room({ signalled: ["c"] }));
  assert.deepEqual(state.server.signalled, ["b", "c"]);
});

test("a new deal forgets the cards, signals, freeze and guesses of the last", () => {
  const played = [room(), hand(FOUR, { frozen_ms: 900 }), heard("signal", { player: "b" }), GRAB];
  const next = room({ deal: "d2" });
  assert.deepEqual(after(...played, PASS, next), after(next));
});

test("a result drops the hand but keeps the grab, to explain a loss", () => {
  const state = after(...DEALT, GRAB, room({ phase: "result" }));
  assert.deepEqual(myCards(state), []);
  assert.equal(state.guesses.grab.ms, 300);
});

test("a phase ends by the page's own clock", () => {
  assert.equal(after(500, room({ ends_in_ms: 3000 })).server.endsAt, 3500);
  assert.equal(after(500, room()).server.endsAt, null);
});

test("a passed card goes at once, without touching what the server said", () => {
  const state = after(...DEALT, PASS);
  assert.deepEqual(myCards(state), ["7H", "7S", null, "QC"]);
  assert.deepEqual(state.server, after(...DEALT).server);
  assert.equal(passable(state), null);
});

test("a pass that may have been lost with the connection brings its card back", () => {
  assert.deepEqual(myCards(after(...DEALT, PASS, { type: "disconnected" })), NO_FOUR);
});

test("the server's next hand replaces the guess, unless it is of another deal", () => {
  assert.deepEqual(after(...DEALT, PASS, hand(NO_FOUR, { deal: "d0" })), after(...DEALT, PASS));
  assert.deepEqual(myCards(after(...DEALT, PASS, hand(NO_FOUR))), NO_FOUR);
});

test("a four is broken as soon as one of its cards is passed", () => {
  assert.ok(holdsFour(after(room(), hand(FOUR))));
  assert.ok(!holdsFour(after(room(), hand(FOUR), { type: "pass_sent", card: "7H" })));
  assert.ok(!holdsFour(after(room())));
});

test("a grab shows until it is answered, and then only if the server counted it", () => {
  const answered = { type: "grab_answered", deal: "d1" };
  assert.ok(hasSignalled(after(...DEALT, GRAB), "a"));
  assert.ok(!hasSignalled(after(...DEALT, GRAB), "b"));
  assert.ok(!hasSignalled(after(...DEALT, GRAB, answered), "a"));
  assert.ok(hasSignalled(after(...DEALT, GRAB, heard("signal", { player: "a" }), answered), "a"));
  assert.ok(hasSignalled(after(...DEALT, GRAB, { ...answered, deal: "d0" }), "a"));
});

test("a frozen player's grab is remembered but not shown", () => {
  const state = after(room(), hand(NO_FOUR, { frozen_ms: 2000 }), GRAB);
  assert.ok(!hasSignalled(state, "a"));
  assert.equal(state.guesses.grab.pending, false);
});

test("a tap passes what the server allows, before and after a signal", () => {
  const piles = (mine) => heard("table", { piles: [mine, 0, 0] });
  const keeping = [room(), hand(FOUR, { can_pass_signalled: "pile" })];
  assert.equal(passable(after(...keeping, piles(2))), "card");
  assert.equal(passable(after(...keeping, piles(2), GRAB)), "pile");
  assert.equal(passable(after(...keeping, piles(0), GRAB)), null);
  assert.equal(passable(after(room(), hand(FOUR, { can_pass_signalled: null }), GRAB)), null);
  assert.equal(passable(after(...DEALT, { type: "disconnected" })), null);
});

test("feints, freezes, reactions and refusals each run out in their own time", () => {
  const steps = [
    room(),
    100,
    heard("feint", { player: "b" }),
    hand(NO_FOUR, { frozen_ms: 2000 }),
    { type: "reaction", message: { player: "b", reaction: "wow" } },
    { type: "refused", code: "rate_limited" },
  ];
  const left = [];
  for (const due of [700, 2100, 2600, 4100]) {
    assert.equal(nextExpiry(after(...steps)), due);
    steps.push(timePassed(due));
    const state = after(...steps);
    const { feints, reactions } = state.server;
    left.push([feints[0], isFrozen(state), reactions[0], state.refusal].filter(Boolean));
  }
  assert.deepEqual(
    left.map((things) => things.length),
    [3, 2, 1, 0],
  );
  assert.equal(nextExpiry(after(...steps)), Infinity);
});

test("being back online ends the complaint of being offline, and no other", () => {
  assert.equal(after({ type: "refused", code: "offline" }, room()).refusal, null);
  assert.equal(after({ type: "refused", code: "pig_taken" }, room()).refusal.code, "pig_taken");
});

test("a deal closes an open sheet, but one opened in the round stays", () => {
  assert.equal(after(room({ phase: "countdown" }), opened("menu"), room()).sheet, null);
  assert.deepEqual(after(room(), opened("menu"), room()).sheet, { name: "menu" });
});

test("each situation has its screen", () => {
  const stranger = room({ you: null, phase: "lobby" });
  const over = room({ phase: "over" });
  const dismissed = chose({ dismissedGame: 1 });
  for (const [screen, ...steps] of [
    ["join"],
    ["join", stranger],
    ["lobby", stranger, chose({ watching: true })],
    ["table", room({ you: null, place: 2 })],
    ["shut", room({ outside: "locked" })],
    ["shut", room(), { type: "room_gone" }],
    ["shut", { type: "room_full" }, { type: "disconnected" }],
    ["table", { type: "room_full" }, room()],
    ["table", room(), { type: "disconnected" }],
    ["shown", room({ shown: { player: "b" } })],
    ["result", room({ phase: "result" })],
    ["winners", over],
    ["lobby", over, dismissed],
    ["winners", over, dismissed, room({ phase: "over", game: 2 })],
    ["lobby", room({ you: null, phase: "over" }), over],
  ]) {
    assert.equal(screenName(after(...steps)), screen, JSON.stringify(steps));
  }
});

test("a freeze explains a loss only if it lasted into the race", () => {
  const freeze = [room(), hand(NO_FOUR, { frozen_ms: 2000 })];
  const [thaw, signal] = [{ type: "time_passed", upTo: 2000 }, heard("signal", { player: "b" })];
  const result = room({ phase: "result" });
  assert.equal(after(...freeze, signal, thaw, GRAB, result).server.frozenInRace, true);
  assert.equal(after(...freeze, thaw, signal, GRAB, result).server.frozenInRace, false);
  assert.equal(after(...freeze, signal, room({ deal: "d2" })).server.frozenInRace, false);
});

test("news is told once, for ten seconds, and not until a round is over", () => {
  const left = { number: 1, kind: "left" };
  const told = (...steps) => after(...steps).server.news.map((it) => [it.kind, it.until]);
  const [round, result] = [room({ news: [left] }), room({ phase: "result", news: [left] })];
  assert.deepEqual(told(room(), round), []);
  assert.deepEqual(told(round, 500, result, 900, result), [["left", 10_500]]);
  assert.deepEqual(told(round, result, { type: "time_passed", upTo: 10_000 }, result), []);
  assert.deepEqual(told(room({ phase: "lobby", wait: "start", news: [left] })), []);
});

test("late word of the crowd joins the room, and standings end with their game", () => {
  const party = room({ heat: 1, people: 20 });
  const crowd = { type: "crowd", message: { people: 21 } };
  assert.deepEqual(after(party, crowd).server.room, { ...party.message, people: 21 });
  const standings = { type: "standings", message: { heat: 1 } };
  assert.equal(after(party, standings, room({ heat: 2 })).server.standings, standings.message);
  assert.equal(after(party, standings, room({ heat: 1, game: 2 })).server.standings, null);
});

test("a deal leaves the list open for a host who has no cards", () => {
  const state = after(
    room({ phase: "countdown", you: null }),
    opened("people"),
    room({ you: null }),
  );
  assert.deepEqual(state.sheet, { name: "people" });
});

test("a pig stays frozen for as long as the server says, and no longer than the round", () => {
  const frozen = [room(), 100, heard("freeze", { player: "b", ms: 2000 })];
  const who = (...more) => after(...frozen, ...more).server.freezes.map((it) => it.player);
  assert.equal(nextExpiry(after(...frozen)), 2100);
  assert.deepEqual(who(room(), timePassed(2099)), ["b"]);
  assert.deepEqual(who(timePassed(2100)), []);
  assert.deepEqual(who(room({ phase: "result" })), []);
});
