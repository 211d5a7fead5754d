// A client with somebody in front of it, who reads one language and may have a sheet open.
import { createClient } from "../core/client.ts";
import { chosenLanguage, fetchTranslator } from "../core/language.ts";
import type { Memory } from "../core/memory.ts";
import { CLIENT } from "../core/reducer.ts";
import type { Reducer, Store } from "../core/store.ts";
import type { Translator } from "../core/translator.ts";
import type { ClientAction, ClientState } from "../types";

export type OpenSheet =
  | { name: "menu" | "loser" | "people" | "end" | "settings" | "setup" | "link" | "delete" }
  | { name: "player" | "removed"; id: string };

export interface ViewState extends ClientState {
  sheet: OpenSheet | null;
  t: Translator;
}

export type ViewAction =
  ClientAction | { type: "view_changed"; changes: Partial<Pick<ViewState, "sheet" | "t">> };

export type Viewer = ReturnType<typeof createViewer<Store<ViewState, ViewAction>>>;

export const viewReducer = (t: Translator): Reducer<ViewState, ViewAction> => ({
  initial: { ...CLIENT.initial, sheet: null, t },
  expiries: CLIENT.expiries,
  reduce(state, action, now) {
    if (action.type === "view_changed") return { ...state, ...action.changes };
    const next = { ...state, ...CLIENT.reduce(state, action, now) };
    const { room } = next.server;
    const dealt = room?.phase === "round" && state.server.room?.phase !== "round";
    // An open sheet would hide the cards. A host who has none can carry on with theirs.
    return dealt && room.dealt.includes(room.you ?? "") ? { ...next, sheet: null } : next;
  },
});

export function createViewer<Its extends Store<ViewState, ViewAction>>(store: Its, memory: Memory) {
  const openSheet = (sheet: OpenSheet | null) =>
    store.dispatch({ type: "view_changed", changes: { sheet } });
  let wanted = "";

  /** The last language asked for wins, whichever answer comes first. Returns the one they have. */
  async function setLanguage(code = chosenLanguage(memory.browser)) {
    wanted = code;
    const present = store.getState().t;
    const t = await fetchTranslator(code, present);
    if (code === wanted && t !== present) {
      memory.browser.set("lang", code);
      store.dispatch({ type: "view_changed", changes: { t } });
    }
    return store.getState().t.language;
  }

  return {
    ...createClient(store),
    memory,
    setLanguage,
    openSheet,
    closeSheet: () => openSheet(null),
  };
}

/** Keeps the tab's title in this viewer's language. */
export const titleWith = ({ subscribe }: Viewer, write: (t: Translator) => string) =>
  subscribe(({ t }, before) => {
    if (t !== before.t) document.title = write(t);
  });
