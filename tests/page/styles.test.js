import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { findAll, generate, parse } from "css-tree";

const FOLDER = new URL("../../static/js/", import.meta.url);
const SHEETS = Object.fromEntries(
  readdirSync(FOLDER, { recursive: true })
    .filter((name) => name.endsWith(".css"))
    .map((name) => [name.replaceAll("\\", "/"), readFileSync(new URL(name, FOLDER), "utf8")]),
);
// These are not parts. Whatever holds a plain box or control may adjust it, and several have states.
const PLAIN = "button link primary field panel stack row art why label".split(" ");
const STATES = "you lost leads playing played".split(" ");

/** Returns the part that a selector styles: the last that it names, by its first class. */
const partOf = (selector) =>
  generate(selector)
    .replace(/:not\([^)]*\)|\[[^\]]*\]/g, "")
    .split(/[ >+~]/)
    .map((compound) => compound.match(/\.([\w-]+)/)?.[1])
    .findLast((name) => name && !PLAIN.includes(name) && !STATES.includes(name));

function scatteredParts(sheets) {
  const homes = new Map();
  for (const [name, text] of Object.entries(sheets)) {
    for (const { prelude } of findAll(parse(text), ({ type }) => type === "Rule")) {
      for (const part of prelude.children.toArray().map(partOf).filter(Boolean)) {
        homes.set(part, new Set(homes.get(part)).add(name));
      }
    }
  }
  return [...homes].filter(([, names]) => names.size > 1).map(([part, names]) => [part, ...names]);
}

test("each part is styled in one sheet", () => {
  assert.deepEqual(scatteredParts(SHEETS), []);
  const planted = { ...SHEETS, "new.css": ".stage .podium h2 { color: red }" };
  assert.deepEqual(scatteredParts(planted), [["podium", "ui/results/winners.css", "new.css"]]);
});

test("a player's screens go by their pane, and not by the window", () => {
  const byTheWindow = /\d(vw|vh|vmin|vmax)\b|@media[^{]*(width|height|aspect-ratio)/;
  const found = Object.keys(SHEETS).filter(
    (name) => /^(phone|ui)\//.test(name) && byTheWindow.test(generate(parse(SHEETS[name]))),
  );
  // The first defines the pane's units, and the server writes a door before there is any pane.
  assert.deepEqual(found.sort(), ["ui/base.css", "ui/door.css"]);
});
