// What a newcomer is taught in their first round. No step depends on anyone else's signal.

import type { Memory } from "../../core/memory.ts";
import { isParty } from "../../core/party.ts";
import type { Room } from "../../types";
import { JOKER_CARD } from "../../ui/table/card-names.ts";
import { raceOf } from "../../ui/table/races.ts";
import { hasSignalled, holdsFour } from "../player/round.ts";
import type { PlayerState } from "../player/state.ts";

const PASSES_TO_LEARN = 2;

const lessonKey = (room: Room) =>
  `learned-${isParty(room) ? "party-" : ""}${raceOf(room).lesson(room)}`;

export const hasLearned = (memory: Memory, room: Room): boolean =>
  !!memory.browser.get(lessonKey(room));

/** Taking part in one race teaches one way of signalling, and ends the hints for it. */
export const markLessonLearned = (memory: Memory, room: Room) =>
  memory.browser.set(lessonKey(room), "1");

export function lessonStep(state: PlayerState): "pass" | "watch" | "four" | null {
  const { room, table } = state.server;
  if (!room || hasSignalled(state, room.you)) return null;
  if (holdsFour(state)) return "four";
  const passes = table?.passes[room.dealt.indexOf(room.you ?? "")] ?? 0;
  return passes < PASSES_TO_LEARN ? "pass" : "watch";
}

/** Returns the slot of a card that matches the fewest others, or -1 if the hand is not full. */
export function oddOneOut(cards: (string | null)[]) {
  if (cards.includes(null)) return -1;
  const alike = cards.map((card) =>
    card === JOKER_CARD ? Infinity : cards.filter((other) => other?.[0] === card?.[0]).length,
  );
  return alike.indexOf(Math.min(...alike));
}
