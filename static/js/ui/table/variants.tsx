// All that differs between the variants on a page. A variant's text is found in the catalogues by
// its name, as in `goal.pig`.

import type { ComponentChildren } from "preact";
import type { Room, Settings } from "../../types";
import type { Face } from "../art/pig.ts";
import { Mouth, Snout, Spoon } from "../art/things.ts";
import { seededRandom, shuffled } from "./seeded-random.ts";
import "./variants.css";

interface Variant {
  /** This is drawn in the middle of the table. */
  Prize: (props: PrizeProps) => ComponentChildren;
  /** This is the face of a pig that has signalled. */
  signalFace: Face;
  /** This is its face in a feint, when its seat also has the class `feint-NAME`. */
  feintFace: Face;
  /** This is what a signaller takes and holds, if there is one too few. */
  Token?: () => ComponentChildren;
  /** This says how many a real table needs. */
  layOut?: TextKey;
  /** This is for a loser who thought they were in time. */
  whySlowest: TextKey;
}
type PrizeProps = { players: number; signals: number; deal: string; feinter?: string };

export const VARIANTS: Record<Settings["variant"], Variant> = {
  spoons: {
    Prize: Spoons,
    signalFace: "rest",
    feintFace: "rest",
    Token: Spoon,
    layOut: "real.spoons",
    whySlowest: "why.spoon",
  },
  pig: {
    Prize: () => (
      <span class="prize">
        <Snout />
      </span>
    ),
    signalFace: "nose",
    feintFace: "feint-nose",
    whySlowest: "why.face",
  },
  tongue: {
    Prize: () => (
      <span class="prize">
        <Mouth />
      </span>
    ),
    signalFace: "tongue",
    feintFace: "feint-tongue",
    whySlowest: "why.face",
  },
};

export const variantOf = (room: Room) => VARIANTS[room.variant];

/**
 * Draws the spoons that are left. How they lie and which goes next differ from deal to deal, and a
 * feint nudges any of them, so that there is no one spot to stare at.
 */
function Spoons({ players, signals, deal, feinter }: PrizeProps) {
  const count = players - 1;
  const left = shuffled(count, deal).slice(signals);
  const nudged = feinter ? left[Math.floor(seededRandom(deal + feinter) * left.length)] : -1;
  const spoons = Array.from({ length: count }, (_, i) => {
    const turn = Math.round(360 * (i / count + seededRandom(deal))) + (i === nudged ? 14 : 0);
    const style = { transform: `rotate(${turn}deg)` };
    return (
      left.includes(i) && (
        <span style={style}>
          <Spoon />
        </span>
      )
    );
  });
  return <span class="spoons">{spoons}</span>;
}
