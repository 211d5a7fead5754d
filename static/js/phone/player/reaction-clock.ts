// A screen times its players from the frame that first showed the signal.
import type { Memory } from "../../core/memory.ts";

export type ReactionClock = ReturnType<typeof createReactionClock>;

// Those who share a device may all be at different tables.
const DEALS_KEPT = 8;

export function createReactionClock({ tab }: Pick<Memory, "tab">) {
  // A reload must not restart the clock of a player who has already seen the signal.
  const origin = () => Date.now() - performance.now();
  let shown = [...(tab.get("signal") ?? "").matchAll(/(\S+) (\d+)/g)].map(([, deal, when]) => {
    return { deal, at: Number(when) - origin() };
  });
  const shownAt = (deal: string) => shown.find((it) => it.deal === deal)?.at;

  // A message posted from a frame's callback arrives once that frame is painted. Starting the clock
  // in the callback itself would charge a slow phone's player for its layout and painting.
  const painted = new MessageChannel();
  painted.port1.onmessage = ({ data: deal }: MessageEvent<string>) => {
    if (shownAt(deal) !== undefined) return;
    shown = [...shown, { deal, at: performance.now() }].slice(-DEALS_KEPT);
    tab.set("signal", shown.map((it) => `${it.deal} ${Math.round(origin() + it.at)}`).join(" "));
  };

  return {
    /**
     * Call this once a signal is in the document. A hidden page draws no frames, so its clock
     * starts when it is back; the server's allowance limits what that can gain.
     */
    start(deal: string) {
      requestAnimationFrame(() => painted.port2.postMessage(deal));
    },

    reactionMs: (deal: string, touchedAt: number): number =>
      Math.max(0, Math.round(touchedAt - (shownAt(deal) ?? touchedAt))),
  };
}
