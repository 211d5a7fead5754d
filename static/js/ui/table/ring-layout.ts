// Where the seats go: as large as they can be, at any size of screen, without touching.

export type Point = { x: number; y: number };

/**
 * Evenly spaced points round a rounded box, clockwise from the bottom. Distance is counted in
 * seats, which are wider than they are tall.
 */
function spread(count: number, reach: Point, seat: Point, roundness: number): Point[] {
  const along = (v: number) => Math.sign(v) * (1 - roundness) + v * roundness;
  const corners = Array.from({ length: 48 }, (_, i) => ((i + 0.5) * Math.PI) / 24);
  const bottom = { x: 0, y: reach.y };
  const path = [
    bottom,
    ...corners.map((a) => ({ x: -along(Math.sin(a)) * reach.x, y: along(Math.cos(a)) * reach.y })),
    bottom,
  ];
  const steps = path.slice(1).map((point, i) => apart(point, path[i], seat));
  const gap = steps.reduce((sum, step) => sum + step) / count;
  return Array.from({ length: count }, (_, n) => {
    let [i, left] = [0, n * gap];
    while (left > steps[i]) left -= steps[i++];
    const [from, to, part] = [path[i], path[i + 1], left / steps[i]];
    return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
  });
}

const apart = (a: Point, b: Point, seat: Point): number =>
  Math.max(Math.abs(a.x - b.x) / seat.x, Math.abs(a.y - b.y) / seat.y);

const areClear = (spots: Point[], seat: Point) =>
  spots.every((a, i) => spots.slice(0, i).every((b) => apart(a, b, seat) > 1.04));

/**
 * Places seats of a fixed size in a box, on the roundest table at which they do not touch. Some
 * numbers cannot be spread evenly round the corners, and leave chairs empty.
 */
export function seatRound(count: number, box: Point, seat: Point): Point[] {
  const reach = { x: (box.x - seat.x) / 2, y: (box.y - seat.y) / 2 };
  const ways = [count, count + 1, count + 2].flatMap((chairs) =>
    [1, 0.8, 0.6, 0.4, 0.2].map((roundness) =>
      spread(chairs, reach, seat, roundness).slice(-count),
    ),
  );
  return ways.find((spots) => areClear(spots, seat)) ?? ways[0];
}

/** Sizes are in pixels; `spots` are measured from the centre, where `middle` stays free. */
export function arrange(count: number, width: number, height: number) {
  const least = Math.min(width, height);
  for (let face = least / 6; ; face *= 0.96) {
    const text = Math.max(12, face * 0.25);
    const seat = { x: face * 1.75, y: face + text * 1.4 };
    const reach = { x: (width - seat.x) / 2, y: (height - seat.y) / 2 };
    // An oval table looks best, so it grows corners only to keep the faces from getting small.
    for (const roundness of face > least / 7.5 ? [1] : [1, 0.8, 0.6]) {
      const spots = spread(count, reach, seat, roundness);
      const free = spots.map(({ x, y }) =>
        Math.max(2 * Math.abs(x) - seat.x, 2 * Math.abs(y) - seat.y),
      );
      const middle = Math.min(least / 2, ...free);
      if ((areClear(spots, seat) && middle > least * 0.42) || face < 24) {
        return { face, text, roundness, middle, spots };
      }
    }
  }
}

/**
 * Gives each player's place round a flat table. With a multiple of four there is one in the middle
 * of each side, which goes to whoever sits there. The rest spread out, in an order of their own, so
 * that nobody moves when the order of passing changes.
 */
export function pin(players: string[], turns: Map<string, number>) {
  const others = players.filter((id) => !turns.has(id)).sort();
  const places = 4 * Math.ceil((turns.size + others.length) / 4);
  const taken = [...turns.values()].map((turn) => (turn / 360) * places);
  const free = Array.from({ length: places }, (_, i) => i).filter((i) => !taken.includes(i));
  const spots = players.map((id) => {
    const turn = turns.get(id);
    return turn === undefined
      ? free[Math.floor((others.indexOf(id) * free.length) / others.length)]
      : (turn / 360) * places;
  });
  return { places, spots };
}
