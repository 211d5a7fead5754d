import type { Shape } from "./draw.tsx";
import { INK, oval, stroke, WHITE } from "./draw.tsx";

const GOLD = "#ffc94d";
const NAVY = "#3b4cb8";
const PLUM = "#7a3fc4";
const CREAM = "#fff8ea";

/** Everything is worn at eye level or above: the snout and the mouth are kept for signals. */
export const OUTFITS = [
  { key: "plain", colour: "#ff9fb2", wears: [] },
  {
    key: "glasses",
    colour: "#ffd37a",
    wears: [
      stroke(
        `${oval(31, 43, 11)}${oval(69, 43, 11)}M42 41q8-5 16 0M20 41l-8-2M80 41l8-2`,
        3.5,
        PLUM,
      ),
    ],
  },
  {
    key: "cap",
    colour: "#9fdcff",
    wears: [
      [`M27 28a23 22 0 0 1 46 0z${oval(50, 6, 3.5)}`, "#ff7a2f"],
      ["M26 24h58q7 8-2 8H28q-4-3-2-8z", NAVY],
    ],
  },
  {
    key: "bow",
    colour: "#c9b0ff",
    wears: [
      ["M50 18 30 7q-7 11 0 23zM50 18 70 7q7 11 0 23z", "#ff5fa8", "#ff5fa8", 5],
      [oval(50, 18, 6.5), "#c92a78"],
    ],
  },
  {
    key: "crown",
    colour: "#a8e6a0",
    wears: [
      ["M32 27 28 7l12 9L50 3l10 13 12-9-4 20z", GOLD, "#b87a00", 2.5],
      [oval(50, 20, 3.5), NAVY],
    ],
  },
  {
    key: "pirate",
    colour: "#ffb48a",
    wears: [stroke("M30 21 90 48"), ["M57 35l23 8q0 12-12 11t-11-19z", INK]],
  },
  {
    key: "top_hat",
    colour: "#d8dde4",
    wears: [
      ["M34 3h32l-2 21h12v5H24v-5h12z", INK, "#77748c", 2],
      ["M36 17h28v6H36z", GOLD],
    ],
  },
  {
    key: "flower",
    colour: "#8ce8d5",
    wears: [
      stroke("M58 8h0M69 16h0M65 28h0M51 28h0M47 16h0", 14, "#c92a78"),
      [oval(58, 19, 6), GOLD],
    ],
  },
  {
    key: "shades",
    colour: "#f9f07f",
    wears: [
      ["M11 35h78v5h-5q0 13-14 13T54 40h-8q-2 13-16 13T16 40h-5z", INK],
      stroke("M24 45l5-5M63 45l5-5", 2.5, WHITE),
    ],
  },
  {
    key: "chef",
    colour: "#e0aa80",
    wears: [
      ["M35 30V21a9 9 0 1 1 5-15q10-9 20 0a9 9 0 1 1 5 15v9z", WHITE],
      stroke("M36 24h28", 2, "#b4c2cc"),
    ],
  },
  {
    key: "headphones",
    colour: "#f7b3f0",
    wears: [
      stroke("M9 46C9 6 91 6 91 46", 6, NAVY),
      ["M14 37v25Q2 62 2 50t12-13zM86 37v25q12 0 12-12T86 37z", NAVY, "#9fdcff", 2.5],
    ],
  },
  {
    key: "cowboy",
    colour: "#ffe2c6",
    wears: [
      ["M12 17q8 7 20 6Q34-2 44 3q6 3 12 0 10-5 12 20 12 1 20-6 0 17-38 17T12 17z", "#b06a2c"],
      stroke("M34 22q16 4 32 0", 4, "#5c3312"),
    ],
  },
  {
    key: "punk",
    colour: "#cbe86b",
    wears: [
      ["M42 32 31 9l12 7 7-15 7 15 12-7-11 23-8 4z", "#d63fd0"],
      stroke("M24 33l13 3M76 33l-13 3", 3.5),
    ],
  },
  {
    key: "party",
    colour: "#9db4ff",
    wears: [["M50 3 70 30q-20 8-40 0z", PLUM], stroke("M43 15l15 2M37 24l27 2M50 4h0", 3.5, GOLD)],
  },
  {
    key: "mask",
    colour: "#ff9a8a",
    wears: [
      [`M10 40q15-16 40-5 25-11 40 5-6 17-22 14L50 44 32 54Q16 57 10 40z`, NAVY],
      [oval(32, 43, 8, 6) + oval(68, 43, 8, 6), WHITE],
      [oval(33, 43, 3.5) + oval(67, 43, 3.5), INK],
    ],
  },
  {
    key: "viking",
    colour: "#c4f1f4",
    wears: [
      ["M32 26Q16 20 24 2q3 11 15 13zM68 26Q84 20 76 2q-3 11-15 13z", CREAM, "#5c3312", 2],
      ["M27 30a23 21 0 0 1 46 0z", "#77869a"],
      stroke("M27 30h46M50 11v18", 5, "#b87a00"),
    ],
  },
] as const satisfies { key: string; colour: string; wears: Shape[] }[];
