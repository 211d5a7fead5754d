import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import ts from "typescript";

const FOLDER = new URL("../../static/js/", import.meta.url);

const overrulesTheCompiler = (node) =>
  (ts.isAssertionExpression(node) && !ts.isConstTypeReference(node.type)) ||
  ts.isNonNullExpression(node) ||
  !!node.exclamationToken ||
  node.kind === ts.SyntaxKind.AnyKeyword;

/** Lists the places where a file tells the compiler what to believe, or not to look. */
function assertionsIn(name, text) {
  const file = ts.createSourceFile(name, text, ts.ScriptTarget.Latest);
  const found = [...text.matchAll(/@ts-(ignore|expect-error|nocheck)/g)].map((it) => it.index);
  const visit = (node) => {
    if (overrulesTheCompiler(node)) found.push(node.getStart(file));
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found.map((at) => `${name}:${file.getLineAndCharacterOfPosition(at).line + 1}`);
}

test("the pages are all TypeScript, and never overrule the compiler", () => {
  const names = readdirSync(FOLDER, { recursive: true }).filter((it) => /\.[jt]sx?$/.test(it));
  assert.deepEqual(new Set(names.map((it) => it.split(".").pop())), new Set(["ts", "tsx"]));
  const read = (name) => readFileSync(new URL(name, FOLDER), "utf8");
  assert.deepEqual(
    names.flatMap((name) => assertionsIn(name, read(name))),
    [],
  );
});

test("each way of overruling it would be noticed, and nothing that only looks like one", () => {
  for (const [name, line] of [
    ["a.ts", "const a = b as Room;"],
    ["a.ts", "const a = <Room>b;"],
    ["a.ts", "const a = b!.c;"],
    ["a.ts", "let a!: Room;"],
    ["a.ts", "const a = (b: any[]) => b;"],
    ["a.ts", "// @ts-ignore"],
    ["a.ts", "// @ts-expect-error"],
    ["a.ts", "// @ts-nocheck"],
    ["a.tsx", "const a = <p>{b as string}</p>;"],
  ]) {
    assert.deepEqual(assertionsIn(name, `\n${line}`), [`${name}:2`], line);
  }
  const sound = 'import { a as b } from "c"; const d = [!b] as const; <p>as any</p>; // as any';
  assert.deepEqual(assertionsIn("a.tsx", sound), []);
});
