// What is worth calling out, before a round and after it. Phones and the shared screen share these.
import { list, t } from "../../core/i18n.js";
import { nameOf } from "../../core/room.js";

/** @import { Highlight } from "../../protocol" */
/** @import { Result, Room } from "../../types" */

/**
 * Says what hangs on this round. Outside one, `stakes` looks ahead, and nothing is said yet.
 * @param {Room} room
 */
export function stakesOf({ phase, stakes }) {
  if (phase !== "countdown" && phase !== "round") return [];
  const called = /** @type {const} */ (["double", "match_point"]);
  return called.filter((stake) => stakes.includes(stake)).map((stake) => t(`stake.${stake}`));
}

/**
 * @typedef {object} Callout
 * @property {"fooled" | Highlight["highlight"]} kind
 * @property {string} player is the one who earned it.
 * @property {string} text
 */

/**
 * Lists the feints that worked, and then the round's other highlights.
 * @type {(room: Room, result: Result) => Callout[]}
 */
export const callouts = (room, result) => [
  ...bluffs(room, result),
  // Nobody escapes by no time at all: that is a dead heat, which the verdict tells.
  ...result.highlights
    .filter(({ value }) => value > 0)
    .map(({ highlight, player, value }) => {
      const who = player === room.you ? "you" : "they";
      const text = t(`callout.${highlight}.${who}`, {
        name: nameOf(room, player),
        count: value,
        ms: value,
      });
      return { kind: highlight, player, text };
    }),
];

/** @type {(room: Room, result: Result) => Callout[]} */
function bluffs(room, { fooled }) {
  const bluffers = new Set(fooled.flatMap(({ by }) => by ?? []));
  return [...bluffers].map((player) => {
    // Someone can fall for the same pig twice in a round.
    const victims = [...new Set(fooled.filter(({ by }) => by === player).map((it) => it.player))];
    const onlyYou = victims.length === 1 && victims[0] === room.you;
    const who = player === room.you ? "by_you" : onlyYou ? "you" : "they";
    const names = list(victims.map((id) => nameOf(room, id)));
    const text = t(`callout.fooled.${who}`, { name: nameOf(room, player), names });
    return { kind: "fooled", player, text };
  });
}
