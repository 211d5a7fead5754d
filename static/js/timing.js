// Rule 17: this phone times its own player, from the frame that first showed the signal.
import { tab } from "./page.js";
import { store } from "./state.js";

let shown = { deal: "", at: 0 };

// A reload must not restart the clock of a player who has already seen the signal.
const [deal, when] = tab.get("signal")?.split(" ") ?? [];
if (deal) shown = { deal, at: performance.now() - (Date.now() - Number(when)) };

// A message posted from a frame's callback arrives once that frame is painted. Starting the clock
// in the callback itself would charge a slow phone's player for its layout and painting.
const painted = new MessageChannel();
painted.port1.onmessage = (/** @type {MessageEvent<string>} */ { data: deal }) => {
  if (shown.deal === deal) return;
  shown = { deal, at: performance.now() };
  tab.set("signal", `${deal} ${Date.now()}`);
};

/**
 * Call once a signal is in the document. A hidden page draws no frames, so its clock starts when
 * it is back; the server's allowance limits what that can gain.
 */
export function startClock() {
  const deal = store.room?.deal ?? "";
  requestAnimationFrame(() => painted.port2.postMessage(deal));
}

/** @param {Event} touch its own time stamp, as a busy page may hear of it late */
export const reactionMs = (touch) =>
  shown.deal === store.room?.deal ? Math.max(0, Math.round(touch.timeStamp - shown.at)) : 0;
