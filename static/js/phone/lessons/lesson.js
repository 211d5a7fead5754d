// What a newcomer is taught in their first round. No step depends on anyone else's signal.
import { isParty } from "../../core/party.js";
import { hasSignalled, holdsFour } from "../../core/round.js";
import { JOKER_CARD } from "../../ui/table/card-names.js";
import { raceOf } from "../../ui/table/races.js";

/** @import { Memory } from "../../core/memory.js" */
/** @import { PageState, Room } from "../../types" */

const PASSES_TO_LEARN = 2;

/** @param {Room} room */
const lessonKey = (room) => `learned-${isParty(room) ? "party-" : ""}${raceOf(room).lesson(room)}`;

/** @type {(memory: Memory, room: Room) => boolean} */
export const hasLearned = (memory, room) => !!memory.browser.get(lessonKey(room));

/**
 * Taking part in one race teaches one way of signalling, and ends the hints for it.
 * @type {(memory: Memory, room: Room) => void}
 */
export const markLessonLearned = (memory, room) => memory.browser.set(lessonKey(room), "1");

/** @type {(state: PageState) => "pass" | "watch" | "four" | null} */
export function lessonStep(state) {
  const { room, table } = state.server;
  if (!room || hasSignalled(state, room.you)) return null;
  if (holdsFour(state)) return "four";
  const passes = table?.passes[room.dealt.indexOf(room.you ?? "")] ?? 0;
  return passes < PASSES_TO_LEARN ? "pass" : "watch";
}

/**
 * Returns the slot of a card that matches the fewest others, or -1 if the hand is not full.
 * @param {(string | null)[]} cards
 */
export function oddOneOut(cards) {
  if (cards.includes(null)) return -1;
  const alike = cards.map((card) =>
    card === JOKER_CARD ? Infinity : cards.filter((other) => other?.[0] === card?.[0]).length,
  );
  return alike.indexOf(Math.min(...alike));
}
