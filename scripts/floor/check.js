// Lists the APIs and styles that the pages use, and that one of the oldest browsers lacks.
// Usage: node scripts/floor/check.js [FOLDER]
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { apiFaults } from "./apis.js";
import { styleFaults } from "./styles.js";

/** The source maps say which files of the libraries are in the bundles. */
const librariesIn = (map) =>
  JSON.parse(readFileSync(map))
    .sources.filter((source) => source.includes("node_modules"))
    .map((source) => join(dirname(map), source));

const folder = process.argv[2] ?? "static";
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const ours = files.filter((file) => file.endsWith(".js") && basename(dirname(file)) !== "dist");
const libraries = files.filter((file) => file.endsWith(".js.map")).flatMap(librariesIn);
const scripts = [...ours, ...new Set(libraries)];
const styles = files.filter((file) => file.endsWith(".css"));

const faults = new Set([...apiFaults(scripts), ...styles.flatMap(styleFaults)]);
for (const fault of faults) console.log(fault);
console.log(`Checked ${scripts.length} scripts and ${styles.length} style sheets.`);
if (faults.size > 0) {
  console.log("docs/browsers.md says how to use a newer feature safely.");
  process.exitCode = 1;
}
