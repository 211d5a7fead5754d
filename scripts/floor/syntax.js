// A script's syntax is too new if esbuild would have to rewrite it for the oldest browsers.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { transformSync } from "esbuild";
import { floor } from "./support.js";

// esbuild has no data for Samsung Internet, whose syntax is that of a later Chrome than ours.
const TARGET = [`chrome${floor.chrome}`, `firefox${floor.firefox}`, `ios${floor.safari_ios}`];
// This script tells much older browsers that they are too old, so they must be able to run it.
const OLDER_TARGETS = { "watchdog.js": "es5" };
// Chrome has had `?.` since 80. esbuild waits for 91, over a bug with spread arguments after it.
// All have had `\p{…}` since Firefox 78. esbuild waits for the newest Unicode's property names.
const supported = { "optional-chain": true, "regexp-unicode-property-escapes": true };

export function syntaxFaults(file) {
  const source = readFileSync(file, "utf8");
  const lines = (target) => transformSync(source, { target, supported }).code.split("\n");
  try {
    const rewritten = new Set(lines(OLDER_TARGETS[basename(file)] ?? TARGET));
    const changed = lines("esnext").filter((line) => !rewritten.has(line));
    return changed.slice(0, 1).map((line) => `${file}: this syntax is too new: ${line.trim()}`);
  } catch (failure) {
    if (!failure.errors) throw failure;
    return failure.errors.map(({ location, text }) => `${file}:${location?.line}: ${text}`);
  }
}
