// Which language somebody reads, and fetching its texts.
import { boot } from "./boot.ts";
import { request } from "./http.ts";
import { browserStorage } from "./storage.ts";
import { createTranslator, type Translator } from "./translator.ts";

/** This speaks the language in which the server wrote the page. */
export const servedTranslator = () => createTranslator(boot.lang, boot.strings);

/** A language that is asked for in the address counts as a choice, and is remembered. */
export function noteAskedLanguage() {
  if (new URLSearchParams(location.search).has("lang")) browserStorage.set("lang", boot.lang);
}

export function chosenLanguage(storage = browserStorage) {
  const code = storage.get("lang") ?? "";
  return code in boot.languages ? code : boot.lang;
}

/** A phone that is offline keeps the translator that it has. */
export async function fetchTranslator(code: string, present: Translator) {
  if (code === present.language) return present;
  try {
    const response = await request(`${boot.static}/locales/${code}.json`);
    return response.ok ? createTranslator(code, await response.json()) : present;
  } catch {
    return present;
  }
}

export const markLanguage = (frame: HTMLElement, { language, direction }: Translator) =>
  Object.assign(frame, { lang: language, dir: direction });

/** Pages that the server wrote are fetched again to change language, by default to the one chosen. */
export function reloadInLanguage(code?: string) {
  noteAskedLanguage();
  const query = new URLSearchParams(location.search);
  query.set("lang", code ?? chosenLanguage());
  if (query.get("lang") !== boot.lang) location.replace(`?${query}`);
}
