// What is worth calling out, before a round and after it. Phones and the shared screen share these.

import { nameOf } from "../../core/room.ts";
import type { Translator } from "../../core/translator.ts";
import type { Highlight } from "../../protocol";
import type { Result, Room } from "../../types";

/** Says what hangs on this round. Outside one, `stakes` looks ahead, and nothing is said yet. */
export function stakesOf(t: Translator, { phase, stakes }: Room) {
  if (phase !== "countdown" && phase !== "round") return [];
  const called = ["double", "match_point"] as const;
  return called.filter((stake) => stakes.includes(stake)).map((stake) => t(`stake.${stake}`));
}

interface Callout {
  kind: "fooled" | Highlight["highlight"];
  /** This is the one who earned it. */
  player: string;
  text: string;
}

/** Lists the feints that worked, and then the round's other highlights. */
export const callouts = (t: Translator, room: Room, result: Result): Callout[] => [
  ...bluffs(t, room, result),
  // Nobody escapes by no time at all: that is a dead heat, which the verdict tells.
  ...result.highlights
    .filter(({ value }) => value > 0)
    .map(({ highlight, player, value }) => {
      const who = player === room.you ? "you" : "they";
      const text = t(`callout.${highlight}.${who}`, {
        name: nameOf(room, player),
        count: value,
        time: t.seconds(value),
      });
      return { kind: highlight, player, text };
    }),
];

function bluffs(t: Translator, room: Room, { fooled, times }: Result): Callout[] {
  const bluffers = new Set(fooled.flatMap(({ by }) => by ?? []));
  return [...bluffers].map((player) => {
    // Someone can fall for the same pig twice in a round.
    const victims = [...new Set(fooled.filter(({ by }) => by === player).map((it) => it.player))];
    const onlyYou = victims.length === 1 && victims[0] === room.you;
    const who = player === room.you ? "by_you" : onlyYou ? "you" : "they";
    const names = t.list(victims.map((id) => nameOf(room, id)));
    const text = t(`callout.${player in times ? "fooled" : "ghost"}.${who}`, {
      name: nameOf(room, player),
      names,
    });
    return { kind: "fooled", player, text };
  });
}
