// What a player can do in a round. Each shows at once; the server's word corrects it.
import { send } from "./connection.js";
import { store, update } from "./state.js";
import { reactionMs } from "./timing.js";

/** @import { Store } from "./types" */

/** @param {Store} state */
export const holdsFour = ({ hand }) =>
  !!hand?.cards.every((card) => card && card[0] === hand.cards[0]?.[0]);

/** @param {Store} state */
export const hasSignalled = ({ room, signalled, grab }) =>
  !!grab?.counts || signalled.includes(room?.you ?? "");

/** @param {Store} state */
export const myPile = ({ room, table }) =>
  table?.piles[room?.dealt.indexOf(room.you ?? "") ?? 0] ?? 0;

/**
 * What a tap on a card would pass, under rules 6 and 12.
 * @param {Store} state
 */
export function passable(state) {
  const { room, hand, link } = state;
  if (!room || !hand?.cards.every(Boolean) || link !== "online") return null;
  if (!hasSignalled(state)) return "card";
  if (!room.settings.keep_passing || room.settings.variant === "pig") return null;
  return holdsFour(state) ? "pile" : "card";
}

/** @param {number} slot */
export async function pass(slot) {
  const { hand } = store;
  if (!hand) return;
  const guess = { ...hand, cards: hand.cards.map((card, i) => (i === slot ? null : card)) };
  update({ hand: guess });
  const { ok } = await send("pass", { deal: hand.deal, card: hand.cards[slot] });
  if (!ok && store.hand === guess) update({ hand });
}

export const handOn = () => send("pass", { deal: store.room?.deal, card: null });

export const feint = () => send("feint", { deal: store.room?.deal });

/** @param {Event} touch */
export async function grab(touch) {
  if (store.link !== "online" || hasSignalled(store)) return;
  const deal = store.room?.deal;
  const ms = reactionMs(touch);
  const { frozen } = store;
  const due = store.signalled.length > 0 || holdsFour(store);
  const answered = send("grab", { deal, reaction_ms: ms });
  if (!due) return;
  update({ grab: { ms, frozen, counts: !frozen } });
  await answered;
  // From here the server's `signal` says whether it counted. The rest stays, to explain a loss.
  if (store.room?.deal === deal) update({ grab: { ms, frozen, counts: false } });
}
