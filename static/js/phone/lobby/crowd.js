import { list, t } from "../../core/i18n.js";
import { html } from "../../ui/html.js";
import { ClearAbsent } from "../../ui/people/clear-absent.js";
import { usePlayer } from "../../ui/use-player.js";

/**
 * Counts those without a seat, and leads the host to the list of everyone.
 * @param {RoomProps} props
 */
export function Crowd({ room }) {
  const { openSheet } = usePlayer();
  const { line, line_length, watchers } = room;
  const unnamed = line_length - line.length;
  const names = list(unnamed > 0 ? [...line, t("countdown.more", { count: unnamed })] : line);
  return html`
    ${room.locked && room.between_games && html`<small>${t("lobby.locked")}</small>`}
    ${room.is_host && room.between_games && room.warmed_up > 0 && html`<small>${t("lesson.count", { count: room.warmed_up })}</small>`}
    ${line_length > 0 && html`<small>${t("lobby.line", { names })}</small>`}
    ${watchers > 0 && html`<small>${t("people.watching", { count: watchers })}</small>`}
    <${ClearAbsent} room=${room} />
    ${
      room.is_host &&
      html`<button class="button see-everyone" onClick=${() => openSheet({ name: "people" })}>${t("people.open")}</button>`
    }`;
}
