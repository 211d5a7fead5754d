import { isBuildingUp } from "../../core/reveal.ts";
import { whyShut } from "../../core/room.ts";
import type { PlayerState } from "./state.ts";

/** Names the screen that a phone shows. */
export function screenName(state: PlayerState) {
  const { room } = state.server;
  const { screen } = state;
  if (whyShut(state)) return "shut";
  if (!room || !(room.you || room.place || screen.watching)) return "join";
  if (screen.lesson) return "lesson";
  if (room.phase === "lobby") return "lobby";
  if (room.phase === "over") return screen.dismissedGame === room.game ? "lobby" : "winners";
  if (room.phase === "standings") return "standings";
  if (room.phase === "result") return isBuildingUp(state) ? "buildUp" : "result";
  return room.shown ? "shown" : "table";
}
