// What a player can do in a round. Each move shows at once, and the server's word corrects it.
import { ask, send, tell } from "./connection.js";
import { reactionMs } from "./reaction-clock.js";
import { hasSignalled, holdsFour, isRacing } from "./state/round.js";
import { dispatch, getState } from "./state/store.js";

const currentDeal = () => getState().server.room?.deal ?? "";

/**
 * The server answers a pass with the hand, whether it takes it or not.
 * @param {string} card
 */
export function pass(card) {
  if (tell("pass", { deal: currentDeal(), card })) dispatch({ type: "pass_sent", card });
}

/** Someone who keeps a four passes the oldest card of their pile instead (rule 12). */
export function passFromPile() {
  dispatch({ type: "pile_pass_sent" });
  tell("pass", { deal: currentDeal(), card: null });
}

export const feint = () => tell("feint", { deal: currentDeal() });

export const showFour = () => ask("show_four", { deal: currentDeal() });

/** @param {number} touchedAt */
export async function grab(touchedAt) {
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
