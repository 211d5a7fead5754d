import type { Shape } from "./draw.tsx";
import { draw, INK, oval, stroke, WHITE } from "./draw.tsx";

const SPOON =
  "c6 0 10.5 7 10.5 15 0 6-3.5 10-8 12.5l1.5 40.5a4 4 0 0 1-8 0l1.5-40.5c-4.5-2.5-8-6.5-8-12.5 0-8 4.5-15 10.5-15z";

const SUITS: Record<string, string> = {
  S: "M12 1C5 7 2 10 2 13.5a4.8 4.8 0 0 0 8.8 2.6Q10.5 21 8 23h8q-2.5-2-2.8-6.9A4.8 4.8 0 0 0 22 13.5C22 10 19 7 12 1z",
  H: "M12 22C4 15 1 11.5 1 7.5A5.5 5.5 0 0 1 12 6a5.5 5.5 0 0 1 11 1.5c0 4-3 7.5-11 14.5z",
  D: "M12 1q4 6.5 9 11-5 4.5-9 11-4-6.5-9-11 5-4.5 9-11z",
  C: "M12 1a5 5 0 0 0-4 8 5 5 0 1 0 2.9 7.5Q10.5 21 8 23h8q-2.5-2-2.9-6.5A5 5 0 1 0 16 9a5 5 0 0 0-4-8z",
};

/** Upright, bowl at the top, a third as wide as it is tall. */
export const Spoon = () =>
  draw("-13 -40 26 78", [
    [`M1.5-36${SPOON}`, "#0003"],
    [`M0-38${SPOON}`, "#e8eef2"],
    [oval(0, -24, 7, 10.5), "#b4c2cc"],
    stroke("M-4-28q1-3 4-4", 1.8, WHITE),
  ]);

export const Suit = ({ suit }: { suit: string }) =>
  draw("0 0 24 24", [[SUITS[suit] ?? "", "currentColor"]]);

const BUTTON: Shape[] = [
  [oval(50, 44, 48, 38), "#d16d88"],
  [oval(50, 39, 48, 38), "#ff9fb2"],
  stroke("M16 26q6-12 20-16", 3.5, "#fff8"),
];

export const Snout = () =>
  draw("0 0 100 84", [...BUTTON, [oval(35, 39, 7.5, 14) + oval(65, 39, 7.5, 14), "#8c3552"]]);

export const Mouth = () =>
  draw("0 0 100 84", [
    ...BUTTON,
    ["M22 28q28 9 56 0-3 27-28 27T22 28z", INK, INK, 4],
    ["M36 44q7-6 14-2 7-4 14 2v11a14 14 0 0 1-28 0z", "#e5133a", INK, 3],
    stroke("M50 44v13", 2.5),
  ]);

/** It is all blue and covers the whole face, so no part of it is like a spoon, a hand or a tongue. */
export const Ice = () =>
  draw("0 0 100 100", [
    ["M14 4h72q10 0 10 10v72q0 10-10 10H14Q4 96 4 86V14Q4 4 14 4z", "#4db8ff8c", "#7fd0ff", 4],
    ["M6 14q0-8 8-8h72q8 0 8 8l-8 14-7-12-9 8-8-8-10 13-9-13-9 8-9-8-9 15z", "#a5deff"],
  ]);

export const Jester = () =>
  draw("0 0 100 100", [
    ["M24 76Q26 52 10 48 34 30 46 66z", "#ff5fa8"],
    ["M76 76Q74 52 90 48 66 30 54 66z", "#4db8ff"],
    ["M34 76Q34 36 50 16q16 20 16 60z", "#a8e6a0"],
    ["M22 74h56v12H22z", WHITE, WHITE, 4],
    [oval(10, 52, 8) + oval(50, 14, 8) + oval(90, 52, 8), "#ffc94d"],
  ]);
