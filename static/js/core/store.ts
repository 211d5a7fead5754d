// A store holds all that one player's screens show, and `dispatch` is the only way to change it.
import type { Action, PageState } from "../types";
import { INITIAL, nextExpiry, reduce } from "./reducer.ts";

type Listener = (state: PageState, before: PageState) => void;
export type Store = ReturnType<typeof createStore>;

export function createStore() {
  let state = INITIAL;
  let expiryTimer = 0;
  const listeners: Set<Listener> = new Set();

  function dispatch(action: Action) {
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

  /** Returns a function that ends the subscription. */
  function subscribe(listener: Listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  return { getState: () => state, dispatch, subscribe };
}
