// Questions about the round, as this player sees it: the server's word with the guesses laid over.

/** @import { PageState } from "../types" */

/** @param {PageState} state */
export const myCards = ({ server, guesses }) =>
  server.hand?.cards.map((card) => (card === guesses.passed ? null : card)) ?? [];

/** @param {PageState} state */
export const holdsFour = ({ server, guesses }) => !!server.hand?.four && !guesses.passed;

/** @param {PageState} state */
export const myPile = ({ server: { room, table } }) =>
  table?.piles[room?.dealt.indexOf(room.you ?? "") ?? 0] ?? 0;

/** @param {PageState} state */
export const isFrozen = ({ server }) => server.frozenUntil !== null;

/** @param {PageState} state */
export const isRacing = ({ server }) => server.signalled.length > 0;

/** @type {(state: PageState, player: string | null | undefined) => boolean} */
export const hasSignalled = ({ server, guesses }, player) =>
  server.signalled.includes(player ?? "") ||
  (player === server.room?.you && !!guesses.grab?.pending);

/**
 * The server says what a tap on a card passes, both before and after this player's signal.
 * @param {PageState} state
 */
export function tapPasses(state) {
  const { hand, room } = state.server;
  if (!hand) return null;
  return hasSignalled(state, room?.you) ? hand.can_pass_signalled : hand.can_pass;
}

/**
 * This is `tapPasses`, or null at the moments when a pass could only fail.
 * @param {PageState} state
 */
export function passable(state) {
  if (state.server.link !== "online" || state.guesses.passed) return null;
  const what = tapPasses(state);
  return what === "pile" && myPile(state) === 0 ? null : what;
}
