// A coat is a colour and a pattern, so that two pigs in the same outfit never look alike.
import type { Shape } from "./draw.tsx";
import { oval, stroke } from "./draw.tsx";
import { OUTFITS } from "./outfits.ts";

// The marks are dark, and keep off the snout and the mouth, where white and red mean a signal.
const TINTS = ["#5c331273", "#3b4cb873", "#14775c80"];

const PATTERNS: ((tint: string) => Shape)[] = [
  (tint) => [oval(20, 50, 8) + oval(77, 70, 7) + oval(27, 75, 5) + oval(83, 50, 5), tint],
  (tint) => stroke("M12 51h11M12 61h12M18 71h10M88 51H77M88 61H76M82 71H72", 5, tint),
  (tint) => [`${oval(70, 45, 16, 17)}M87 42Q96 16 86 10 72 9 60 22z`, tint],
  (tint) => ["M50 18A43 37 0 0 0 28 87q8-10 3-24 0-17 19-19zM13 42Q4 16 14 10q14-1 26 12z", tint],
];
const MARKS = [[], ...TINTS.flatMap((tint) => PATTERNS.map((pattern) => [pattern(tint)]))];

/**
 * Coat 0 is the outfit's own colour. There are 16 colours and 13 markings, which come round
 * together only after 208 coats.
 */
export const colourOf = ({ pig, coat = 0 }: { pig: number; coat?: number }) =>
  OUTFITS[(pig + 5 * coat) % OUTFITS.length]?.colour;

export const marksOf = (coat: number) => MARKS[coat % MARKS.length];
