import assert from "node:assert/strict";
import { test } from "node:test";
import { arrangePanes, roomIn } from "../../static/js/phone/device/layout.ts";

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

test("two to four panes fill a tablet without overlapping, either way round", () => {
  for (const [width, height] of [...TABLETS, ...TABLETS.map(([a, b]) => [b, a])]) {
    for (const count of [2, 3, 4]) {
      for (const facing of [false, true]) {
        const boxes = arrangePanes(count, width, height, facing);
        const all = boxes.map(edges);
        assert.ok(roomIn(boxes) >= 1 && boxes.length === count, `${count} in ${width}x${height}`);
        assert.equal(
          Math.round(boxes.reduce((sum, it) => sum + it.width * it.height, 0)),
          width * height,
        );
        for (const [i, a] of all.entries()) {
          assert.ok(a[0] > -1 && a[1] > -1 && a[2] < width + 1 && a[3] < height + 1);
          const apart = (b) => Math.max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) > -1;
          assert.ok(all.slice(0, i).every(apart));
        }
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

test("a phone has no room for two", () => {
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [430, 900],
  ]) {
    assert.ok(roomIn(arrangePanes(2, width, height, true)) < 1);
  }
});
