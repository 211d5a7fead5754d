export type Shape = [outline: string, fill: string, stroke?: string, width?: number];

export const INK = "#22202e";
export const WHITE = "#fff";
export const SHADE = "#0002";

/** An ellipse as path data, so that several can share one node. */
export const oval = (x = 0, y = 0, rx = 0, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

export const stroke = (outline: string, width = 3, colour: string = INK): Shape => [
  outline,
  "none",
  colour,
  width,
];

/**
 * A decorative picture that fills its box; the words beside it say what it means.
 * `box` is the viewBox, and `shapes` go from back to front.
 */
export const draw = (box: string, shapes: Shape[]) => (
  <svg
    class="art"
    viewBox={box}
    width="100%"
    height="100%"
    aria-hidden="true"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    {shapes.map(([d, fill, colour, width]) => (
      <path d={d} fill={fill} stroke={colour} stroke-width={width} />
    ))}
  </svg>
);
