// Lets Node import the pages' modules: TypeScript is compiled, and each style sheet is empty.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";
import { transform } from "esbuild";

if (isMainThread) register(import.meta.url);

const tsconfigRaw = readFileSync(new URL("../../tsconfig.json", import.meta.url), "utf8");

export async function load(url, context, next) {
  const loader = url.match(/\.(css|tsx?)$/)?.[1];
  if (!loader) return next(url, context);
  const text = loader === "css" ? "" : readFileSync(new URL(url), "utf8");
  const { code } = await transform(text, { loader, tsconfigRaw });
  return { format: "module", source: code, shortCircuit: true };
}
