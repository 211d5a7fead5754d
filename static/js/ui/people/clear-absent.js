import { t } from "../../core/i18n.js";
import { may } from "../../core/room.js";
import { html } from "../html.js";
import { usePlayer } from "../use-player.js";

/**
 * One tap frees the seats of everyone who has gone.
 * @param {RoomProps} props
 */
export function ClearAbsent({ room }) {
  const { ask } = usePlayer();
  if (!may(room, "clear_absent") || room.absent === 0) return null;
  return html`<button class="button" onClick=${() => ask("clear_absent")}>${t("people.clear", { count: room.absent })}</button>`;
}
