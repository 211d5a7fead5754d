import type { Room } from "../types";

export type Screen =
  "lobby" | "table" | "result" | "heat" | "halted" | "standings" | "counted" | "winners";
/** With several tables, `state` describes only the first, and the others may be at any stage. */
export function screenName({ phase, tables, paused, wait, stakes }: Room): Screen {
  if (phase === "lobby") return "lobby";
  if (phase === "over") return "winners";
  if (stakes.includes("podium_next") && !wait) return "counted";
  if (tables > 1) {
    // A table that plays on into a pause is in a race, so the pause hides them all.
    if (paused || wait === "anybody" || wait === "outage") return "halted";
    return phase === "standings" && wait !== "tables" ? "standings" : "heat";
  }
  return phase === "result" || phase === "standings" ? phase : "table";
}
