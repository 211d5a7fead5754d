// What MDN's compatibility data says about the browsers that package.json lists.
import { createRequire } from "node:module";
import { floor } from "./versions.js";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The data for a dotted key, such as "api.Element.replaceChildren". */
export const feature = (key) =>
  key.split(".").reduce((parent, name) => Object.hasOwn(parent ?? {}, name) && parent[name], data);

/** MDN writes "≤37" where the first version is unknown, and `false` where there is none. */
const reached = (version, since) =>
  Number(version) >= Number.parseFloat(`${since}`.replace("≤", ""));

/**
 * The browsers that lack a feature. A key that MDN does not know is lacked by none.
 * A browser that wants a prefix has the feature only if that is one of `prefixes`.
 */
export function lacking(key, prefixes = []) {
  const support = feature(key)?.__compat?.support;
  if (!support) return [];
  const worksIn = (version) => (statement) =>
    reached(version, statement.version_added) &&
    !reached(version, statement.version_removed) &&
    !(statement.flags || statement.alternative_name) &&
    (!statement.prefix || prefixes.includes(statement.prefix));
  return Object.entries(floor)
    .filter(([browser, version]) => ![support[browser] ?? []].flat().some(worksIn(version)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

/** One line of the report for each of `keys` that some browser lacks. */
export const report = (place, keys, prefixes) =>
  keys.flatMap((key) => {
    const browsers = lacking(key, prefixes);
    return browsers.length > 0 ? [`${place}: ${key} is not in ${browsers.join(", ")}`] : [];
  });
