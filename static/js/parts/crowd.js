import { html } from "../html.js";
import { list, t } from "../i18n.js";
import { openSheet } from "../sheets/sheet.js";

/**
 * Counts those without a seat, and leads the host to the list of everyone.
 * @param {RoomProps} props
 */
export function Crowd({ room }) {
  const { line, line_length, watchers } = room;
  const unnamed = line_length - line.length;
  const names = list(unnamed > 0 ? [...line, t("countdown.more", { count: unnamed })] : line);
  return html`
    ${line_length > 0 && html`<small>${t("lobby.line", { names })}</small>`}
    ${watchers > 0 && html`<small>${t("people.watching", { count: watchers })}</small>`}
    ${
      room.is_host &&
      html`<button class="button see-everyone" onClick=${() => openSheet({ name: "people" })}>${t("people.open")}</button>`
    }`;
}
