// A store holds all that one person's screens show, and `dispatch` is the only way to change it.

type TimePassed = { type: "time_passed"; upTo: number };
type Listener<State> = (state: State, before: State) => void;

export interface Reducer<State, Action> {
  initial: State;
  reduce: (state: State, action: Action, now: number) => State;
  /** Lists the times at which something runs out, and so a `time_passed` is due. */
  expiries: (state: State) => (number | null | undefined)[];
}

export interface Store<State, Action> {
  getState: () => State;
  dispatch: (action: Action) => void;
  /** Returns a function that ends the subscription. */
  subscribe: (listener: Listener<State>) => () => void;
}

export function createStore<State, Action>({
  initial,
  reduce,
  expiries,
}: Reducer<State, Action | TimePassed>): Store<State, Action | TimePassed> {
  let state = initial;
  let expiryTimer = 0;
  const listeners = new Set<Listener<State>>();
  const nextExpiry = (of: State) => Math.min(...expiries(of).map((time) => time ?? Infinity));

  function dispatch(action: Action | TimePassed) {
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

  function subscribe(listener: Listener<State>) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  return { getState: () => state, dispatch, subscribe };
}
