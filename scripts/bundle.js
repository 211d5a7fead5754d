// Bundles each page's scripts and styles from static/js into static/dist.
// Usage: node scripts/bundle.js [--watch | --check]
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { build, context } from "esbuild";
import videos from "nosleep.js/src/media.js";
import { SYNTAX } from "./floor/versions.js";

const DIST = "static/dist";
const GENERATED =
  "/* Generated from static/js by `npm run bundle`. LICENSES.txt has the libraries' licences. */";
const SHARED = { outdir: DIST, minify: true, write: false, logLevel: "warning" };
const PAGES = {
  ...SHARED,
  ...SYNTAX,
  entryPoints: {
    phone: "static/js/phone/main.ts",
    tv: "static/js/tv/main.tsx",
    organiser: "static/js/organiser/main.tsx",
    results: "static/js/archive/main.tsx",
    home: "static/js/home/main.ts",
    how: "static/js/home/how.tsx",
    videos: "nosleep.js/src/media.js",
  },
  // Phones all play this one of the two videos, so the other is not in every guest's download.
  define: { SILENT_MP4: JSON.stringify(videos.mp4) },
  bundle: true,
  format: "esm",
  loader: { ".woff2": "file", ".svg": "dataurl" },
  assetNames: "[name]",
  banner: { js: GENERATED, css: GENERATED },
  sourcemap: true,
  sourcesContent: false, // The server has static/js too, and a browser's tools fetch it from there.
  metafile: true,
};
// This script tells much older browsers that they are too old, so they must be able to run it.
const WATCHDOG = {
  ...SHARED,
  entryPoints: ["static/js/watchdog.js"],
  target: "es5",
  banner: { js: GENERATED },
};

/** Joins the licences of all the packages that have something in a bundle. */
function licences({ inputs }) {
  const packages = Object.keys(inputs).flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const texts = [...new Set(packages)].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json")));
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!file) throw new Error(`${name} comes with no licence.`);
    const text = readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim();
    return `==== ${name} ${version} ====\n\n${text}\n`;
  });
  return texts.join("\n");
}

/** Returns what static/dist should hold, by name. */
async function filesOf(pages) {
  const outputs = [...pages.outputFiles, ...(await build(WATCHDOG)).outputFiles];
  const files = new Map(outputs.map(({ path, contents }) => [basename(path), contents]));
  return files.set("LICENSES.txt", Buffer.from(licences(pages.metafile)));
}

function write(files) {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  for (const [name, contents] of files) writeFileSync(join(DIST, name), contents);
  console.log(`Wrote ${files.size} files to ${DIST}.`);
}

function check(files) {
  const there = existsSync(DIST) ? readdirSync(DIST) : [];
  const isFresh = (name) =>
    there.includes(name) &&
    files.has(name) &&
    readFileSync(join(DIST, name)).equals(files.get(name));
  const stale = [...new Set([...there, ...files.keys()])].filter((name) => !isFresh(name));
  if (stale.length === 0) return;
  console.error(`Stale in ${DIST}: ${stale.join(", ")}. Run \`npm run bundle\`.`);
  process.exitCode = 1;
}

const { values } = parseArgs({
  options: { watch: { type: "boolean" }, check: { type: "boolean" } },
});
if (values.watch) {
  const rewrite = async (pages) => (pages.errors.length > 0 ? null : write(await filesOf(pages)));
  const plugins = [{ name: "write", setup: ({ onEnd }) => onEnd(rewrite) }];
  await (await context({ ...PAGES, plugins })).watch();
} else {
  (values.check ? check : write)(await filesOf(await build(PAGES)));
}
