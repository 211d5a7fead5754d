// How a race is retold in the time before its loser is named.

import { lettersTaken } from "../core/room.ts";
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

/** Takes back all that the result gave or cost, and leaves only the times of those `shown`. */
export function rewind(
  room: Room,
  result: Result,
  shown: string[],
): { room: Room; result: Result } {
  const takesLetter = Object.keys(result.points).length === 0;
  const players = room.players.map((player) => {
    const points = player.points - (result.points[player.id] ?? 0);
    const before = { ...player, points, head_start_ms: result.head_starts[player.id] ?? 0 };
    if (player.id !== result.loser || !takesLetter) return before;
    const lives = player.lives + 1;
    const letters = lettersTaken(room, player).slice(0, -1).join("");
    return { ...before, lives, letters, status: "playing" as const };
  });
  const times = Object.fromEntries(shown.map((id) => [id, result.times[id]]));
  return { room: { ...room, players }, result: { ...result, times } };
}
