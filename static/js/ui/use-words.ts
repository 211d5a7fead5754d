import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { servedTranslator } from "../core/language.ts";
import type { Translator } from "../core/translator.ts";

export const Words = createContext<Translator | null>(null);

/** Gives the translator of whoever is looking at this part, or else that of the page. */
export const useWords = () => useContext(Words) ?? servedTranslator();
