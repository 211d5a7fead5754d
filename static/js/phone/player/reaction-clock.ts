// A screen times its players from the frame that first showed the signal.
import type { Memory } from "../../core/memory.ts";

export type ReactionClock = ReturnType<typeof createReactionClock>;

// Those who share a device may all be at different tables.
const DEALS_KEPT = 8;
const GUESS_HOLDS_MS = 1000;

export function createReactionClock({ tab }: Pick<Memory, "tab">) {
  // A reload must not restart the clock of a player who has already seen the signal.
  const origin = () => Date.now() - performance.now();
  let shown = [...(tab.get("signal") ?? "").matchAll(/(\S+) (\d+)/g)].map(([, deal, when]) => {
    return { deal, at: Number(when) - origin() };
  });
  const shownAt = (deal: string) => shown.find((it) => it.deal === deal)?.at;

  // A player's own signal is drawn before the server has heard of it, and a neighbour sees that.
  // It may never arrive, so it starts the clock only for a race that soon follows.
  let guessed = { deal: "", at: -Infinity };
  const startedAt = (deal: string, now: number) =>
    shownAt(deal) ??
    (guessed.deal === deal && now - guessed.at < GUESS_HOLDS_MS ? guessed.at : now);

  return {
    /**
     * Call these once a signal is in the document. A hidden page draws no frames, so its clock
     * starts when it is back; the server's allowance limits what that can gain.
     */
    start: (deal: string) =>
      whenShown((now) => {
        if (shownAt(deal) !== undefined) return;
        shown = [...shown, { deal, at: startedAt(deal, now) }].slice(-DEALS_KEPT);
        tab.set(
          "signal",
          shown.map((it) => `${it.deal} ${Math.round(origin() + it.at)}`).join(" "),
        );
      }),
    startOnAGuess: (deal: string) =>
      whenShown((now) => {
        guessed = { deal, at: startedAt(deal, now) };
      }),

    reactionMs: (deal: string, touchedAt: number) =>
      Math.max(0, Math.round(touchedAt - startedAt(deal, touchedAt))),
  };
}

/**
 * A message posted from a frame's callback arrives once that frame is painted. Starting the clock
 * in the callback itself would charge a slow phone's player for its layout and painting.
 */
function whenShown(note: (at: number) => void) {
  const painted = new MessageChannel();
  painted.port1.onmessage = () => note(performance.now());
  requestAnimationFrame(() => painted.port2.postMessage(""));
}
