// The page's text, in the guest's language. docs/languages.md describes the catalogues.
import type { Texts } from "../types";
import { boot } from "./boot.ts";
import { request } from "./http.ts";
import { browserStorage } from "./storage.ts";

/** One player's language. */
export interface Tongue {
  /** This is set once it differs from the server's. */
  loaded?: { code: string; strings: Texts };
  /** This is the last language asked for, which wins whichever answer comes first. */
  wanted?: string;
  /** This is marked with the language. By default it is the whole page. */
  frame?: HTMLElement;
  storage: typeof browserStorage;
}

export const pageTongue: Tongue = { storage: browserStorage };
let speaker = pageTongue;
let title = () => document.title;

/**
 * People who share a device each have a language. Whatever draws or speaks for one calls this first.
 */
export function speakAs(tongue: Tongue = pageTongue) {
  speaker = tongue;
}

export const language = ({ loaded } = speaker) => loaded?.code ?? boot.lang;
const strings = ({ loaded } = speaker) => loaded?.strings ?? boot.strings;

/** The cards show the digits 0 to 9, so every other number does too, in any language. */
export const locale = () => `${language()}-u-nu-latn`;

/** `count` chooses the plural form, and any number is written as the language writes it. */
export function t(key: TextKey, values: Record<string, string | number> = {}): string {
  const entry = strings()[key];
  const text = typeof entry === "string" ? entry : pluralForm(entry, Number(values.count));
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? value.toLocaleString(locale()) : isolate(value);
  });
}

const pluralForm = (forms: Record<string, string>, count: number): string =>
  forms[new Intl.PluralRules(language()).select(count)] ?? forms.other;

/**
 * Where two directions can meet, a name is isolated, or it would drag its neighbours out of order.
 */
function isolate(text: string) {
  const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
  const mixed = strings()["language.direction"] === "rtl" || rightToLeft.test(text);
  return mixed ? `\u2068${text}\u2069` : text;
}

/** `code` is a refusal. Those that no control should lead to share one text. */
export const explain = (code: string) => `${strings()[`error.${code}`] ?? t("error.unavailable")}`;

export const list = (names: string[]) => new Intl.ListFormat(language()).format(names.map(isolate));

/**
 * Lists one or two names, or else the first and a count of the rest.
 * `total` counts them all, where `names` has only the first few.
 */
export const shortList = (names: string[], total: number = names.length) =>
  list(total > 2 ? [names[0], t("countdown.more", { count: total - 1 })] : names);

/** Writes a measured time to the millisecond: "0.300 s". */
export const seconds = (ms: number) =>
  t("unit.seconds", { number: (ms / 1000).toLocaleString(locale(), { minimumFractionDigits: 3 }) });

/** Writes a length of time with no more digits than it needs: "0.5 s". */
export const duration = (ms: number) => t("unit.seconds", { number: ms / 1000 });

/** Keeps the tab's title in the page's language. */
export function titleWith(write: () => string) {
  title = write;
}

/** A language asked for in the address counts as a choice, and is remembered. */
function chosenLanguage(tongue = pageTongue) {
  if (new URLSearchParams(location.search).has("lang")) tongue.storage.set("lang", boot.lang);
  const code = tongue.storage.get("lang") ?? "";
  return code in boot.languages ? code : language(tongue);
}

export function markLanguage(tongue: Tongue) {
  const marks = { lang: language(tongue), dir: strings(tongue)["language.direction"] };
  Object.assign(tongue.frame ?? document.documentElement, marks);
}

/**
 * Pages that draw their own text load a language with this, by default the one chosen before.
 * It returns the language that they then have.
 */
export async function setLanguage(asked?: string, tongue = pageTongue) {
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
 */
export function reloadInLanguage(code: string = chosenLanguage()) {
  const query = new URLSearchParams(location.search);
  query.set("lang", code);
  if (code !== boot.lang) location.replace(`?${query}`);
}
