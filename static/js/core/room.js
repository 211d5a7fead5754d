// Questions about the room.
import { boot } from "./boot.js";
import { isBuildingUp } from "./reveal.js";

/** @import { ClientEvents, PageState, Player, Room } from "../types" */

export const LEVELS = /** @type {const} */ (["easy", "normal", "hard"]);

/**
 * The server says which events this connection may send, and a control is shown only for those.
 * @type {(room: Room, event: keyof ClientEvents) => boolean}
 */
export const may = (room, event) => room.may.includes(event);

/**
 * A stand-in can finish a game that they may not abandon.
 * @param {Room} room
 */
export const mayEnd = (room) =>
  !room.between_games && (may(room, "finish") || may(room, "end_game"));

/** @param {Room | null} room */
export const titleOf = (room) => (room ? room.settings.title : boot.room_title);

/** @type {(room: Room, id: string | null) => Player | undefined} */
export const playerOf = (room, id) =>
  [...room.players, ...room.departed, ...room.others, ...(room.me ? [room.me] : [])].find(
    (p) => p.id === id,
  );

/** @type {(room: Room, id: string | null) => string} */
export const nameOf = (room, id) => playerOf(room, id)?.name ?? "";

/** @type {(room: Room, ids: string[]) => Player[]} */
export const playersOf = (room, ids) => ids.flatMap((id) => playerOf(room, id) ?? []);

/**
 * Splits a player's letters as the server does, since one letter can be several characters.
 * @type {(room: Room, player?: Player) => string[]}
 */
export const lettersTaken = ({ spelling }, player) =>
  spelling.filter((_, i) => player?.letters.startsWith(spelling.slice(0, i + 1).join("")));

/**
 * Names the screen that a phone shows.
 * @param {PageState} state
 */
export function screenName(state) {
  const { room, link } = state.server;
  const { screen } = state;
  if (link === "gone" || room?.outside) return "shut";
  if (!room || !(room.you || room.place || screen.watching)) return "join";
  if (screen.lesson) return "lesson";
  if (room.phase === "lobby") return "lobby";
  if (room.phase === "over") return screen.dismissedGame === room.game ? "lobby" : "winners";
  if (room.phase === "standings") return "standings";
  if (room.phase === "result") return isBuildingUp(state) ? "buildUp" : "result";
  return room.shown ? "shown" : "table";
}
