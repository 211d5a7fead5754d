// Questions about where a party has got to, and where this guest is in it.

/** @import { Placing, Standings } from "../protocol" */
/** @import { Room } from "../types" */

/** @param {Room} room */
export const isParty = (room) => room.settings.format === "party";

/** @param {Room} room */
export const inHeat = (room) => room.stage === "heat";

/**
 * The crowd's figures may be seconds old, so those that ended the heat are preferred.
 * @type {(room: Room, standings: Standings | null) => Room["teams"]}
 */
export const teamsNow = (room, standings) =>
  standings?.heat === room.heat ? standings.teams : room.teams;

/**
 * Lists the leaders, and then this guest if they are further down. The first ten are known once
 * every table has finished the heat, and until then the first five.
 * @type {(room: Room, standings: Standings | null) => Placing[]}
 */
export function leaderboard(room, standings) {
  const settled = room.phase === "standings" && room.wait !== "tables";
  const ended = settled && standings?.heat === room.heat ? standings : null;
  const top = ended?.top ?? room.leaders;
  const { me, rank } = room;
  const you = ended?.you ?? (me && rank && { ...me, place: rank.place, ahead_on: null });
  return you && !top.some((row) => row.id === you.id) ? [...top, you] : top;
}
