// Every part of a screen finds its viewer here, so one page can hold several.
import { type Context, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Store } from "../core/store.ts";
import type { Pane } from "./pane.tsx";
import type { Viewer, ViewState } from "./viewer.ts";

export type ViewerOnScreen = Viewer & {
  pane: Pane;
  /** This is true in the lobby's lesson. */
  rehearsing?: boolean;
};

export const ViewerContext = createContext<ViewerOnScreen | null>(null);

export function useProvided<Value>(context: Context<Value | null>) {
  const value = useContext(context);
  if (!value) throw new Error("This part was drawn outside a pane.");
  return value;
}

export const useViewer = () => useProvided(ViewerContext);

/** Browser tests find things by these ids, and must not take the lobby's lesson for a game. */
export function useTestIds() {
  const { rehearsing } = useViewer();
  return <Id>(id: Id) => (rehearsing ? null : id);
}

/**
 * Redraws a component only when its own part of the state changes. `select` must therefore return
 * a plain value or an object from the state, and not build a new one.
 */
export function useSelected<State, Part>(
  { getState, subscribe }: Store<State, never>,
  select: (state: State) => Part,
) {
  const [, redraw] = useState({});
  const value = select(getState());
  const changed = () => select(getState()) !== value;
  const stale = useRef(changed);
  stale.current = changed;
  useLayoutEffect(() => subscribe(() => stale.current() && redraw({})), []);
  return value;
}

export const useStore = <Part>(select: (state: ViewState) => Part) =>
  useSelected(useViewer(), select);
