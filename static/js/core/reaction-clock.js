// Each player is timed by their own screen, from the frame that first showed the signal (rule 17).

/** @typedef {ReturnType<typeof createReactionClock>} ReactionClock */

/** @param {Pick<import("./memory.js").Memory, "tab">} memory */
export function createReactionClock({ tab }) {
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

  return {
    /**
     * Call this once a signal is in the document. A hidden page draws no frames, so its clock
     * starts when it is back; the server's allowance limits what that can gain.
     * @param {string} deal
     */
    start(deal) {
      requestAnimationFrame(() => painted.port2.postMessage(deal));
    },

    /** @type {(deal: string, touchedAt: number) => number} */
    reactionMs: (deal, touchedAt) =>
      shown.deal === deal ? Math.max(0, Math.round(touchedAt - shown.at)) : 0,
  };
}
