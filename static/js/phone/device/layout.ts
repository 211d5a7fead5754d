// Where the panes of a shared device go.

type Box = { x: number; y: number; width: number; height: number; turn: number };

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

/** People sit at the two ends of the device, so turning the screen moves nobody. */
function facing(count: number, width: number, height: number): Box[] {
  if (width > height) {
    const upright = facing(count, height, width);
    return upright.map((box) => ({ ...box, x: width - box.y, y: box.x, turn: box.turn + 90 }));
  }
  const near = Math.ceil(count / 2);
  return inRows([near, count - near], width, height).map((box, i) => ({
    ...box,
    y: height - box.y,
    turn: i < near ? 0 : 180,
  }));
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
