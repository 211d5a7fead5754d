// A player's record against the bots, and their best reaction. These functions change nothing.

import { LEVELS } from "../../core/room.ts";
import type { Player, Result, Room } from "../../types";

type Level = NonNullable<Player["level"]>;
interface Record {
  /** This is the quickest answer to a signal. */
  best: { ms: number; deal: string } | null;
  against: { [level in Level]: { won: number; played: number } };
  /** This names the last game that was counted, so that a reload adds nothing. */
  counted: string;
}

// Nobody sees and answers this quickly, so a faster tap was a guess that happened to be right.
const FASTEST_MS = 100;

/** Reads a stored record, and takes whatever is missing or damaged as nothing yet. */
export function parseRecord(stored: string | undefined): Record {
  let found: Partial<Record> | null = null;
  try {
    found = JSON.parse(stored ?? "");
  } catch {
    // There is no record yet.
  }
  const tally = (level: Level) => {
    const { won = 0, played = -1 } = found?.against?.[level] ?? {};
    return Number.isInteger(won) && played >= won ? { won, played } : { won: 0, played: 0 };
  };
  return {
    best: found?.best && Number.isInteger(found.best.ms) ? found.best : null,
    against: { easy: tally("easy"), normal: tally("normal"), hard: tally("hard") },
    counted: `${found?.counted ?? ""}`,
  };
}

/**
 * Returns the bots' level if this guest is the only person playing. A mix counts as its easiest.
 */
export function opponents({ players, people, me }: Room): Level | undefined {
  const others = players.filter((p) => p.id !== me?.id);
  const alone = me && people === others.length + 1 && others.every((p) => p.bot);
  return alone ? LEVELS.find((level) => others.some((p) => p.level === level)) : undefined;
}

export const levelAfter = (level: Level): Level | undefined => LEVELS[LEVELS.indexOf(level) + 1];

export function withReaction(
  record: Record,
  you: string,
  { deal, first, reactions }: Result,
): Record {
  const ms = reactions[you] ?? 0;
  const answered = first && first !== you && ms >= FASTEST_MS;
  return answered && ms < (record.best?.ms ?? Infinity)
    ? { ...record, best: { ms, deal } }
    : record;
}

/** A game counts as soon as it is lost or won, since the page may not stay for the podium. */
export function withGame(record: Record, room: Room): Record {
  const { code, game, me, phase, has_won } = room;
  const level = opponents(room);
  const decided = has_won || me?.status === "out" || (phase === "over" && me?.status === "playing");
  const counted = `${code} ${game}`;
  if (!level || !decided || phase === "lobby" || record.counted === counted) return record;
  const { won, played } = record.against[level];
  const tally = { won: won + Number(has_won), played: played + 1 };
  return { ...record, counted, against: { ...record.against, [level]: tally } };
}
