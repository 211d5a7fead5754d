// Someone who uses this page: a guest, an organiser or a shared screen.
import { createConnection } from "./connection.js";
import { language, pageTongue, speakAs } from "./i18n.js";
import { createMemory } from "./memory.js";
import { createMoves } from "./moves.js";
import { createReactionClock } from "./reaction-clock.js";
import { createStore } from "./store.js";

/** @typedef {ReturnType<typeof createPlayer>} LocalPlayer */

/**
 * Nothing is sent or heard until `connect` is called.
 * @param {string} [prefix] tells apart those who share a device. Its owner has none.
 * @param {import("./reaction-clock.js").ReactionClock} [sharedClock]
 */
export function createPlayer(prefix, sharedClock) {
  const store = createStore();
  const memory = createMemory(prefix);
  const connection = createConnection(store);
  const clock = sharedClock ?? createReactionClock(memory);
  /** @type {import("./i18n.js").Tongue} */
  const tongue = prefix ? { loaded: pageTongue.loaded, storage: memory.browser } : pageTongue;
  // Someone new to this device starts in its language, and keeps it if its owner changes theirs.
  if (prefix && !memory.browser.get("lang")) memory.browser.set("lang", language(tongue));
  store.subscribe(() => speakAs(tongue));
  return {
    ...store,
    ...connection,
    memory,
    tongue,
    clock,
    moves: createMoves(store, connection, clock),
    /** @param {import("../types").OpenSheet} sheet */
    openSheet: (sheet) => store.dispatch({ type: "sheet_opened", sheet }),
    closeSheet: () => store.dispatch({ type: "sheet_closed" }),
  };
}
