// Every part of a screen finds its player here, so one page can hold several.

import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LocalPlayer } from "../core/player.ts";
import type { PageState } from "../types";
import type { Pane } from "./pane.tsx";

export type PlayerOnScreen = LocalPlayer & OnScreen;
interface OnScreen {
  pane: Pane;
  /** This gives a hook for tests. The lobby's lesson has none. */
  hook: <T>(value: T) => T | null;
  /** This is true in that lesson. */
  rehearsing?: boolean;
  device?: Device;
}
/** `close` ends this pane. */
export type Device = { add: () => void; turn: () => void; close: () => void };

export const PlayerContext = createContext({} as PlayerOnScreen);

export const usePlayer = () => useContext(PlayerContext);

/**
 * Redraws a component only when its own part of the state changes. `select` must therefore return
 * a plain value or an object from the state, and not build a new one.
 */
export function useStore<T>(select: (state: PageState) => T): T {
  const { getState, subscribe } = usePlayer();
  const [, redraw] = useState({});
  const value = select(getState());
  const changed = () => select(getState()) !== value;
  const stale = useRef(changed);
  stale.current = changed;
  useLayoutEffect(() => subscribe(() => stale.current() && redraw({})), []);
  return value;
}
