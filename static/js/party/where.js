// Questions about where a party has got to, and where this guest is in it.
import { betweenGames, SEATS } from "../state/room.js";

/** @import { Placing, Standings } from "../protocol" */
/** @import { Room } from "../types" */

export const ROUNDS_PER_HEAT = 3;

/** @param {Room} room */
export const isParty = (room) => room.settings.format === "party";

/** @param {Room} room */
export const inFinal = (room) => !betweenGames(room) && room.heat > room.settings.heats;

/** @param {Room} room */
export const inHeat = (room) => !betweenGames(room) && room.heat > 0 && !inFinal(room);

/**
 * The server counts rounds through the whole game, but people count them from each heat's start.
 * @param {Room} room
 */
export const roundOfStage = ({ round, heat }) => round - Math.max(0, heat - 1) * ROUNDS_PER_HEAT;

/**
 * Says whether more people want to play than a knockout can seat, even if the bots went home.
 * @param {Room} room
 */
export const outgrowsTheTable = (room) =>
  !isParty(room) && room.players.filter((p) => !p.bot).length + room.line_length > SEATS;

/**
 * Until somebody scores, everyone shares first place, which is not worth saying.
 * @param {Room} room
 */
export const rankOf = ({ rank, me }) => (rank && me && (me.points || rank.ahead) ? rank : null);

/**
 * Says when a guest who has a place in a party, but no cards, plays next.
 * @param {Room} room
 * @returns {"next_deal" | "next_heat" | "heats_over" | "final" | "out_of_final" | null}
 */
export function sittingOut(room) {
  const { me, phase, you } = room;
  if (!me) return null;
  if (inFinal(room) && me.status === "waiting") return "final";
  if (inFinal(room)) return me.status === "out" ? "out_of_final" : null;
  if (!inHeat(room) || me.status === "out") return null;
  const dealing = phase === "round" || phase === "result";
  if (dealing && room.dealt.includes(you ?? "")) return null;
  const atThisTable = room.players.some((p) => p.id === you);
  if (atThisTable && !dealing) return null;
  if (atThisTable && roundOfStage(room) < ROUNDS_PER_HEAT) return "next_deal";
  return room.heat < room.settings.heats ? "next_heat" : "heats_over";
}

/**
 * Lists the leaders, and then this guest if they are further down. The first ten are known once
 * every table has finished the heat, and until then the first five.
 * @type {(room: Room, standings: Standings | null) => Placing[]}
 */
export function leaderboard(room, standings) {
  const settled = room.phase === "standings" && room.wait !== "tables";
  const final = settled && standings?.heat === room.heat ? standings : null;
  const top = final?.top ?? room.leaders;
  const you = final?.you ?? (room.me && room.rank && { ...room.me, place: room.rank.place });
  return you && !top.some((row) => row.id === you.id) ? [...top, you] : top;
}
