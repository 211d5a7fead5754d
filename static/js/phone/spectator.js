import { t } from "../core/i18n.js";
import { may } from "../core/room.js";
import { html } from "../ui/html.js";
import { usePlayer } from "../ui/use-player.js";
import "./spectator.css";

/** @param {string} text */
const note = (text) => html`<p class="status-note">${text}</p>`;

/**
 * Says why this phone has no cards, and what it can do about that. A player in the game sees nothing.
 * @param {RoomProps} props
 */
export function Spectator({ room }) {
  const { ask, dispatch } = usePlayer();
  const { place, replaces_bot, sitting_out } = room;
  if (place) return note(t(replaces_bot ? "spectator.line.bot" : "spectator.line", { place }));
  if (!room.you) {
    const showJoinForm = () => dispatch({ type: "watching_set", watching: false });
    return html`<button class="button" onClick=${showJoinForm}>${t("spectator.join")}</button>`;
  }
  if (room.between_games || room.result?.final) return null;
  if (may(room, "skip")) {
    return html`${note(t("spectator.bots"))}
      <div class="row">
        <button class="button" onClick=${() => ask("skip")}>${t("spectator.skip")}</button>
        <button class="button" onClick=${() => ask("start")}>${t("spectator.restart")}</button>
      </div>`;
  }
  return sitting_out && note(t(`sitting_out.${sitting_out}`));
}
