// What a player can do in a round. Each move shows at once, and the server's word corrects it.
import { hasSignalled, holdsFour, isRacing } from "./round.js";

/** @typedef {Pick<import("./connection.js").Connection, "ask" | "send" | "tell">} Sender */

/**
 * @param {import("./store.js").Store} store
 * @param {Sender} connection
 * @param {import("./reaction-clock.js").ReactionClock} clock
 */
export function createMoves({ dispatch, getState }, { ask, send, tell }, { reactionMs }) {
  const currentDeal = () => getState().server.room?.deal ?? "";

  /**
   * The server answers a pass with the hand, whether it takes it or not.
   * @param {string} card
   */
  function pass(card) {
    if (tell("pass", { deal: currentDeal(), card })) dispatch({ type: "pass_sent", card });
  }

  /** Someone who keeps a four passes the oldest card of their pile instead. */
  function passFromPile() {
    dispatch({ type: "pile_pass_sent" });
    tell("pass", { deal: currentDeal(), card: null });
  }

  const feint = () => tell("feint", { deal: currentDeal() });

  const showFour = () => ask("show_four", { deal: currentDeal() });

  /** @param {number} touchedAt */
  async function grab(touchedAt) {
    const state = getState();
    if (state.server.link !== "online" || hasSignalled(state, state.server.room?.you)) return;
    const deal = currentDeal();
    const ms = reactionMs(deal, touchedAt);
    const answered = send("grab", { deal, reaction_ms: ms });
    // A grab with no signal and no four is false, and must not look as if it had worked.
    if (!isRacing(state) && !holdsFour(state)) return;
    dispatch({ type: "grab_sent", ms });
    await answered;
    dispatch({ type: "grab_answered", deal });
  }

  /** @param {number} touchedAt */
  function grabLate(touchedAt) {
    const ms = reactionMs(currentDeal(), touchedAt);
    if (ms > 0 && getState().server.room?.result) dispatch({ type: "tapped_late", ms });
  }

  /**
   * Someone who is only watching can race too. Their tap never leaves the phone.
   * @param {number} touchedAt
   */
  function tapAlong(touchedAt) {
    dispatch({ type: "watcher_tapped", ms: reactionMs(currentDeal(), touchedAt) });
  }

  return { pass, passFromPile, feint, showFour, grab, grabLate, tapAlong };
}
