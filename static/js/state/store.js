// The store holds the page's state, and `dispatch` is the only way to change it.
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { INITIAL, nextExpiry, reduce } from "./reducer.js";

/** @import { Action, PageState } from "../types" */
/** @typedef {(state: PageState, before: PageState) => void} Listener */

let state = INITIAL;
let expiryTimer = 0;
/** @type {Set<Listener>} */
const listeners = new Set();

export const getState = () => state;

/** @param {Action} action */
export function dispatch(action) {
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
export function subscribe(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * Redraws a component only when its own part of the state changes. `select` must therefore return
 * a plain value or an object from the state, and not build a new one.
 * @type {<T>(select: (state: PageState) => T) => T}
 */
export function useStore(select) {
  const [, redraw] = useState({});
  const value = select(state);
  const changed = () => select(state) !== value;
  const stale = useRef(changed);
  stale.current = changed;
  useLayoutEffect(() => subscribe(() => stale.current() && redraw({})), []);
  return value;
}
