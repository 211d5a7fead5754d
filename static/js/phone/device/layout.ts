// Where the panes of a shared device go.

export type Box = { x: number; y: number; width: number; height: number; turn: number };

// In a pane of either size, cards and spoons are still at least 44 px.
const SMALLEST = [
  { width: 330, height: 460 },
  { width: 500, height: 330 },
];

/**
 * Says how many times over the smallest of these boxes holds a table. Under 1, it is too small.
 */
export const roomIn = (boxes: Box[]) =>
  Math.min(
    ...boxes.map((box) =>
      Math.max(...SMALLEST.map((it) => Math.min(box.width / it.width, box.height / it.height))),
    ),
  );

/** Fills the screen with rows of so many panes. `x` and `y` are each one's centre. */
const inRows = (rows: number[], width: number, height: number): Box[] =>
  rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, column) => ({
      x: ((column + 0.5) * width) / count,
      y: ((row + 0.5) * height) / rows.length,
      width: width / count,
      height: height / rows.length,
      turn: 0,
    })),
  );

function sideBySide(count: number, width: number, height: number): Box[] {
  const halves = [Math.ceil(count / 2), Math.floor(count / 2)];
  const ways = [[count], halves].map((rows) => inRows(rows, width, height));
  return roomIn(ways[0]) >= Math.min(1, roomIn(ways[1])) ? ways[0] : ways[1];
}

/** Each person's turn, on an upright screen: the two ends first, and then the two sides. */
export const TURNS = [0, 180, 90, 270];

/** Lays out for an upright screen and turns the result, so that turning the screen moves nobody. */
function eitherWayUp(
  width: number,
  height: number,
  upright: (width: number, height: number) => Box[],
) {
  if (width <= height) return upright(width, height);
  return upright(height, width).map((box) => ({
    ...box,
    x: width - box.y,
    y: box.x,
    turn: box.turn + 90,
  }));
}

/** `width` and `height` are as on the screen, and the box has them as its owner sees them. */
function turned(x: number, y: number, width: number, height: number, turn: number): Box {
  return turn % 180 ? { x, y, width: height, height: width, turn } : { x, y, width, height, turn };
}

/** Each person has a side of the device to themselves, and a half or a quarter of it that faces them. */
const facing = (count: number, width: number, height: number) =>
  eitherWayUp(width, height, (w, h) =>
    [
      count < 4 ? turned(w / 2, 0.75 * h, w, h / 2, 0) : turned(w / 4, 0.75 * h, w / 2, h / 2, 0),
      count < 3 ? turned(w / 2, h / 4, w, h / 2, 180) : turned(0.75 * w, h / 4, w / 2, h / 2, 180),
      turned(w / 4, h / 4, w / 2, h / 2, 90),
      turned(0.75 * w, 0.75 * h, w / 2, h / 2, 270),
    ].slice(0, count),
  );

const EDGE_PX = 150;
const LONGEST_EDGE_PX = 760;

/** Gives a strip along each person's side, and last the table that lies between them. */
export function roundATable(count: number, width: number, height: number) {
  const boxes = eitherWayUp(width, height, (w, h) => {
    const [left, right] = [count > 2 ? EDGE_PX : 0, count > 3 ? EDGE_PX : 0];
    const table = turned((w + left - right) / 2, h / 2, w - left - right, h - 2 * EDGE_PX, 0);
    const spots = [
      [table.x, h - EDGE_PX / 2],
      [table.x, EDGE_PX / 2],
      [EDGE_PX / 2, h / 2],
      [w - EDGE_PX / 2, h / 2],
    ];
    const edges = TURNS.slice(0, count).map((turn, i) => {
      const length = Math.min(LONGEST_EDGE_PX, turn % 180 ? table.height : 2 * (w - table.x));
      return { x: spots[i][0], y: spots[i][1], width: length, height: EDGE_PX, turn };
    });
    return [...edges, table];
  });
  return { edges: boxes.slice(0, count), table: boxes[count] };
}

/** Lays the panes out as wanted, unless only the other way has room. */
export function arrangePanes(
  count: number,
  width: number,
  height: number,
  wantsFacing: boolean,
): Box[] {
  const ways = [sideBySide, facing].map((way) => way(count, width, height));
  const [wanted, other] = wantsFacing ? ways.reverse() : ways;
  return roomIn(wanted) >= Math.min(1, roomIn(other)) ? wanted : other;
}

export function place({ style }: HTMLElement, { x, y, width, height, turn }: Box) {
  Object.assign(style, {
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
    transform: `rotate(${turn}deg)`,
  });
}
