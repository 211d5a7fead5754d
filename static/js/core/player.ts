// Someone who uses this page: a guest, an organiser or a shared screen.

import type { OpenSheet } from "../types";
import { createConnection } from "./connection.ts";
import type { Tongue } from "./i18n.ts";
import { language, pageTongue, speakAs } from "./i18n.ts";
import { createMemory } from "./memory.ts";
import { createMoves } from "./moves.ts";
import type { ReactionClock } from "./reaction-clock.ts";
import { createReactionClock } from "./reaction-clock.ts";
import { createStore } from "./store.ts";

export type LocalPlayer = ReturnType<typeof createPlayer>;

/**
 * Nothing is sent or heard until `connect` is called.
 * `prefix` tells apart those who share a device. Its owner has none.
 */
export function createPlayer(prefix?: string, sharedClock?: ReactionClock) {
  const store = createStore();
  const memory = createMemory(prefix);
  const connection = createConnection(store);
  const clock = sharedClock ?? createReactionClock(memory);
  const tongue: Tongue = prefix
    ? { loaded: pageTongue.loaded, storage: memory.browser }
    : pageTongue;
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
    openSheet: (sheet: OpenSheet) => store.dispatch({ type: "sheet_opened", sheet }),
    closeSheet: () => store.dispatch({ type: "sheet_closed" }),
  };
}
