// Someone who plays on this phone: a viewer who has cards, and a clock that times them.
import { servedTranslator } from "../../core/language.ts";
import { createMemory } from "../../core/memory.ts";
import { createStore } from "../../core/store.ts";
import type { Translator } from "../../core/translator.ts";
import { createViewer } from "../../ui/viewer.ts";
import { createMoves } from "./moves.ts";
import { createReactionClock, type ReactionClock } from "./reaction-clock.ts";
import { playerReducer } from "./reducer.ts";
import type { ScreenState } from "./state.ts";

export type LocalPlayer = ReturnType<typeof createPlayer>;
export type PlayerStore = ReturnType<typeof createPlayerStore>;

export function createPlayerStore(t: Translator) {
  const store = createStore(playerReducer(t));
  const setScreen = (changes: Partial<ScreenState>) =>
    store.dispatch({ type: "screen_changed", changes });
  return { ...store, setScreen };
}

/** `prefix` tells apart those who share a device. Its owner has none, and lends them the rest. */
export function createPlayer(prefix?: string, t = servedTranslator(), sharedClock?: ReactionClock) {
  const memory = createMemory(prefix);
  const viewer = createViewer(createPlayerStore(t), memory);
  const clock = sharedClock ?? createReactionClock(memory);
  // Someone new to this device starts in its language, and keeps it if its owner changes theirs.
  if (prefix && !memory.browser.get("lang")) memory.browser.set("lang", t.language);
  return { ...viewer, clock, moves: createMoves(viewer, viewer, clock) };
}
