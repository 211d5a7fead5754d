// Questions about the room.
import type { ClientEvents, PageState, Player, Room } from "../types";
import { boot } from "./boot.ts";
import { isBuildingUp } from "./reveal.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;

/**
 * The server says which events this connection may send, and a control is shown only for those.
 */
export const may = (room: Room, event: keyof ClientEvents): boolean => room.may.includes(event);

/** A stand-in can finish a game that they may not abandon. */
export const mayEnd = (room: Room) =>
  !room.between_games && (may(room, "finish") || may(room, "end_game"));

export const titleOf = (room: Room | null) => (room ? room.settings.title : boot.room_title);

export const playerOf = (room: Room, id: string | null): Player | undefined =>
  [...room.players, ...room.departed, ...room.others, ...(room.me ? [room.me] : [])].find(
    (p) => p.id === id,
  );

export const nameOf = (room: Room, id: string | null): string => playerOf(room, id)?.name ?? "";

export const playersOf = (room: Room, ids: string[]): Player[] =>
  ids.flatMap((id) => playerOf(room, id) ?? []);

/** Splits a player's letters as the server does, since one letter can be several characters. */
export const lettersTaken = ({ spelling }: Room, player?: Player): string[] =>
  spelling.filter((_, i) => player?.letters.startsWith(spelling.slice(0, i + 1).join("")));

/** Names the screen that a phone shows. */
export function screenName(state: PageState) {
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
