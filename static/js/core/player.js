// Someone who uses this page: a guest, an organiser or a shared screen. Players share nothing.
import { createConnection } from "./connection.js";
import { createMemory } from "./memory.js";
import { createMoves } from "./moves.js";
import { createReactionClock } from "./reaction-clock.js";
import { createStore } from "./store.js";

/** @typedef {ReturnType<typeof createPlayer>} LocalPlayer */

/**
 * Nothing is sent or heard until `connect` is called.
 * @param {string} [prefix] tells apart those who share a device. Its owner has none.
 */
export function createPlayer(prefix) {
  const store = createStore();
  const memory = createMemory(prefix);
  const connection = createConnection(store);
  const clock = createReactionClock(memory);
  return {
    ...store,
    ...connection,
    memory,
    clock,
    moves: createMoves(store, connection, clock),
    /** @param {import("../types").OpenSheet} sheet */
    openSheet: (sheet) => store.dispatch({ type: "sheet_opened", sheet }),
    closeSheet: () => store.dispatch({ type: "sheet_closed" }),
  };
}
