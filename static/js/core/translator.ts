// The texts of one language. docs/languages.md describes the catalogues.
import type { Texts } from "../types";

export type Translator = ReturnType<typeof createTranslator>;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** People who share a device each have one of these, so whatever writes a text is given it. */
export function createTranslator(language: string, texts: Texts, pictures = false) {
  // The cards show the digits 0 to 9, so every other number does too, in any language.
  const locale = `${language}-u-nu-latn`;
  const direction = `${texts["language.direction"]}`;

  /** Where two directions can meet, a name is isolated, or it would drag its neighbours along. */
  const isolate = (text: string) =>
    direction === "rtl" || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;

  const pluralForm = (forms: Record<string, string>, count: number) =>
    forms[new Intl.PluralRules(language).select(count)] ?? forms.other;

  /** `count` chooses the plural form, and any number is written as the language writes it. */
  function t(key: TextKey, values: Record<string, string | number> = {}) {
    const entry = texts[key];
    const text = typeof entry === "string" ? entry : pluralForm(entry, Number(values.count));
    return text.replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name];
      return typeof value === "number" ? value.toLocaleString(locale) : isolate(value);
    });
  }

  const list = (names: string[]) => new Intl.ListFormat(language).format(names.map(isolate));

  return Object.assign(t, {
    language,
    locale,
    direction,
    list,
    /** The browser knows how its reader writes a date, as in Australian English. */
    date(time: string | number, style: Intl.DateTimeFormatOptions) {
      const own = navigator.languages.find((it) => it.split("-")[0] === language.split("-")[0]);
      return new Date(time).toLocaleString(own ?? language, { ...style, numberingSystem: "latn" });
    },
    texts,
    /** Its reader has picture cards, and calls each by its picture. */
    pictures,
    /** Lists one or two names, or else the first and a count of the rest of `total`. */
    shortList: (names: string[], total = names.length) =>
      list(total > 2 ? [names[0], t("countdown.more", { count: total - 1 })] : names),
    /** Words a refusal. Those that no control should lead to share one text. */
    explain: (code: string) => `${texts[`error.${code}`] ?? t("error.unavailable")}`,
    /** Writes a measured time to the millisecond: "0.300 s". */
    seconds: (ms: number) =>
      t("unit.seconds", {
        number: (ms / 1000).toLocaleString(locale, { minimumFractionDigits: 3 }),
      }),
    /** Writes a length of time with no more digits than it needs: "0.5 s". */
    duration: (ms: number) => t("unit.seconds", { number: ms / 1000 }),
  });
}
