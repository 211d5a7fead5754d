// Lists the APIs and styles that the pages use, and that one of the oldest browsers lacks.
// Usage: node scripts/floor/check.js [FOLDER]
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { bundle } from "../bundle.js";
import { apiFaults } from "./apis.js";
import { styleFaults } from "./styles.js";

const folder = process.argv[2] ?? "static";
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const ours = files.filter(
  (file) => /\.(js|tsx?)$/.test(file) && basename(dirname(file)) !== "dist",
);
const libraries = process.argv[2]
  ? []
  : (await bundle()).sources.filter((it) => /^node_modules.*js$/.test(it));
const scripts = [...ours, ...libraries];
const styles = files.filter((file) => file.endsWith(".css"));

const faults = new Set([...apiFaults(scripts), ...styles.flatMap(styleFaults)]);
for (const fault of faults) console.log(fault);
console.log(`Checked ${scripts.length} scripts and ${styles.length} style sheets.`);
if (faults.size > 0) {
  console.log("docs/browsers.md says how to use a newer feature safely.");
  process.exitCode = 1;
}
