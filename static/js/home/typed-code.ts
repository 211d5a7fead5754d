import type { Boot } from "../types";

/**
 * Finds the code in whatever was typed or pasted: a link, a whole invitation, or the bare letters.
 */
export function codeIn(typed: string, { alphabet, length }: Boot["codes"]): string {
  const text = typed.normalize("NFKC").toUpperCase().replace(/%2F/g, "/").replace(/%20/g, " ");
  const inLink = text.match(`/R/((?:[\\s-]*[A-Z]){${length}})`)?.[1];
  // A code has no vowels, which is how it is told from the words around it.
  const isCode = new RegExp(`^[${alphabet}]{${length}}$`);
  const words = text.split(/[^A-Z]/).filter((word) => isCode.test(word) && word !== "HTTPS");
  return (inLink ?? words.pop() ?? text).replace(/[^A-Z]/g, "");
}

/** Finds the secret in a private link that was pasted. */
export const secretIn = (typed: string) => typed.match(/(?:#|%23)link(?:=|%3D)([\w-]+)/i)?.[1];
