// Bundles each page's scripts and styles from static/js into static/dist.
// Usage: node scripts/bundle.js [--watch | --check]
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  watch,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import videos from "nosleep.js/src/media.js";
import { SYNTAX } from "./floor/versions.js";

const DIST = "static/dist";
const GENERATED =
  "/* Generated from static/js by `npm run bundle`. LICENSES.txt has the libraries' licences. */";
const SHARED = {
  outdir: DIST,
  bundle: true,
  minify: true,
  loader: { ".woff2": "file", ".svg": "dataurl" },
  assetNames: "[name]",
  write: false,
  metafile: true,
  logLevel: "warning",
};
const MODULES = {
  ...SHARED,
  ...SYNTAX,
  format: "esm",
  // Phones all play this one of the two videos, so the other is not in every guest's download.
  define: { SILENT_MP4: JSON.stringify(videos.mp4) },
  banner: { js: GENERATED, css: GENERATED },
};
const BUILDS = [
  {
    ...MODULES,
    entryPoints: {
      tv: "static/js/tv/main.tsx",
      organiser: "static/js/organiser/main.tsx",
      results: "static/js/archive/main.tsx",
      home: "static/js/home/main.ts",
      how: "static/js/home/how.tsx",
      videos: "nosleep.js/src/media.js",
    },
  },
  // All that arrive.ts needs becomes one chunk, which runs by itself and which phone.js imports.
  {
    ...MODULES,
    entryPoints: { phone: "static/js/phone/main.ts", unused: "static/js/phone/arrive.ts" },
    splitting: true,
    chunkNames: "arrive",
  },
  { ...SHARED, ...SYNTAX, entryPoints: { inline: "static/js/inline/main.css" } },
  // This script tells much older browsers that they are too old, so they must be able to run it.
  { ...SHARED, target: "es5", entryPoints: { inline: "static/js/inline/main.ts" } },
];

/** Joins the licences of all the packages that have something in a bundle. */
function licences(sources) {
  const packages = sources.flatMap(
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

/** Returns what static/dist should hold, by name, and the files that went into it. */
export async function bundle() {
  const built = await Promise.all(BUILDS.map((it) => build(it)));
  const outputs = built.flatMap((it) => it.outputFiles);
  const sources = [...new Set(built.flatMap((it) => Object.keys(it.metafile.inputs)))];
  const files = new Map(outputs.map(({ path, contents }) => [basename(path), contents]));
  files.delete("unused.js");
  return { files: files.set("LICENSES.txt", Buffer.from(licences(sources))), sources };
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

async function main() {
  const { values } = parseArgs({
    options: { watch: { type: "boolean" }, check: { type: "boolean" } },
  });
  if (!values.watch) return (values.check ? check : write)((await bundle()).files);
  // esbuild has already printed whatever went wrong.
  const rewrite = () =>
    bundle().then(
      ({ files }) => write(files),
      () => {},
    );
  watch("static/js", { recursive: true }, rewrite);
  await rewrite();
}

if (import.meta.filename === process.argv[1]) await main();
