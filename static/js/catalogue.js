import { boot, browser } from "./page.js";

let strings = boot.strings;
const root = document.documentElement;

/**
 * Right-to-left names are isolated, or they would drag the numbers beside them out of order.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export const t = (key, values = {}) =>
  (strings[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => isolate(`${values[name]}`));

/** @param {string} text */
const isolate = (text) => (/[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text);

/** @param {string} code a refusal, perhaps one newer than this page */
export const explain = (code) => strings[`error.${code}`] ?? t("error.unavailable");

/** @param {string[]} names */
export const list = (names) => new Intl.ListFormat(root.lang).format(names.map(isolate));

/**
 * A few names, or the first and a count of the rest.
 * @param {string[]} names
 */
export const some = (names) =>
  list(names.length > 2 ? [names[0], t("countdown.more", { count: names.length - 1 })] : names);

/** @param {number} ms */
export const seconds = (ms) =>
  `${(ms / 1000).toLocaleString(root.lang, { minimumFractionDigits: 3 })}\u00a0s`;

/** A language asked for in the address is a choice, and is kept. */
function chosen() {
  if (new URLSearchParams(location.search).has("lang")) browser.set("lang", boot.lang);
  const code = browser.get("lang") ?? "";
  return code in boot.languages ? code : boot.lang;
}

/** For pages that draw their own text: load a language, by default the one chosen before. */
export async function speak(code = chosen()) {
  if (code === root.lang) return;
  try {
    strings = await (await fetch(`${boot.static}/locales/${code}.json`)).json();
    root.lang = code;
    browser.set("lang", code);
  } catch {
    // Offline: the page stays in the language it has.
  }
}

/** For pages that the server wrote: fetch this one again if it is not in the chosen language. */
export function followLanguage() {
  const code = chosen();
  if (code !== boot.lang) location.replace(`?lang=${code}`);
}
