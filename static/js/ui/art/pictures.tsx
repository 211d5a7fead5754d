// Picture cards: each rank has a picture and a colour of its own, and either is enough to match by.
import type { Shape } from "./draw.tsx";
import { draw, INK, oval, stroke, WHITE } from "./draw.tsx";
import "./pictures.css";

const inked = (outline: string, fill: string): Shape => [outline, fill, INK, 3.5];

const LEAF = "#3fae49";
const YELLOW = "#ffd930";

/** Small tables use only the first few ranks, so those have the colours that differ most. */
export const PICTURES: Record<string, { colour: string; shapes: Shape[] }> = {
  // An apple
  A: {
    colour: "#e8382f",
    shapes: [
      inked(
        "M50 30C28 16 8 32 13 58c4 22 20 38 37 31 17 7 33-9 37-31 5-26-15-42-37-28z",
        "#ff8a78",
      ),
      stroke("M50 32q0-14-7-22", 5),
      inked("M52 22q4-17 24-14-3 18-24 14z", LEAF),
      stroke("M25 52q0-10 8-13", 4.5, WHITE),
    ],
  },
  // The sun
  2: {
    colour: "#ffe14d",
    shapes: [
      stroke(
        "M50 5v12M50 83v12M5 50h12M83 50h12M18 18l8 8M74 74l8 8M18 82l8-8M74 26l8-8",
        6,
        "#b85c00",
      ),
      inked(oval(50, 50, 26), "#ffb020"),
      [oval(41, 45, 3.2) + oval(59, 45, 3.2), INK],
      stroke("M39 57q11 10 22 0", 3.5),
    ],
  },
  // A fish
  3: {
    colour: "#2f7bf0",
    shapes: [
      inked("M68 50l27-22q-7 22 0 44zM34 28q14-18 28 4z", "#8fd0ff"),
      inked("M5 50C22 18 58 20 76 50 58 80 22 82 5 50z", "#dff3ff"),
      [oval(24, 45, 4), INK],
      stroke("M37 36q8 14 0 28M52 41q5 9 0 18"),
    ],
  },
  // A tree
  4: {
    colour: "#35b558",
    shapes: [
      inked("M42 76h16v19H42z", "#8a5a33"),
      inked("M50 5l22 28H62l21 23H69l22 24H9l22-24H17l21-23H28z", "#0d5c33"),
      stroke("M43 29l5-7M36 52l7-8M30 73l8-9", 3.5, "#a6f0b4"),
    ],
  },
  // A butterfly
  5: {
    colour: "#8e4ae0",
    shapes: [
      inked(
        "M50 52C20 46 8 70 20 84c14 10 28-8 30-26 2 18 16 36 30 26 12-14 0-38-30-32z",
        "#d9b8ff",
      ),
      inked("M50 48C38 14 4 10 6 34c2 22 26 24 44 18 18 6 42 4 44-18 2-24-32-20-44 14z", "#f6ecff"),
      [oval(24, 36, 7) + oval(76, 36, 7), "#8e4ae0"],
      stroke("M50 36v38", 9),
      stroke("M49 34q-2-14-9-20M51 34q2-14 9-20"),
    ],
  },
  // A carrot
  6: {
    colour: "#ff8c1a",
    shapes: [
      inked("M62 34Q52 14 64 5q9 7 7 18 10-12 20-8 0 10-12 16 12-2 17 7-12 11-28 2z", LEAF),
      inked("M8 92q10-36 36-59 10-8 22 2 10 12 2 22Q44 82 8 92z", "#ffc27a"),
      stroke("M38 41l9 8M26 58l7 6M52 70l-7-7"),
    ],
  },
  // A cat
  7: {
    colour: "#f4f4f0",
    shapes: [
      ["M15 50L13 10l25 17q12-4 24 0l25-17-2 40q10 38-35 40Q5 88 15 50z", INK],
      [oval(34, 53, 8) + oval(66, 53, 8), "#c9f25c"],
      [oval(34, 53, 2.6, 6) + oval(66, 53, 2.6, 6), INK],
      ["M44 65h12l-6 7z", "#ff9fb2"],
      stroke("M41 77q6 3 9-4 3 7 9 4M19 66l13 2M81 66l-13 2", 2.2, WHITE),
    ],
  },
  // An ice cream
  8: {
    colour: "#ff9ecb",
    shapes: [
      inked("M29 50h42L50 96z", "#e8b368"),
      stroke("M40 56l17 20M60 56L43 76", 2.5),
      inked("M27 38a23 23 0 1 1 46 0q10 14-5 16-9 6-18 0-9 6-18 0-15-2-5-16z", WHITE),
      inked(oval(50, 12, 7), "#e5133a"),
    ],
  },
  // The moon
  9: {
    colour: "#1b2466",
    shapes: [
      ["M52 8a42 42 0 1 0 38 58A34 34 0 0 1 52 8z", "#fff3b8"],
      ["M74 18l4 10 10 4-10 4-4 10-4-10-10-4 10-4z", WHITE],
    ],
  },
  // A boat
  T: {
    colour: "#4fe0e0",
    shapes: [inked("M54 6v56h34zM45 20v42H18z", WHITE), inked("M6 70h88L78 91H22z", "#17507a")],
  },
  // A house
  J: {
    colour: "#8a5a33",
    shapes: [
      inked("M18 46h64v45H18z", "#ffe9c4"),
      inked("M4 48L50 8l46 40z", "#d98a4a"),
      inked("M28 62h18v29H28z", "#5c3a1e"),
      inked("M57 61h15v15H57z", "#bfe9ff"),
    ],
  },
  // A flower
  Q: {
    colour: "#b3126b",
    shapes: [
      ...[
        [50, 23],
        [76, 43],
        [66, 74],
        [34, 74],
        [24, 43],
      ].map(([x, y]) => inked(oval(x, y, 18), WHITE)),
      inked(oval(50, 51, 15), YELLOW),
    ],
  },
  // A car
  K: {
    colour: "#8b949e",
    shapes: [
      inked("M5 72V56q0-8 14-10l11-21h36l14 21q15 2 15 12v14z", "#c9f25c"),
      inked("M30 46l6-13h11v13zM54 46V33h8l8 13z", WHITE),
      [oval(27, 73, 12) + oval(73, 73, 12), INK],
      [oval(27, 73, 4.5) + oval(73, 73, 4.5), WHITE],
    ],
  },
};

export const Picture = ({ rank }: { rank: string }) => draw("0 0 100 100", PICTURES[rank].shapes);

export const SmallPicture = ({ rank }: { rank: string }) => (
  <span class="small-picture" style={{ background: PICTURES[rank].colour }}>
    <Picture rank={rank} />
  </span>
);

/** It is gold, because a white hand is the signal in Pig. */
export const PointingHand = () =>
  draw("0 0 80 100", [
    inked(
      "M24 12a8 8 0 0 1 16 0v26q10-8 14 3 9-5 12 5 10-2 10 10v14q0 16-10 26H30Q16 84 6 62q-2-12 10-7l8 9z",
      "#ffc94d",
    ),
    stroke("M40 38v14M54 41v13M66 46v11"),
  ]);
