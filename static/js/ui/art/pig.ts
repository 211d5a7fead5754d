import { colourOf, marksOf } from "./coats.ts";
import type { Shape } from "./draw.tsx";
import { draw, INK, oval, SHADE, stroke, WHITE } from "./draw.tsx";
import { OUTFITS } from "./outfits.ts";

/** The catalogue names each as `pig.<key>`. */
export const PIGS = OUTFITS.map(({ key, colour }) => ({ key, colour }));

const EARS = "M13 42Q4 16 14 10q14-1 26 12zM87 42Q96 16 86 10 72 9 60 22z";
const HOLLOWS = "M17 31q-4-12 1-14 7 1 11 6zM83 31q4-12-1-14-7 1-11 6z";
const SMILE = stroke("M41 78q9 6 18 0");

const OPEN_EYES: Shape[] = [
  [oval(32, 43, 4.5) + oval(68, 43, 4.5), INK],
  stroke("M33.5 41.5h0M69.5 41.5h0", 3, WHITE),
];

/**
 * The two signals are large and outlined in ink, to show at 36 px on every colour. A feint
 * moves the same part of the face, but never puts white on the snout or red under it.
 */
export const FACES = {
  rest: [SMILE],
  nose: [
    [
      "M44 62a6.5 6.5 0 0 1 10-8l12 14q6-8 11-2 7-4 10 3 10 11-2 23-12 10-24 3l-12-7q-4-9 8-7l2-1z",
      WHITE,
      INK,
      4,
    ],
    stroke("M66 68l5 6M77 66l4 5"),
  ],
  tongue: [
    ["M35 74h30v9a15 15 0 0 1-30 0z", "#e5133a", INK, 3.5],
    stroke("M29 72q21 6 42 0M50 76v11", 3.5),
  ],
  "feint-nose": [
    SMILE,
    [
      "M78 80V70q3-6 6.5-1 3.5-6 7 0 6.5-4 6.5 3v13q0 12-12 12-7 0-10-5l-6-9q1-7 8-3z",
      WHITE,
      INK,
      3,
    ],
    stroke("M84.5 69v9M91.5 69v9", 2),
  ],
  "feint-tongue": [[oval(50, 80, 6, 5.5), INK], stroke("M27 70q-5 7 1 13M73 70q5 7-1 13", 2.5)],
  sad: [stroke("M41 82q9-7 18 0"), ["M76 52q9 13 0 15-9-2 0-15z", "#e6f7ff", "#3b8fd8", 1.5]],
  asleep: [[oval(50, 80, 4, 3.5), INK], stroke("M45 3h9l-9 10h9", 2.5, WHITE)],
  happy: [["M36 74q14 4 28 0-2 14-14 14T36 74z", INK], stroke("M43 78.5q7 1 14 0", 3, WHITE)],
} satisfies Record<string, Shape[]>;

export type Face = keyof typeof FACES;

const EYES: Partial<Record<Face, Shape[]>> = {
  happy: [stroke("M26 45q6-9 12 0M62 45q6-9 12 0", 3.5)],
  asleep: [stroke("M26 42q6 8 12 0M62 42q6 8 12 0", 3.5)],
  sad: [...OPEN_EYES, stroke("M24 38l11-5M76 38l-11-5", 2.5)],
};

export function Pig({ pig, coat = 0, face = "rest" }: { pig: number; coat?: number; face?: Face }) {
  const outfit = OUTFITS[pig];
  const colour = colourOf({ pig, coat }) ?? WHITE;
  return draw("0 0 100 100", [
    [EARS, colour],
    [oval(50, 55, 43, 37), colour],
    ...marksOf(coat),
    [HOLLOWS + oval(50, 59, 17, 12), SHADE],
    [oval(21, 62, 7, 5) + oval(79, 62, 7, 5), "#ff5f7e38"],
    [oval(44, 59, 2.6, 4.2) + oval(56, 59, 2.6, 4.2), "#22202eb3"],
    ...(EYES[face] ?? OPEN_EYES),
    ...(outfit?.wears ?? []),
    ...FACES[face],
  ]);
}
