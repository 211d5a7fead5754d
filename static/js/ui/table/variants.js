// All that differs between the variants on a page. A variant's text is found in the catalogues by
// its name, as in `goal.pig`.

import { Mouth, Snout, Spoon } from "../art/things.js";
import { html } from "../html.js";
import { seededRandom, shuffled } from "./seeded-random.js";
import "./variants.css";

/** @import { Face } from "../art/pig.js" */
/** @import { Room, Settings } from "../../types" */

/**
 * @typedef {object} Variant
 * @property {(props: PrizeProps) => unknown} Prize is drawn in the middle of the table.
 * @property {Face} signalFace is the face of a pig that has signalled.
 * @property {Face} feintFace is its face in a feint, when its seat also has the class `feint-NAME`.
 * @property {() => unknown} [Token] is what a signaller takes and holds, if there is one too few.
 * @property {TextKey} [layOut] says how many a real table needs.
 * @property {TextKey} whySlowest is for a loser who thought they were in time.
 *
 * @typedef {{players: number, signals: number, deal: string, feinter?: string}} PrizeProps
 */

/** @type {Record<Settings["variant"], Variant>} */
export const VARIANTS = {
  spoons: {
    Prize: Spoons,
    signalFace: "rest",
    feintFace: "rest",
    Token: Spoon,
    layOut: "real.spoons",
    whySlowest: "why.spoon",
  },
  pig: {
    Prize: () => html`<span class="prize"><${Snout} /></span>`,
    signalFace: "nose",
    feintFace: "feint-nose",
    whySlowest: "why.face",
  },
  tongue: {
    Prize: () => html`<span class="prize"><${Mouth} /></span>`,
    signalFace: "tongue",
    feintFace: "feint-tongue",
    whySlowest: "why.face",
  },
};

/** @param {Room} room */
export const variantOf = (room) => VARIANTS[room.variant];

/**
 * Draws the spoons that are left. How they lie and which goes next differ from deal to deal, and a
 * feint nudges any of them, so that there is no one spot to stare at.
 * @param {PrizeProps} props
 */
function Spoons({ players, signals, deal, feinter }) {
  const count = players - 1;
  const left = shuffled(count, deal).slice(signals);
  const nudged = feinter ? left[Math.floor(seededRandom(deal + feinter) * left.length)] : -1;
  const spoons = Array.from({ length: count }, (_, i) => {
    const turn = Math.round(360 * (i / count + seededRandom(deal))) + (i === nudged ? 14 : 0);
    const style = { transform: `rotate(${turn}deg)` };
    return left.includes(i) && html`<span style=${style}><${Spoon} /></span>`;
  });
  return html`<span class="spoons">${spoons}</span>`;
}
