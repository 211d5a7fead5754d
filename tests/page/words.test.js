import assert from "node:assert/strict";
import { test } from "node:test";
import { codeIn as find } from "../../static/js/home/typed-code.ts";
import { splitWhereItDiffers } from "../../static/js/ui/people/names.ts";

const codeIn = (typed) => find(typed, { alphabet: "BCDFGHJKLMNPRSTVWXZ", length: 5 });

test("a code is found among the words of an invitation", () => {
  for (const typed of [
    "Room LSHWN",
    "room lshwn.",
    "Come and play Spoons: room LSHWN",
    "Ven a jugar a Cucharas: sala LSHWN",
    "LSHWN is the room, on https://games.example",
    "ルームLSHWNで遊ぼう",
    "ＬＳＨＷＮ",
    "ls-hw n",
    "Room BCDFG? No: http://host/r/lshwn/tv",
  ]) {
    assert.equal(codeIn(typed), "LSHWN", typed);
  }
  assert.equal(codeIn("aei-ou"), "AEIOU");
  assert.equal(codeIn(" 12 "), "");
});

test("a name is split only where it parts from a like one", () => {
  const split = (...names) => splitWhereItDiffers(names[0], names);
  assert.deepEqual(split("Christopher Smith", "Ana"), ["Christopher Smith"]);
  assert.deepEqual(split("Ana", "Andy"), ["Ana"]);
  assert.deepEqual(split("Christopher", "Christopher B"), ["Christopher"]);
  assert.deepEqual(split("Christopher B", "Christopher"), ["Christopher ", "B"]);
  assert.deepEqual(split("Christopher Smith", "Christopher Shaw"), ["Christopher ", "Smith"]);
  assert.deepEqual(split("Alexandra", "Alexander"), ["Alexand", "ra"]);
  assert.deepEqual(split("राजकुमारी", "राजकुमार"), ["राजकुमा", "री"]);
});
