import { boot } from "../../core/boot.js";
import { language, t } from "../../core/i18n.js";
import { html } from "../html.js";
import { useStore } from "../use-player.js";
import { LanguagePicker, LanguageShortcut } from "./language.js";

/** Links to the rules and the other languages. The rules open in a new tab, to keep the seat. */
export function Links() {
  const word = useStore((s) => s.server.room?.settings.word);
  const party = useStore((s) => s.server.room?.settings.format === "party");
  const query = new URLSearchParams({ room: boot.code });
  if (word !== undefined) query.set("word", word);
  if (party) query.set("format", "party");
  query.set("lang", language());
  return html`
    <a class="link" href="${boot.base}/how-to-play?${query}" target="_blank">${t("home.how")}</a>
    <${LanguageShortcut} />
    <${LanguagePicker} />`;
}

/** @param {{look?: "link" | "button"}} props */
export const ResultsLink = ({ look = "link" }) =>
  html`<a class=${look} href="${boot.base}/r/${boot.code}/results" target="_blank">${t("all_results")}</a>`;
