// Finds the built-ins and web APIs that scripts use. TypeScript says what each name belongs to,
// which is how `cards.at(-1)` is told apart from an `at` of our own.
import ts from "typescript";
import { feature, lacking, report } from "./support.js";

const { SyntaxKind } = ts;
const OPTIONS = {
  allowJs: true,
  jsx: ts.JsxEmit.Preserve,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
};
const GLOBAL_OBJECTS = ["window", "self", "globalThis"];
// Socket.IO also has transports that our pages never choose, and code for Node.js.
const neverRuns = (file, key) =>
  /(engine|socket)\.io/.test(file) && /WebTransport|Stream|getSetCookie|destroy/.test(key);

/** The keys of all members that share a name: "at" has those of Array, String and TypedArray. */
const MEMBERS = new Map();
for (const parent of ["javascript.builtins", "javascript.builtins.Intl", "api"]) {
  for (const [owner, members] of Object.entries(feature(parent))) {
    for (const member of Object.keys(members)) {
      const name = member.replace(/_static$/, "");
      if (!MEMBERS.has(name)) MEMBERS.set(name, []);
      MEMBERS.get(name).push(`${parent}.${owner}.${member}`);
    }
  }
}

export function apiFaults(files) {
  const program = ts.createProgram(files, OPTIONS);
  // Making the checker is also what links each node to its parent.
  program.getTypeChecker();
  return files.flatMap((file) => {
    const source = program.getSourceFile(file);
    const names = identifiers(source);
    const tested = new Set(names.filter(isTested).map((name) => name.text));
    return names.flatMap((name) => {
      if (tested.has(name.text) || ts.isStringLiteral(name)) return [];
      const keys = keysOf(name, program).filter(
        (key) => !comesWith(key, tested) && !neverRuns(file, key),
      );
      if (keys.length === 0) return [];
      const { line } = source.getLineAndCharacterOfPosition(name.getStart());
      return report(`${file}:${line + 1}`, keys);
    });
  });
}

function identifiers(node, found = []) {
  if (ts.isTypeReferenceNode(node)) return found; // A type is gone by the time a script runs.
  if (ts.isIdentifier(node) || ts.isStringLiteral(node)) found.push(node);
  ts.forEachChild(node, (child) => void identifiers(child, found));
  return found;
}

const isMember = (name) => ts.isPropertyAccessExpression(name.parent) && name.parent.name === name;
const expressionOf = (name) => (isMember(name) ? name.parent : name);

/** Whether the script is asking here if the feature exists. Its file may then use it. */
function isTested(name) {
  const use = expressionOf(name);
  const { parent } = use;
  const operator = parent.left === use ? ts.tokenToString(parent.operatorToken?.kind) : "";
  if (ts.isStringLiteral(name)) return operator === "in";
  if (ts.isTypeOfExpression(parent)) return true;
  // Reading a missing property gives undefined, but reading a missing global throws.
  return (
    isMember(name) &&
    (["&&", "||", "??", "||=", "??="].includes(operator) ||
      parent.operator === SyntaxKind.ExclamationToken ||
      parent.condition === use ||
      (parent.expression === use && (!!parent.questionDotToken || ts.isIfStatement(parent))))
  );
}

/** A test for `navigator.wakeLock` also covers the members of WakeLock and WakeLockSentinel. */
function comesWith(key, tested) {
  const owner = key.slice(0, key.lastIndexOf("."));
  const ownerName = owner.split(".").pop().toLowerCase();
  return (
    lacking(owner).length > 0 &&
    [...tested].some((name) => name.length > 4 && ownerName.startsWith(name.toLowerCase()))
  );
}

/** MDN's keys for one identifier, and for the options that are passed to it. */
function keysOf(name, program) {
  const candidates = isMember(name)
    ? memberKeys(name.parent.expression, name, program)
    : globalKeys(name, program);
  const key = candidates.find(feature);
  return key ? [key, ...optionKeys(key, name)] : [];
}

const isBuiltIn = (symbol, program) =>
  symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

const asGlobal = (name) =>
  ["javascript.builtins", "api.Window", "api"].map((parent) => `${parent}.${name}`);

function globalKeys(name, program) {
  const checker = program.getTypeChecker();
  const { parent, text } = name;
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
    if ((parent.propertyName ?? parent.name) !== name) return [];
    const { initializer } = parent.parent.parent;
    if (initializer) return memberKeys(initializer, name, program);
    return propertyKeys(checker.getTypeAtLocation(parent.parent), text, program);
  }
  if (parent.name === name || !asGlobal(text).some(feature)) return [];
  // The newest globals are unknown to TypeScript, and so have no declaration at all.
  const symbol = checker.getSymbolAtLocation(name);
  return !symbol?.declarations || isBuiltIn(symbol, program) ? asGlobal(text) : [];
}

function memberKeys(object, { text, parent }, program) {
  if (GLOBAL_OBJECTS.includes(object.text)) return asGlobal(text);
  if (!MEMBERS.has(text)) return [];
  const checker = program.getTypeChecker();
  if (isBuiltIn(checker.getSymbolAtLocation(object), program)) {
    const path = object.getText();
    const keys = [`javascript.builtins.${path}.${text}`, `api.${path}.${text}_static`];
    if (keys.some(feature)) return keys;
  }
  const type = checker.getTypeAtLocation(object).getNonNullableType();
  if (!(type.flags & ts.TypeFlags.Any)) return propertyKeys(type, text, program);
  // With no type to go by, as in minified code, a call counts if all methods of its name are new.
  const keys = MEMBERS.get(text);
  const called = ts.isCallExpression(parent.parent) && parent.parent.expression === parent;
  return called && keys.every((key) => lacking(key).length > 0) ? keys : [];
}

/** The keys that a property could have, from its own type up through those that it extends. */
function propertyKeys(type, property, program) {
  if (type.isUnionOrIntersection()) {
    return type.types.flatMap((part) => propertyKeys(part, property, program));
  }
  const apparent = program.getTypeChecker().getApparentType(type);
  const declared = apparent.target ?? apparent;
  const bases = (declared.getBaseTypes() ?? []).flatMap((base) =>
    propertyKeys(base, property, program),
  );
  if (!isBuiltIn(declared.symbol, program)) return bases;
  const owner = declared.symbol.name.replace(/^Readonly|Of$/, "");
  const family = owner
    .replace(/^.*(Int|Uint|Float)\d+.*Array$/, "TypedArray")
    .replace(/^IteratorObject$/, "Iterator");
  const parents = [
    `api.${owner}`,
    `javascript.builtins.${family}`,
    `javascript.builtins.Intl.${owner}`,
  ];
  return [...parents.map((parent) => `${parent}.${property}`), ...bases];
}

/** MDN files `f(x, {signal})` under f, as `options_signal_parameter`. */
function optionKeys(key, name) {
  const use = expressionOf(name);
  const call = use.parent;
  const objects =
    (call.expression === use && call.arguments?.filter(ts.isObjectLiteralExpression)) || [];
  const callee = ts.isNewExpression(call) ? `${key}.${name.text}` : key;
  return objects
    .flatMap(({ properties }) =>
      properties.map((option) => `options_${option.name?.text}_parameter`),
    )
    .flatMap((option) => [`${callee}.${option}`, `${callee}.options_parameter.${option}`]);
}
