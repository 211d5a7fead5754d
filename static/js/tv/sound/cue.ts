// Chooses what is heard. It is told nothing about signals, so no sound can tip a race.
import type { Room } from "../../types";
import type { Screen } from "../screen-name.ts";
import type { Note } from "./score.ts";
import { drumRoll, fanfare, oink, pop, reshuffle, tick, tune } from "./score.ts";

// Most fours come within the first of these. A heat is three rounds, with their results.
const TIGHTEST_IN_A_ROUND_S = 20;
const TIGHTEST_IN_A_HEAT_S = 60;
const TICKS = 3;

/**
 * Returns the piece for this moment, or null for silence. A piece plays on until its name changes.
 */
export function cueOf(
  screen: Screen,
  room: Room,
  { buildUpMs, secondsLeft }: { buildUpMs: number | null; secondsLeft: number | null },
): { name: string; notes: () => Iterable<Note> } | null {
  switch (screen) {
    case "lobby":
      return room.people ? { name: `pop ${room.people}`, notes: () => pop(room.people) } : null;
    case "heat":
      // An oink for one table would make the players at another jump.
      return { name: `tune ${room.heat}`, notes: () => tune(TIGHTEST_IN_A_HEAT_S) };
    case "table":
      if (room.phase === "round" && !room.shown) {
        return { name: `tune ${room.deal}`, notes: () => tune(TIGHTEST_IN_A_ROUND_S) };
      }
      return secondsLeft && secondsLeft <= TICKS
        ? { name: `tick ${secondsLeft}`, notes: tick }
        : null;
    case "result":
      if (buildUpMs === null) return { name: `oink ${room.result?.loser}`, notes: oink };
      return { name: "roll", notes: () => drumRoll(buildUpMs / 1000) };
    case "standings":
      return { name: "reshuffle", notes: reshuffle };
    case "winners":
      if (buildUpMs !== null) return { name: "roll", notes: () => drumRoll(buildUpMs / 1000) };
      return { name: "fanfare", notes: fanfare };
    case "counted":
    case "halted":
      return null;
  }
}
