import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";

/** @import { Player, Room, Store } from "./types" */

/** @type {Store} */
export const store = {
  room: null,
  hand: null,
  table: null,
  signalled: [],
  feints: [],
  reactions: [],
  endsAt: null,
  link: "connecting",
  grab: null,
  frozen: false,
  refusal: "",
  sheet: "",
  watching: false,
  putAway: 0,
  language: "",
};

/** @type {Set<(before: Store) => void>} */
const listeners = new Set();

/** @param {(before: Store) => void} listener */
export function subscribe(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {Partial<Store>} changes */
export function update(changes) {
  const before = { ...store };
  Object.assign(store, changes);
  for (const listener of listeners) listener(before);
}

/**
 * Redraws a component only when its own part of the store changes.
 * @type {<T>(select: (store: Store) => T) => T}
 */
export function useStore(select) {
  const [, redraw] = useState({});
  const value = select(store);
  const changed = () => select(store) !== value;
  const stale = useRef(changed);
  stale.current = changed;
  useLayoutEffect(() => subscribe(() => stale.current() && redraw({})), []);
  return value;
}

/** Whole seconds until the phase ends by itself, or null. */
export function useSecondsLeft() {
  const endsAt = useStore((s) => s.endsAt);
  const [, redraw] = useState({});
  const left = (endsAt ?? 0) - performance.now();
  useEffect(() => {
    if (left < 1000) return;
    const timer = setTimeout(() => redraw({}), left % 1000);
    return () => clearTimeout(timer);
  });
  return endsAt === null ? null : Math.max(1, Math.ceil(left / 1000));
}

/** @type {(room: Room, id: string | null) => Player | undefined} */
export const playerOf = (room, id) => [...room.players, ...room.departed].find((p) => p.id === id);

/** @type {(room: Room, id: string | null) => string} */
export const nameOf = (room, id) => playerOf(room, id)?.name ?? "";

/** @type {(room: Room, ids: string[]) => Player[]} */
export const playersOf = (room, ids) => ids.flatMap((id) => playerOf(room, id) ?? []);

/** @param {Room} room */
export const isHost = (room) => room.you !== null && room.you === room.host;

/** @param {Room} room */
export const betweenGames = (room) => room.phase === "lobby" || room.phase === "over";
