import assert from "node:assert/strict";
import { test } from "node:test";
import { arrangePanes, roomIn, roundATable } from "../../static/js/phone/device/layout.ts";
import { pin } from "../../static/js/ui/table/ring-layout.ts";

const TABLETS = [
  [1024, 690],
  [744, 1050],
  [1180, 820],
  [1280, 720],
  [1920, 1080],
];

/** Gives a box's edges on the screen, once it has been turned. */
function edges({ x, y, width, height, turn }) {
  const [across, down] = turn % 180 ? [height, width] : [width, height];
  return [x - across / 2, y - down / 2, x + across / 2, y + down / 2];
}

function assertApartOnScreen(boxes, width, height) {
  const all = boxes.map(edges);
  for (const [i, a] of all.entries()) {
    assert.ok(a[0] > -1 && a[1] > -1 && a[2] < width + 1 && a[3] < height + 1);
    const apart = (b) => Math.max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) > -1;
    assert.ok(all.slice(0, i).every(apart));
  }
}

test("two to four panes fill a tablet without overlapping, either way round", () => {
  for (const [width, height] of [...TABLETS, ...TABLETS.map(([a, b]) => [b, a])]) {
    for (const count of [2, 3, 4]) {
      for (const facing of [false, true]) {
        const boxes = arrangePanes(count, width, height, facing);
        assert.ok(roomIn(boxes) >= 1 && boxes.length === count, `${count} in ${width}x${height}`);
        assert.equal(
          Math.round(boxes.reduce((sum, it) => sum + it.width * it.height, 0)),
          width * height,
        );
        assertApartOnScreen(boxes, width, height);
      }
    }
  }
});

test("a facing pane has its cards at the edge where its player sits", () => {
  for (const [width, height] of TABLETS) {
    for (const { x, y, turn } of arrangePanes(4, width, height, true)) {
      const down = [-Math.sin((turn * Math.PI) / 180), Math.cos((turn * Math.PI) / 180)];
      assert.ok(down[0] * (x - width / 2) + down[1] * (y - height / 2) > 0);
    }
  }
});

test("round a flat table, each keeps the side that their pane faced, and nothing overlaps", () => {
  for (const [width, height] of TABLETS) {
    for (const count of [2, 3, 4]) {
      const { edges: strips, table } = roundATable(count, width, height);
      assertApartOnScreen([...strips, table], width, height);
      const turns = (boxes) => boxes.map(({ turn }) => turn);
      assert.deepEqual(turns(strips), turns(arrangePanes(count, width, height, true)));
    }
  }
});

test("every pig has a place of its own at a flat table, whatever the order of passing", () => {
  const turns = new Map(Object.entries({ a: 0, b: 180, c: 90 }));
  for (let count = 3; count <= 13; count++) {
    const players = [..."abcdefghijklm"].slice(0, count);
    const { places, spots } = pin(players, turns);
    assert.equal(new Set(spots).size, count);
    assert.deepEqual(spots.slice(0, 3), [0, places / 2, places / 4]);
    assert.deepEqual(pin(players.toReversed(), turns).spots, spots.toReversed());
  }
});

test("a phone has no room for two", () => {
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [430, 900],
  ]) {
    assert.ok(roomIn(arrangePanes(2, width, height, true)) < 1);
  }
});
