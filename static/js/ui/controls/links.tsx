import { boot } from "../../core/boot.ts";
import { useStore } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import { LanguagePicker, LanguageShortcut } from "./language.tsx";

/** Links to the rules and the other languages. The rules open in a new tab, to keep the seat. */
export function Links() {
  const t = useWords();
  const word = useStore((s) => s.server.room?.settings.word);
  const party = useStore((s) => s.server.room?.settings.format === "party");
  const query = new URLSearchParams({ room: boot.code });
  if (word !== undefined) query.set("word", word);
  if (party) query.set("format", "party");
  query.set("lang", t.language);
  return (
    <>
      <a class="link" href={`${boot.base}/how-to-play?${query}`} target="_blank" rel="noopener">
        {t("home.how")}
      </a>
      <LanguageShortcut />
      <LanguagePicker />
    </>
  );
}

export function ResultsLink({ look = "link" }: { look?: "link" | "button" }) {
  const t = useWords();
  return (
    <a class={look} href={`${boot.base}/r/${boot.code}/results`} target="_blank" rel="noopener">
      {t("all_results")}
    </a>
  );
}
