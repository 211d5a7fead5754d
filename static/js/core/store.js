// A store holds all that one player's screens show, and `dispatch` is the only way to change it.
import { INITIAL, nextExpiry, reduce } from "./reducer.js";

/** @import { Action, PageState } from "../types" */
/** @typedef {(state: PageState, before: PageState) => void} Listener */
/** @typedef {ReturnType<typeof createStore>} Store */

export function createStore() {
  let state = INITIAL;
  let expiryTimer = 0;
  /** @type {Set<Listener>} */
  const listeners = new Set();

  /** @param {Action} action */
  function dispatch(action) {
    const now = performance.now();
    const before = state;
    const after = reduce(before, action, now);
    state = after;

    const upTo = nextExpiry(after);
    if (upTo !== nextExpiry(before)) {
      clearTimeout(expiryTimer);
      if (upTo < Infinity) {
        expiryTimer = setTimeout(() => dispatch({ type: "time_passed", upTo }), upTo - now);
      }
    }
    for (const listener of listeners) listener(after, before);
  }

  /**
   * @param {Listener} listener
   * @returns a function that ends the subscription
   */
  function subscribe(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  return { getState: () => state, dispatch, subscribe };
}
