// Finds the properties, values, units, selectors and at-rules that a style sheet uses.
import { readFileSync } from "node:fs";
import { find, generate, parse, walk } from "css-tree";
import { feature, report } from "./support.js";

// A browser that ignores one of these loses some polish, and nothing else.
const POLISH = [
  "-webkit-tap-highlight-color",
  "-webkit-text-size-adjust",
  "-webkit-touch-callout",
  "color-scheme",
  "contain",
  "cursor",
  "font-family", // A list of fonts is its own fallback.
  "overscroll-behavior",
  "text-underline-offset",
  "text-wrap",
];

const UNIT_FAMILIES = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];
// MDN files a function under the type of value that it gives.
const FUNCTION_PARENTS = Object.keys(feature("css.types")).map((type) => `css.types.${type}`);

export function styleFaults(file) {
  const faults = [];
  const sheet = parse(readFileSync(file, "utf8"), {
    positions: true,
    parseCustomProperty: true,
    onParseError: ({ line, message }) => faults.push(`${file}:${line}: ${message}`),
  });
  walk(sheet, function (node) {
    if (node.type === "Atrule" && isGuard(node)) return this.skip;
    const { declaration, block, rule } = this;
    const current = node.type === "Declaration" ? node : declaration;
    if (current && (POLISH.includes(current.property) || hasFallback(current, block))) return;
    const keys = keysOf(node, current?.property, rule);
    if (keys.length === 0) return;
    faults.push(...report(`${file}:${node.loc.start.line}`, keys, prefixesOf(current, block)));
  });
  return faults;
}

/** A browser that does not know of forced colours never forces them, so that query guards too. */
const isGuard = ({ name, prelude }) =>
  name === "supports" || (name === "media" && generate(prelude) === "(forced-colors:active)");

/**
 * A browser skips a declaration that it cannot read, and keeps the one before. That fails with
 * custom properties, which it reads only when they are used.
 */
function hasFallback(declaration, block) {
  const { property, value } = declaration;
  const first = block.children.toArray().find((other) => other.property === property);
  const deferred = property.startsWith("--") || find(value, (node) => node.name === "var");
  return first !== declaration && !deferred;
}

/** The prefixes with which the same block also sets this property. */
const prefixesOf = (declaration, block) =>
  ["-webkit-", "-moz-"].filter((prefix) =>
    block?.children.some((other) => other.property === prefix + declaration?.property),
  );

function keysOf(node, property, rule) {
  const { name } = node;
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${property}`, ...newerForms(node)];
    case "Identifier":
      return [`css.properties.${property}.${name}`, `css.types.global_keywords.${name}`];
    case "Function":
      return ["css.types", ...FUNCTION_PARENTS, `css.properties.${property}`]
        .map((parent) => `${parent}.${name}`)
        .filter(feature)
        .slice(0, 1);
    case "Dimension": {
      const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(node.unit));
      return [`css.types.length.${family?.[1] ?? node.unit}`];
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector": {
      const argument = node.children?.first;
      const forms = [
        argument?.children?.size > 1 && "selector_list",
        argument?.selector && "of_syntax",
      ];
      return [`css.selectors.${name}`, ...forms.map((form) => `css.selectors.${name}.${form}`)];
    }
    case "Rule":
    case "NestingSelector":
      return rule ? ["css.selectors.nesting"] : [];
    case "Atrule":
      return [`css.at-rules.${name}`, ...(rule ? ["css.selectors.nesting"] : [])];
    case "Feature":
      return [`css.at-rules.media.${name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    default:
      return [];
  }
}

/** Old properties that have gained a new form, which no single word in the value gives away. */
function newerForms({ property, value }) {
  const parts = value.children?.toArray().map((part) => generate(part)) ?? [];
  const forms = {
    content: parts.includes("/") && "alt_text",
    display: parts.length > 1 && "multi-keyword_values",
    "text-decoration": parts.length > 1 && "includes_color-and-style",
  };
  return forms[property] ? [`css.properties.${property}.${forms[property]}`] : [];
}
