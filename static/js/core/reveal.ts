// When a result's loser, or a party's champion, is named. Phones and the shared screen both ask here, so they agree.
import type { ClientState, Result, Room } from "../types";

const BUILD_UP_MS = 2200;
// However short a result is, or however late a page loads, this much of it is kept for the verdict.
const VERDICT_MS = 2800;
// A build-up that is any shorter would be only a flicker.
const SHORTEST_MS = 400;
const PODIUM_MS = 4800;

/** Says whether the round was decided by a race on the screens. */
export const wasRaced = (result: Result | null) => !!result?.first && result.reason !== "named";

/**
 * Returns how long after this `state` arrives the loser is named. Only a race on the screens is
 * built up to, and only where a shared screen is showing this table.
 */
export function buildUpMs({ phase, result, screen, tables, ends_in_ms }: Room) {
  if (phase !== "result" || !wasRaced(result) || !screen || tables > 1) return 0;
  const ms = Math.min(BUILD_UP_MS, (ends_in_ms ?? Infinity) - VERDICT_MS);
  return ms < SHORTEST_MS ? 0 : ms;
}

/** Returns how long a party's champion is held back, for a page that saw the game end. */
export function podiumMs({ podium, screen, game }: Room, before: Room | null): number {
  const sawItEnd = before?.game === game && !before.between_games;
  return sawItEnd && screen && podium?.format === "party" ? PODIUM_MS : 0;
}

/** Says whether there is a loser or a champion who must not yet be named, shown or sounded. */
export const isBuildingUp = ({ server }: ClientState) => server.revealAt !== null;
