// Questions about the round, as this player sees it: the server's word with the guesses laid over.
import type { PlayerState } from "./state.ts";

export const myCards = ({ server, guesses }: PlayerState) =>
  server.hand?.cards.map((card) => (card === guesses.passed ? null : card)) ?? [];

export const holdsFour = ({ server, guesses }: PlayerState) =>
  !!server.hand?.four && !guesses.passed;

export const myPile = ({ server: { room, table } }: PlayerState) =>
  table?.piles[room?.dealt.indexOf(room.you ?? "") ?? 0] ?? 0;

export const isFrozen = ({ server }: PlayerState) => server.frozenUntil !== null;

export const isRacing = ({ server }: PlayerState) => server.signalled.length > 0;

export const hasSignalled = (
  { server, guesses }: PlayerState,
  player: string | null | undefined,
): boolean =>
  server.signalled.includes(player ?? "") ||
  (player === server.room?.you && !!guesses.grab?.pending);

/** The server says what a tap on a card passes, both before and after this player's signal. */
export function tapPasses(state: PlayerState) {
  const { hand, room } = state.server;
  if (!hand) return null;
  return hasSignalled(state, room?.you) ? hand.can_pass_signalled : hand.can_pass;
}

/** This is `tapPasses`, or null at the moments when a pass could only fail. */
export function passable(state: PlayerState) {
  if (state.server.link !== "online" || state.guesses.passed) return null;
  const what = tapPasses(state);
  return what === "pile" && myPile(state) === 0 ? null : what;
}
