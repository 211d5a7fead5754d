// How a race is retold in the time before its loser is named.

import type { Result, Room } from "../types";

// This much of the build-up goes to those who are safe, and the rest to the last two.
const SAFE_PART = 0.5;

/**
 * Returns when each racer is shown to be safe, from 0 to 1 of the build-up. The last two are left
 * out, because to show either would name the other.
 */
export function escapes(order: string[], times: Result["times"]): { player: string; at: number }[] {
  const safe = order.slice(0, -2).filter((player) => times[player] !== null);
  const longest = Math.max(1, ...safe.map((player) => times[player] ?? 0));
  return safe.map((player) => ({
    player,
    at: (0.8 * SAFE_PART * Math.max(0, times[player] ?? 0)) / longest,
  }));
}

/** The last two are put side by side at this point of the build-up. */
export const SHOWDOWN_AT = SAFE_PART;

/** Shows the table as it was before the verdict, and leaves only the times of those `shown`. */
export function rewind(
  room: Room,
  result: Result,
  shown: string[],
): { room: Room; result: Result } {
  const { loser, loser_had } = result;
  const players = room.players.map((player) =>
    player.id === loser && loser_had
      ? { ...player, ...loser_had, status: "playing" as const }
      : player,
  );
  return {
    room: { ...room, players },
    result: { ...result, order: result.order.filter((id) => shown.includes(id)) },
  };
}
