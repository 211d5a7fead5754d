// Builds a phone's state from a list of actions, with no browser.
import { playerReducer } from "../../static/js/phone/player/reducer.ts";

// A reducer only holds its translator, so these stories need no real one.
const { initial, reduce, expiries } = playerReducer({ pictures: false });

export const NO_FOUR = ["7H", "7S", "TD", "QC"];
export const FOUR = ["7H", "7S", "7D", "7C"];

/** The server's `state`, by default in a round in which `a` is this player. */
export const room = (changes) => ({
  type: "state",
  message: {
    you: "a",
    phase: "round",
    game: 1,
    deal: "d1",
    dealt: ["a", "b", "c"],
    signalled: [],
    news: [],
    ends_in_ms: null,
    freeze_ms: 2000,
    feint_every_ms: 3000,
    ...changes,
  },
});

export const heard = (type, fields) => ({ type, message: { deal: "d1", ...fields } });

export const hand = (cards, changes) =>
  heard("hand", {
    cards,
    four: cards === FOUR,
    frozen_ms: 0,
    can_pass: "card",
    can_pass_signalled: "card",
    ...changes,
  });

export const timePassed = (upTo) => ({ type: "time_passed", upTo });

export const nextExpiry = (state) => Math.min(...expiries(state).map((time) => time ?? Infinity));

/** Freezing makes any attempt by the reducer to change its input throw. */
function deepFreeze(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Returns the state after these steps. A step is an action, or a number that sets the clock. */
export function after(...steps) {
  let state = initial;
  let now = 0;
  for (const step of steps) {
    if (typeof step === "number") now = step;
    else state = reduce(deepFreeze(state), deepFreeze(step), now);
  }
  return state;
}
