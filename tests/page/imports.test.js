import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const ROOT = new URL("../../", import.meta.url);
const filesIn = (folder) => readdirSync(new URL(folder, ROOT), { recursive: true });
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

const modules = filesIn("static/js")
  .map((name) => `js/${name.replaceAll("\\", "/")}`)
  .filter((path) => /(?<!\.d)\.tsx?$/.test(path));
const ENTRY_POINT = /\/(main|how|arrive)\.tsx?$/;

const BROWSER = `window document navigator location history localStorage sessionStorage matchMedia
  addEventListener fetch WebSocket MessageChannel setTimeout setInterval requestAnimationFrame`;

/** Imports a module, and returns the parts of a browser that it reached for meanwhile. */
async function touchedBy(url) {
  const touched = [];
  const names = BROWSER.split(/\s+/);
  const originals = names.map((name) => Object.getOwnPropertyDescriptor(globalThis, name));
  for (const name of names) {
    const get = () => {
      touched.push(name);
      return () => {};
    };
    Object.defineProperty(globalThis, name, { get, configurable: true });
  }
  try {
    await import(url);
  } finally {
    names.forEach((name, i) => {
      if (originals[i]) Object.defineProperty(globalThis, name, originals[i]);
      else delete globalThis[name];
    });
  }
  return touched;
}

test("importing a module starts nothing", async () => {
  // The libraries look around to see where they are running, which is their own affair.
  await import("preact/hooks");
  await import("socket.io-client");
  assert.ok(modules.includes("js/core/connection.ts"));
  for (const path of modules.filter((it) => !ENTRY_POINT.test(it))) {
    assert.deepEqual(await touchedBy(new URL(`static/${path}`, ROOT)), [], path);
  }
});

test("a module that did start something would be noticed", async () => {
  const eager = "data:text/javascript,addEventListener('click', () => {})";
  assert.deepEqual(await touchedBy(eager), ["addEventListener"]);
});

test("only the descriptors know one variant or one kind of race from another", () => {
  const branch = /\b(variant|race) [!=]== "/;
  assert.deepEqual(
    modules.filter((path) => branch.test(read(`static/${path}`))),
    [],
  );
});
