// Every part of a screen finds its player here, so one page can hold several.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";

/** @import { PageState } from "../types" */
/** @typedef {import("../core/player.js").LocalPlayer & OnScreen} PlayerOnScreen */
/**
 * @typedef {object} OnScreen
 * @property {import("./pane.js").Pane} pane
 * @property {<T>(value: T) => T | null} hook gives a hook for tests. The lobby's lesson has none.
 * @property {boolean} [rehearsing] is true in that lesson.
 * @property {Device} [device]
 */
/** @typedef {{add: () => void, turn: () => void, close: () => void}} Device `close` ends this pane.
 */

export const PlayerContext = createContext(/** @type {PlayerOnScreen} */ ({}));

export const usePlayer = () => useContext(PlayerContext);

/**
 * Redraws a component only when its own part of the state changes. `select` must therefore return
 * a plain value or an object from the state, and not build a new one.
 * @type {<T>(select: (state: PageState) => T) => T}
 */
export function useStore(select) {
  const { getState, subscribe } = usePlayer();
  const [, redraw] = useState({});
  const value = select(getState());
  const changed = () => select(getState()) !== value;
  const stale = useRef(changed);
  stale.current = changed;
  useLayoutEffect(() => subscribe(() => stale.current() && redraw({})), []);
  return value;
}
