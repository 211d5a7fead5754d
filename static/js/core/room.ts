// Questions about the room.
import type { ClientEvents, ClientState, Player, Room } from "../types";
import { boot } from "./boot.ts";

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

/** Says why this page shows no room, if it cannot. */
export const whyShut = ({ server: { link, room } }: ClientState) =>
  link === "gone" || link === "full" ? link : room?.outside;
