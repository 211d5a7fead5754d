// The page's text, in the guest's language. docs/languages.md describes the catalogues.
import { boot } from "./boot.js";
import { request } from "./http.js";
import { browserStorage } from "./storage.js";

/**
 * @typedef {object} Tongue One player's language.
 * @property {{code: string, strings: import("../types").Texts}} [loaded] is set once it differs from the server's.
 * @property {string} [wanted] is the last language asked for, which wins whichever answer comes first.
 * @property {HTMLElement} [frame] is marked with the language. By default it is the whole page.
 * @property {typeof browserStorage} storage
 */

/** @type {Tongue} */
export const pageTongue = { storage: browserStorage };
let speaker = pageTongue;
let title = () => document.title;

/**
 * People who share a device each have a language. Whatever draws or speaks for one calls this first.
 * @param {Tongue} tongue
 */
export function speakAs(tongue = pageTongue) {
  speaker = tongue;
}

export const language = ({ loaded } = speaker) => loaded?.code ?? boot.lang;
const strings = ({ loaded } = speaker) => loaded?.strings ?? boot.strings;

/** The cards show the digits 0 to 9, so every other number does too, in any language. */
export const locale = () => `${language()}-u-nu-latn`;

/**
 * `count` chooses the plural form, and any number is written as the language writes it.
 * @param {TextKey} key
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const entry = strings()[key];
  const text = typeof entry === "string" ? entry : pluralForm(entry, Number(values.count));
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? value.toLocaleString(locale()) : isolate(value);
  });
}

/** @type {(forms: Record<string, string>, count: number) => string} */
const pluralForm = (forms, count) =>
  forms[new Intl.PluralRules(language()).select(count)] ?? forms.other;

/**
 * Where two directions can meet, a name is isolated, or it would drag its neighbours out of order.
 * @param {string} text
 */
function isolate(text) {
  const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
  const mixed = strings()["language.direction"] === "rtl" || rightToLeft.test(text);
  return mixed ? `\u2068${text}\u2069` : text;
}

/** @param {string} code a refusal. Those that no control should lead to share one text. */
export const explain = (code) => `${strings()[`error.${code}`] ?? t("error.unavailable")}`;

/** @param {string[]} names */
export const list = (names) => new Intl.ListFormat(language()).format(names.map(isolate));

/**
 * Lists one or two names, or else the first and a count of the rest.
 * @param {string[]} names
 * @param {number} [total] counts them all, where `names` has only the first few.
 */
export const shortList = (names, total = names.length) =>
  list(total > 2 ? [names[0], t("countdown.more", { count: total - 1 })] : names);

/**
 * Writes a measured time to the millisecond: "0.300 s".
 * @param {number} ms
 */
export const seconds = (ms) =>
  t("unit.seconds", { number: (ms / 1000).toLocaleString(locale(), { minimumFractionDigits: 3 }) });

/**
 * Writes a length of time with no more digits than it needs: "0.5 s".
 * @param {number} ms
 */
export const duration = (ms) => t("unit.seconds", { number: ms / 1000 });

/**
 * Keeps the tab's title in the page's language.
 * @param {() => string} write
 */
export function titleWith(write) {
  title = write;
}

/** A language asked for in the address counts as a choice, and is remembered. */
function chosenLanguage(tongue = pageTongue) {
  if (new URLSearchParams(location.search).has("lang")) tongue.storage.set("lang", boot.lang);
  const code = tongue.storage.get("lang") ?? "";
  return code in boot.languages ? code : language(tongue);
}

/** @param {Tongue} tongue */
export function markLanguage(tongue) {
  const marks = { lang: language(tongue), dir: strings(tongue)["language.direction"] };
  Object.assign(tongue.frame ?? document.documentElement, marks);
}

/**
 * Pages that draw their own text load a language with this, by default the one chosen before.
 * It returns the language that they then have.
 * @param {string} [asked]
 */
export async function setLanguage(asked, tongue = pageTongue) {
  const code = asked ?? chosenLanguage(tongue);
  tongue.wanted = code;
  if (code === language(tongue)) return code;
  try {
    const response = await request(`${boot.static}/locales/${code}.json`);
    const strings = await response.json();
    if (!response.ok || code !== tongue.wanted) return language(tongue);
    tongue.loaded = { code, strings };
    tongue.storage.set("lang", code);
    if (tongue.frame || tongue === pageTongue) markLanguage(tongue);
    speakAs(pageTongue);
    document.title = title();
  } catch {
    // The phone is offline, so the page stays in the language that it has.
  }
  return language(tongue);
}

/**
 * Pages that the server wrote are fetched again to change language, by default to the one chosen.
 * @param {string} code
 */
export function reloadInLanguage(code = chosenLanguage()) {
  const query = new URLSearchParams(location.search);
  query.set("lang", code);
  if (code !== boot.lang) location.replace(`?${query}`);
}
