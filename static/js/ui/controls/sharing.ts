// Hands a link to somebody, by the best means that this browser has.

import { useRef, useState } from "preact/hooks";
import { useWords } from "../use-words.ts";

export const canShare = () => "share" in navigator;

/**
 * `field` must be given to an input that holds the link.
 * `text` goes with the link when it is shared.
 */
export function useSharing(url: string, text?: string) {
  const t = useWords();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<TextKey | "">("");

  async function copy() {
    field.current?.focus();
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setOutcome("invite.copied");
    } catch {
      // Plain http has no clipboard API. Failing the old way too, the link is left selected.
      setOutcome(document.execCommand("copy") ? "invite.copied" : "invite.selected");
    }
  }
  const share = () =>
    navigator
      .share({ text, url })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return { field, copy, share, outcome: outcome && t(outcome) };
}
