import assert from "node:assert/strict";
import { test } from "node:test";
import { PICTURES } from "../../static/js/ui/art/pictures.tsx";
import { shuffled } from "../../static/js/ui/table/seeded-random.ts";

test("each spoon is about as likely as any other to go first", () => {
  for (const count of [2, 5, 12]) {
    const firsts = Array(count).fill(0);
    for (let deal = 0; deal < 200 * count; deal++) firsts[shuffled(count, `d${deal}`)[0]]++;
    assert.ok(Math.min(...firsts) > 150 && Math.max(...firsts) < 250, `${firsts}`);
  }
  assert.deepEqual(shuffled(5, "k3x9").sort(), [0, 1, 2, 3, 4]);
});

test("every rank has a picture and a colour of its own", () => {
  const cards = [..."A23456789TJQK"].map((rank) => PICTURES[rank]);
  assert.equal(new Set(cards.map(({ shapes }) => `${shapes.map(([path]) => path)}`)).size, 13);
  const rgb = cards.map(({ colour }) => colour.match(/\w\w/g).map((hex) => parseInt(hex, 16)));
  for (const [i, a] of rgb.entries()) {
    for (const b of rgb.slice(0, i)) assert.ok(Math.hypot(...a.map((v, k) => v - b[k])) > 80);
  }
});
