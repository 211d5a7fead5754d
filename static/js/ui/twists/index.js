// Every twist. Each is a file and a line here, and its texts are twist.NAME and .why.
import { GOLDEN } from "./golden.js";
import { JOKER } from "./joker.js";
import { SCARCE } from "./scarce.js";
import { SWITCH } from "./switch.js";

/** @import { Room, Settings } from "../../types" */
/** @typedef {Settings["twists"][number]} TwistName */
/** @typedef {Record<string, string>} Drawn This is `state.twist`. */

/**
 * @typedef {object} Twist
 * @property {(props: {drawn: Drawn, pictures: boolean, inRound?: boolean}) => unknown} Picture needs no reading.
 * @property {(drawn: Drawn) => string} line says the same in words.
 * @property {Drawn} [example] is drawn in the page of rules.
 * @property {(drawn: Drawn, card: string) => boolean} [prizes] says whether a card shines.
 */

/** @type {Record<TwistName, Twist>} */
export const TWISTS = { joker: JOKER, golden: GOLDEN, scarce: SCARCE, switch: SWITCH };

export const TWIST_NAMES = /** @type {TwistName[]} */ (Object.keys(TWISTS));

/** @param {Room} room */
export function twistOf({ twist: drawn }) {
  const name = TWIST_NAMES.find((it) => it === drawn?.name);
  return name && drawn ? { ...TWISTS[name], name, drawn } : null;
}
