// Lists whatever the pages use that one of the oldest supported browsers lacks.
// Usage: node scripts/floor/check.js [FOLDER]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { apiFaults } from "./apis.js";
import { styleFaults } from "./styles.js";
import { syntaxFaults } from "./syntax.js";

const folder = process.argv[2] ?? "static";
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const scripts = files.filter((file) => file.endsWith(".js"));
const styles = files.filter((file) => file.endsWith(".css"));

const faults = new Set([
  ...scripts.flatMap(syntaxFaults),
  ...apiFaults(scripts),
  ...styles.flatMap(styleFaults),
]);
for (const fault of faults) console.log(fault);
console.log(`Checked ${scripts.length} scripts and ${styles.length} style sheets.`);
if (faults.size > 0) {
  console.log("docs/browsers.md says how to use a newer feature safely.");
  process.exitCode = 1;
}
