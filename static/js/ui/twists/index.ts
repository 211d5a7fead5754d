// Every twist. Each is a file and a line here, and its texts are twist.NAME and .why.

import type { ComponentChildren } from "preact";
import { keysOf } from "../../core/keys-of.ts";
import type { Translator } from "../../core/translator.ts";
import type { Room, Settings } from "../../types";
import { GOLDEN } from "./golden.tsx";
import { JOKER } from "./joker.tsx";
import { SCARCE } from "./scarce.tsx";
import { SWITCH } from "./switch.tsx";

type TwistName = Settings["twists"][number];
/** This is `state.twist`. */
export type Drawn = Record<string, string>;

export interface Twist {
  /** This needs no reading. */
  Picture: (props: { drawn: Drawn; pictures?: boolean; inRound?: boolean }) => ComponentChildren;
  /** This says the same in words. */
  sentence: (t: Translator, drawn: Drawn) => string;
  /** This is drawn in the page of rules. */
  example?: Drawn;
  /** This says whether a card shines. */
  prizes?: (drawn: Drawn, card: string) => boolean;
}

export const TWISTS: Record<TwistName, Twist> = {
  joker: JOKER,
  golden: GOLDEN,
  scarce: SCARCE,
  switch: SWITCH,
};

export const TWIST_NAMES = keysOf(TWISTS);

export function twistOf({ twist: drawn }: Room) {
  const name = TWIST_NAMES.find((it) => it === drawn?.name);
  return name && drawn ? { ...TWISTS[name], name, drawn } : null;
}
