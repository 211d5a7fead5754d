// Questions about where a party has got to, and where this guest is in it.
import type { Placing, Standings } from "../protocol";
import type { Room } from "../types";

export const isParty = (room: Room) => room.settings.format === "party";

export const inHeat = (room: Room) => room.stage === "heat";

/** The crowd's figures may be seconds old, so those that ended the heat are preferred. */
export const teamsNow = (room: Room, standings: Standings | null): Room["teams"] =>
  standings?.heat === room.heat ? standings.teams : room.teams;

/**
 * Lists the leaders, and then this guest if they are further down. The first ten are known once
 * every table has finished the heat, and until then the first five.
 */
export function leaderboard(room: Room, standings: Standings | null): Placing[] {
  const settled = room.phase === "standings" && room.wait !== "tables";
  const ended = settled && standings?.heat === room.heat ? standings : null;
  const top = ended?.top ?? room.leaders;
  const { me, rank } = room;
  const you = ended?.you ?? (me && rank && { ...me, place: rank.place, ahead_on: null });
  return you && !top.some((row) => row.id === you.id) ? [...top, you] : top;
}
